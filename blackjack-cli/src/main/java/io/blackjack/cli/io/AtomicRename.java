package io.blackjack.cli.io;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file by a finished one in a single step, so that a crash leaves either the old file or the new. */
final class AtomicRename {
    private static final int MAX_TRIES = 10;
    private static final Duration PAUSE_BETWEEN_TRIES = Duration.ofMillis(50);

    /** A file operation that may be repeated. */
    interface Attempt {
        void run() throws IOException;
    }

    private AtomicRename() {}

    static void replace(Path source, Path target) throws IOException {
        withRetries(PAUSE_BETWEEN_TRIES, () -> Files.move(source, target, StandardCopyOption.ATOMIC_MOVE));
        tryToFlush(target.toAbsolutePath().resolveSibling("."));
    }

    /**
     * Repeats an attempt that the file system refuses, a few times. Windows refuses to replace a file that another
     * program has open, as a virus scanner briefly does. The JDK reports that as denied access or, for a sharing
     * violation, as a plain {@link FileSystemException}.
     */
    static void withRetries(Duration pause, Attempt attempt) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                attempt.run();
                return;
            } catch (FileSystemException e) {
                if (tries == MAX_TRIES || e instanceof NoSuchFileException) {
                    throw e;
                }
                LockSupport.parkNanos(pause.toNanos());
            }
        }
    }

    /**
     * Flushes a folder to the disk, since until then a power cut can undo a rename in it. Returns false where that
     * cannot be done, as on Windows.
     */
    private static boolean tryToFlush(Path folder) {
        try (FileChannel channel = FileChannel.open(folder)) {
            channel.force(true);
            return true;
        } catch (IOException e) {
            // The file has been renamed, so this is no reason to report a failed save.
            return false;
        }
    }
}
