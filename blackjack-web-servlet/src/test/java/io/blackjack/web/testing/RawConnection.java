package io.blackjack.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.util.stream.Collectors;

/** One socket to a test's server, for the requests that an HTTP client will not make. */
public final class RawConnection implements AutoCloseable {
    private final Socket socket;
    private final BufferedReader answers;
    private final URI root;

    public RawConnection(Client client) throws IOException {
        root = URI.create(client.address());
        socket = new Socket(root.getHost(), root.getPort());
        socket.setSoTimeout(30_000);
        answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    /** Sends the headers of a POST that waits for "100 Continue" before its body. */
    public RawConnection offerBody(String path, String type, int length) throws IOException {
        return send("POST " + root.getRawPath() + path + " HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
                + "Content-Type: " + type + "\r\nContent-Length: " + length + "\r\n\r\n");
    }

    /** Begins to open a table, and leaves the server waiting for the rest of the body, which is a closing brace. */
    public RawConnection sendHalfABody() throws IOException {
        assertThat(offerBody("api/tables", "application/json", 2).status()).isEqualTo(100);
        return send("{");
    }

    public RawConnection send(String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
        return this;
    }

    /** Reads the headers of the next answer, and returns its status. */
    public int status() {
        return Integer.parseInt(answers.lines()
                .takeWhile(line -> !line.isEmpty())
                .toList()
                .get(0)
                .split(" ")[1]);
    }

    /** Reads until the server closes the connection. */
    public String readToEnd() {
        return answers.lines().collect(Collectors.joining("\n"));
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
