package io.blackjack.web.launcher;

import io.blackjack.BlackjackException;
import jakarta.servlet.Servlet;
import java.io.IOException;
import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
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
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.component.LifeCycle;

/** Runs one servlet on embedded Jetty. Call {@link #bind} first, and then {@link #start}. */
final class WebServer {
    private static final int ACCEPT_QUEUE_SIZE = 1024;

    /** How long {@link #stop} waits for requests in flight. It is longer than the servlet waits for a body. */
    private static final int GRACE_SECONDS = 12;

    private final Server server = new Server();
    private final GracefulHandler inFlight = new GracefulHandler();
    private final ServerConnector connector;

    private WebServer() {
        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(server, new HttpConnectionFactory(http));
        connector.setAcceptQueueSize(ACCEPT_QUEUE_SIZE);
        server.addConnector(connector);
        server.setErrorHandler(WebServer::writeError);
    }

    /** Takes the port before anything else is done, so that a launch that fails here leaves no database behind. */
    static WebServer bind(String host, int port) throws IOException {
        WebServer bound = new WebServer();
        // The name is resolved here, because Jetty would give no message for an unknown one.
        bound.connector.setHost(InetAddress.getByName(host).getHostAddress());
        bound.connector.setPort(port);
        bound.connector.open();
        return bound;
    }

    void start(Servlet servlet) throws Exception {
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(new ServletHolder(servlet), "/*");
        inFlight.setHandler(context);
        server.setHandler(inFlight);
        server.start();
    }

    String address() {
        return "http://" + HostPort.normalizeHost(connector.getHost()) + ":" + connector.getLocalPort() + "/";
    }

    void join() throws InterruptedException {
        server.join();
    }

    /**
     * Stops once the requests in flight are answered. Jetty's own graceful stop would wait for idle connections too.
     */
    void stop() {
        connector.close();
        inFlight.shutdown()
                .completeOnTimeout(null, GRACE_SECONDS, TimeUnit.SECONDS)
                .join();
        LifeCycle.stop(server);
    }

    /**
     * Answers in JSON a request that is too malformed to reach the servlet, or that comes while the server stops.
     * Jetty's own error page is HTML, and repeats the address.
     */
    private static boolean writeError(Request request, Response response, Callback done) {
        boolean stopping = response.getStatus() == HttpStatus.SERVICE_UNAVAILABLE_503;
        String message = stopping
                ? "The server is stopping. Try again in a moment."
                : "The request cannot be read: " + HttpStatus.getMessage(response.getStatus()) + ".";
        String json =
                new BlackjackException(BlackjackException.Code.INVALID, message).toJson(stopping ? "busy" : "invalid");
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        Content.Sink.write(response, true, json + "\n", done);
        return true;
    }
}
