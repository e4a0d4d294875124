package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.nio.file.Path;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Collections;
import java.util.regex.Pattern;

/** A database on a server, which is reached through a JDBC driver that the operator adds to the class path. */
final class ServerDatabase implements Database {
    static final String EXAMPLE = "jdbc:postgresql://HOST/DATABASE?user=NAME&password=SECRET";

    private static final String POSTGRESQL = "jdbc:postgresql:";

    /**
     * Finds a password that PostgreSQL's driver would take for a part of the host's, the database's or the user's name,
     * and would then quote in its error: one before an {@code @}, before the {@code ?}, or within another setting.
     */
    private static final Pattern MISPLACED_PASSWORD =
            Pattern.compile("(?i)//[^/?]*@|^[^?]*password=|[?&](?![a-z]*password=)[^&]*=[^&]*password=");

    private final String url;

    private ServerDatabase(String url) {
        this.url = url;
    }

    static ServerDatabase atUrl(String url) throws SQLException {
        boolean postgres = url.startsWith(POSTGRESQL);
        if (postgres && MISPLACED_PASSWORD.matcher(url).find()) {
            throw new SQLException("the user and the password are not where they belong, as in " + EXAMPLE);
        }
        return new ServerDatabase(url);
    }

    @Override
    public HikariDataSource open() throws SQLException {
        if (!anyDriverAccepts(url)) {
            boolean malformed = url.startsWith(POSTGRESQL) && anyDriverAccepts(EXAMPLE);
            throw new SQLException(
                    malformed
                            ? "the URL is malformed. It looks like " + EXAMPLE + ", with a % in a value written as %25"
                            : "no JDBC driver on the class path takes that URL");
        }
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url);
        pool.setConnectionTimeout(TIMEOUT.toMillis());
        return new HikariDataSource(pool);
    }

    @Override
    public void backUpTo(Path target) throws SQLException {
        throw new SQLException("--backup copies an SQLite file. For PostgreSQL, use pg_dump");
    }

    private static boolean anyDriverAccepts(String url) throws SQLException {
        for (Driver driver : Collections.list(DriverManager.getDrivers())) {
            if (driver.acceptsURL(url)) {
                return true;
            }
        }
        return false;
    }
}
