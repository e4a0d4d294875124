package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Reads lines of bounded length without editing, as from a pipe. The reading is done on a thread of its own, because a
 * read of standard input ignores an interrupt and Ctrl-C must be able to end the wait.
 */
final class LineInput {
    private static final int MAX_LINE_BYTES = 65_536;

    private final InputStream in;
    private final Charset charset;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "blackjack-input");
        thread.setDaemon(true);
        return thread;
    });

    LineInput(InputStream in, Charset charset) {
        this.in = in;
        this.charset = charset;
    }

    /**
     * Returns the next line, or nothing at the end of input or on an interrupt. A line that is too long or in the wrong
     * encoding is read to its end and then refused, so the next call gets the line after it.
     */
    Optional<String> readLine() {
        try {
            return Thread.interrupted()
                    ? Optional.empty()
                    : reader.submit(this::readBytes).get().map(this::decode);
        } catch (InterruptedException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new IllegalStateException("Standard input cannot be read", e);
        }
    }

    /** Of a line that is too long, this keeps just one byte more than the limit. */
    private Optional<byte[]> readBytes() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            return Optional.empty();
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= MAX_LINE_BYTES) {
                line.write(next);
            }
        }
        return Optional.of(line.toByteArray());
    }

    private String decode(byte[] line) {
        if (line.length > MAX_LINE_BYTES) {
            throw new BlackjackException(INVALID, "console.refusal.line-too-long", Detail.why("too-long"));
        }
        String text = new String(line, charset);
        if (TypedText.isGarbled(text)) {
            throw new BlackjackException(
                    INVALID, "console.refusal.encoding", Detail.of("encoding", charset.name()), Detail.why("encoding"));
        }
        return TypedText.withoutByteOrderMark(text);
    }
}
