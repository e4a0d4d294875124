package io.blackjack.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.util.stream.Collectors;

/** One connection to a test's server, for the requests that an HTTP client will not make. */
public final class Wire implements AutoCloseable {
    private final Socket socket;
    private final BufferedReader answers;
    private final URI root;

    public Wire(Client client) throws IOException {
        root = URI.create(client.address());
        socket = new Socket(root.getHost(), root.getPort());
        socket.setSoTimeout(30_000);
        answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    /** Sends the head of a POST that waits to be invited. */
    public Wire offer(String path, String type, int length) throws IOException {
        return send("POST " + root.getRawPath() + path + " HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
                + "Content-Type: " + type + "\r\nContent-Length: " + length + "\r\n\r\n");
    }

    /** Returns once the server is waiting for the rest of the body, which is a closing brace. */
    public Wire stall() throws IOException {
        assertThat(offer("api/tables", "application/json", 2).status()).isEqualTo(100);
        return send("{");
    }

    public Wire send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return this;
    }

    /** Reads the head of the next answer. */
    public int status() {
        return Integer.parseInt(answers.lines()
                .takeWhile(line -> !line.isEmpty())
                .toList()
                .get(0)
                .split(" ")[1]);
    }

    /** Reads until the server closes the connection. */
    public String rest() {
        return answers.lines().collect(Collectors.joining("\n"));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
