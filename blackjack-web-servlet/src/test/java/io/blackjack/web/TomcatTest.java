package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariJNDIFactory;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import javax.sql.DataSource;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.core.StandardContext;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.descriptor.web.ContextResource;
import org.apache.tomcat.util.scan.StandardJarScanner;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the servlet in Tomcat as web.xml declares it, under a context path that is not ASCII. */
class TomcatTest {
    private static final String PATH = "/spiel%20t%C3%BCr/games/";
    private static final String WEB_XML = """
            <web-app xmlns="https://jakarta.ee/xml/ns/jakartaee" version="6.0" metadata-complete="true">
              <!-- Logback would stop with the application, and the tests share it. -->
              <context-param>
                <param-name>logbackDisableServletContainerInitializer</param-name><param-value>true</param-value>
              </context-param>
              <servlet>
                <servlet-name>blackjack</servlet-name>
                <servlet-class>io.blackjack.web.BlackjackServlet</servlet-class>
                <init-param><param-name>maxTables</param-name><param-value>2</param-value></init-param>
                <async-supported>%s</async-supported>
              </servlet>
              <servlet-mapping>
                <servlet-name>blackjack</servlet-name><url-pattern>/games/*</url-pattern>
              </servlet-mapping>
            </web-app>
            """;

    private final Tomcat tomcat = new Tomcat();

    @TempDir
    Path folder;

    @AfterEach
    void stop() throws LifecycleException {
        tomcat.stop();
        tomcat.destroy();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itPlaysAndHintsAcrossARestartAndLeavesNoThread(boolean async) throws Exception {
        Context context = deploy(async);
        Client client = new Client("http://127.0.0.1:" + tomcat.getConnector().getLocalPort() + PATH);
        Reply opened = client.post("api/tables", "{'rules': 'casino', 'chips': 100000}")
                .expect(201);
        String id = opened.at("id");
        assertThat(opened.header("Location")).isEqualTo(PATH + "api/tables/" + id);
        assertThat(client.get("black7?x").header("Location")).isEqualTo(PATH + "black7/?x");
        assertThat(client.send("GET", "", Map.of("If-None-Match", "*"), null)
                        .expect(304)
                        .header("Content-Length"))
                .isEmpty();
        client.post("api/tables", " ".repeat(17_000)).expect(413, "too-large");
        client.send("POST", "api/tables", Map.of(), null).expect(201);
        client.post("api/tables", "{}").expect(503, "store-full");
        while (client.getTable(id).at("actions").equals("[]")) {
            client.moveAtRandom(id, client.getTable(id).json(), new Random(1)).expect(200);
        }
        client.hint(id).expect(200);

        ClassLoader deployed = context.getLoader().getClassLoader();
        context.stop();
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> thread.getContextClassLoader() == deployed)
                .extracting(Thread::getName)
                .as("threads besides those of Tomcat, the pool and the JDK")
                .allMatch(name -> name.matches("http-.*|HikariPool.*|process reaper"));
        context.start();
        client.hint(id).expect(200);
    }

    private Context deploy(boolean async) throws IOException, LifecycleException {
        Path app = folder.resolve("app");
        Files.writeString(Files.createDirectories(app.resolve("WEB-INF")).resolve("web.xml"), WEB_XML.formatted(async));
        tomcat.setBaseDir(folder.toString());
        tomcat.setSilent(true);
        tomcat.setPort(0);
        tomcat.getConnector().setProperty("address", "127.0.0.1");
        tomcat.setAddDefaultWebXmlToWebapp(false);
        tomcat.enableNaming();
        Context context = tomcat.addWebapp("/spiel tür", app.toString());

        StandardContext standard = (StandardContext) context;
        // These three would need the JDK's packages opened.
        standard.setClearReferencesObjectStreamClassCaches(false);
        standard.setClearReferencesRmiTargets(false);
        standard.setClearReferencesThreadLocals(false);
        ((StandardJarScanner) context.getJarScanner()).setScanClassPath(false);
        ContextResource pool = new ContextResource();
        pool.setName("jdbc/blackjack");
        pool.setType(DataSource.class.getName());
        pool.setCloseMethod("close");
        pool.setProperty("factory", HikariJNDIFactory.class.getName());
        pool.setProperty("jdbcUrl", ServletHost.sqlite(folder));
        pool.setProperty("maximumPoolSize", "1");
        context.getNamingResources().addResource(pool);
        tomcat.start();
        return context;
    }
}
