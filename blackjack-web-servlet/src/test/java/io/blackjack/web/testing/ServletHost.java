package io.blackjack.web.testing;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import io.blackjack.web.BlackjackServlet;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;

/** Mounts the servlet as another program would: in its own Jetty, with its own pool, and under a context path. */
public final class ServletHost implements AutoCloseable {
    private final Server server = new Server(new InetSocketAddress("127.0.0.1", 0));
    private final HikariDataSource pool = new HikariDataSource();
    private final Client client;

    public ServletHost(String database) {
        this(database, BlackjackServlet::new);
    }

    public ServletHost(String database, Function<HikariDataSource, BlackjackServlet> servlet) {
        this(database, servlet, "/*", holder -> {});
    }

    public ServletHost(
            String database,
            Function<HikariDataSource, BlackjackServlet> servlet,
            String mapping,
            Consumer<ServletHolder> registration) {
        pool.setJdbcUrl(database);
        pool.setConnectionTimeout(database.startsWith("jdbc:sqlite:") ? 30_000 : 3000);
        // Connections are opened as they are needed, since each costs PostgreSQL a process.
        pool.setMinimumIdle(1);
        // Many programs turn this off, and it is the harder case for the store.
        pool.setAutoCommit(false);
        ServletHolder holder = new ServletHolder(servlet.apply(pool));
        registration.accept(holder);
        ServletContextHandler context = new ServletContextHandler("/casino");
        context.addServlet(holder, mapping);
        server.setHandler(context);
        LifeCycle.start(server);
        client = new Client("http://127.0.0.1:" + server.getURI().getPort() + "/casino" + mapping.replace("*", ""));
    }

    /** Returns the URL of an SQLite file in a folder. */
    public static String sqlite(Path folder) {
        return "jdbc:sqlite:" + folder.resolve("tables.db") + "?synchronous=OFF&busy_timeout=30000";
    }

    /** Stops the server while something is done, and starts it again on the same port. */
    public void restart(Runnable meanwhile) {
        ServerConnector connector = (ServerConnector) server.getConnectors()[0];
        connector.setPort(connector.getLocalPort());
        LifeCycle.stop(server);
        meanwhile.run();
        LifeCycle.start(server);
    }

    public Client client() {
        return client;
    }

    /** Opens a table whose first cards are known, which only someone with the database can do. */
    public String openStacked(String rules, String cards, String... players) {
        Table table = Table.open(Rules.parse(rules), Seed.of(1), Cards.parse(cards));
        for (String player : players) {
            table = table.join(player, Chips.of(1000));
        }
        String id = client.open("{}");
        sql("UPDATE blackjack_tables SET version = ?, save = ? WHERE id = ?", table.version(), table.save(), id);
        sql("DELETE FROM blackjack_changes WHERE table_id = ?", id);
        return id;
    }

    /** Runs a statement on the database, and returns the first value that it finds, or else the empty string. */
    public String sql(String sql, Object... values) {
        try (Connection connection = pool.getConnection()) {
            connection.setAutoCommit(true);
            try (PreparedStatement statement = connection.prepareStatement(sql)) {
                for (int index = 0; index < values.length; index++) {
                    statement.setObject(index + 1, values[index]);
                }
                try (ResultSet row = statement.execute() ? statement.getResultSet() : null) {
                    return row != null && row.next() ? row.getString(1) : "";
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        LifeCycle.stop(server);
        pool.close();
    }
}
