package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.ServletHost;
import io.undertow.Undertow;
import io.undertow.servlet.Servlets;
import io.undertow.servlet.api.DeploymentManager;
import io.undertow.servlet.util.ImmediateInstanceFactory;
import jakarta.servlet.ServletException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the servlet in Undertow, which is WildFly's container and calls a reader back on its few I/O threads. */
class UndertowTest {
    private final Set<String> threadsAtTheDatabase = ConcurrentHashMap.newKeySet();
    private final HikariDataSource pool = new HikariDataSource() {
        @Override
        public Connection getConnection() throws SQLException {
            threadsAtTheDatabase.add(Thread.currentThread().getName());
            return super.getConnection();
        }
    };
    private Undertow undertow;

    @AfterEach
    void stop() {
        undertow.stop();
        pool.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itPlaysAndHintsAndKeepsTheDatabaseOffTheIoThreads(boolean async, @TempDir Path folder) throws Exception {
        pool.setJdbcUrl(ServletHost.sqlite(folder));
        Client client = deploy(async);

        String id = client.open("{'rules': 'casino', 'chips': 100000}");
        client.send("POST", "api/tables", Map.of(), null).expect(201);
        client.post("api/tables", " ".repeat(16_000) + "{}").expect(201);
        client.post("api/tables", " ".repeat(17_000)).expect(413, "too-large");
        client.post("api/tables", "{").expect(400, "invalid");
        while (client.getTable(id).at("actions").equals("[]")) {
            client.moveAtRandom(id, client.getTable(id).json(), new Random(1)).expect(200);
        }
        client.hint(id).expect(200);
        client.get("").expect(200);

        assertThat(threadsAtTheDatabase)
                .anyMatch(name -> name.contains("task"))
                .noneMatch(name -> name.contains("I/O"));
    }

    private Client deploy(boolean async) throws ServletException {
        DeploymentManager deployment = Servlets.newContainer()
                .addDeployment(Servlets.deployment()
                        .setClassLoader(getClass().getClassLoader())
                        .setContextPath("/")
                        .setDeploymentName("games")
                        .addServlet(Servlets.servlet(
                                        "blackjack",
                                        BlackjackServlet.class,
                                        new ImmediateInstanceFactory<>(new BlackjackServlet(pool)))
                                .setAsyncSupported(async)
                                .addMapping("/games/*")));
        deployment.deploy();
        undertow = Undertow.builder()
                .addHttpListener(0, "127.0.0.1")
                .setHandler(deployment.start())
                .build();
        undertow.start();
        InetSocketAddress address =
                (InetSocketAddress) undertow.getListenerInfo().get(0).getAddress();
        return new Client("http://127.0.0.1:" + address.getPort() + "/games/");
    }
}
