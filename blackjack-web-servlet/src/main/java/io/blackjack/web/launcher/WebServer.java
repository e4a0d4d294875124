package io.blackjack.web.launcher;

import com.google.gson.JsonPrimitive;
import jakarta.servlet.Servlet;
import java.io.IOException;
import java.net.InetAddress;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;

/** Embedded Jetty with one servlet. */
final class WebServer {
    private static final int WAITING_CONNECTIONS = 1024;

    private final Server server = new Server();
    private final ServerConnector connector;

    private WebServer() {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setAcceptQueueSize(WAITING_CONNECTIONS);
        server.addConnector(connector);
        server.setErrorHandler(WebServer::refuse);
    }

    /** Takes the port before anything else is done, so that a launch that fails here leaves no database behind. */
    static WebServer bind(String host, int port) throws IOException {
        WebServer bound = new WebServer();
        // Resolved here, where an unknown name gets a message.
        bound.connector.setHost(InetAddress.getByName(host).getHostAddress());
        bound.connector.setPort(port);
        bound.connector.open();
        return bound;
    }

    void start(Servlet servlet) throws Exception {
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(new ServletHolder(servlet), "/*");
        server.setHandler(context);
        server.start();
    }

    String address() {
        return "http://" + HostPort.normalizeHost(connector.getHost()) + ":" + connector.getLocalPort() + "/";
    }

    void join() throws InterruptedException {
        server.join();
    }

    void stop() {
        LifeCycle.stop(server);
    }

    /** For requests too malformed to reach the servlet. Jetty's own page is HTML, and repeats the address. */
    private static boolean refuse(Request request, Response response, Callback done) {
        JsonPrimitive message =
                new JsonPrimitive("The request cannot be read: " + HttpStatus.getMessage(response.getStatus()) + ".");
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        Content.Sink.write(response, true, "{\"error\":{\"code\":\"invalid\",\"message\":" + message + "}}\n", done);
        return true;
    }
}
