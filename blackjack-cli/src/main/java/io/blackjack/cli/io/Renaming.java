package io.blackjack.cli.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Puts a finished draft in a file's place, at one stroke and for good. */
final class Renaming {
    private static final int TRIES = 10;
    private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(50);

    interface Attempt {
        void run() throws IOException;
    }

    private Renaming() {}

    static void replace(Path draft, Path file) throws IOException {
        patiently(() -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
        flush(file.toAbsolutePath().resolveSibling("."));
    }

    /**
     * Windows refuses to replace a file that another program has open, as a virus scanner briefly does. The JDK reports
     * that as denied access or, for a sharing violation, as a plain {@link FileSystemException}.
     */
    static void patiently(Attempt attempt) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                attempt.run();
                return;
            } catch (FileSystemException e) {
                if (tries == TRIES || e instanceof NoSuchFileException) {
                    throw e;
                }
                LockSupport.parkNanos(PAUSE);
            }
        }
    }

    /**
     * Until its folder is flushed, a power cut can undo a rename. Returns whether it could be, which Windows cannot.
     */
    private static boolean flush(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
            return true;
        } catch (IOException e) {
            // The move has been made, so the change stands.
            return false;
        }
    }
}
