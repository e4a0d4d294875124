package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Reads lines of bounded length, on a thread of its own, since a read of standard input ignores an interrupt. */
final class Lines {
    static final int LONGEST = 65_536;

    private final InputStream in;
    private final Charset charset;
    private final ExecutorService reader = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "blackjack-input");
        thread.setDaemon(true);
        return thread;
    });

    Lines(InputStream in, Charset charset) {
        this.in = in;
        this.charset = charset;
    }

    /** Empty at the end of input and on an interrupt. A line that is refused has been read to its end. */
    Optional<String> next() {
        try {
            return Thread.interrupted()
                    ? Optional.empty()
                    : reader.submit(this::read).get().map(this::decoded);
        } catch (InterruptedException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new IllegalStateException("Standard input cannot be read", e);
        }
    }

    private Optional<byte[]> read() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next = in.read();
        if (next < 0) {
            return Optional.empty();
        }
        for (; next >= 0 && next != '\n'; next = in.read()) {
            if (line.size() <= LONGEST) {
                line.write(next);
            }
        }
        return Optional.of(line.toByteArray());
    }

    private String decoded(byte[] line) {
        if (line.length > LONGEST) {
            throw new BlackjackException(INVALID, "The line is too long. The most is 64 kB.");
        }
        String text = TextFile.withoutByteOrderMark(new String(line, charset));
        if (TextFile.isGarbled(text)) {
            throw new BlackjackException(INVALID, "The line cannot be read. Write it in " + charset + ".");
        }
        return text;
    }
}
