package io.blackjack.web.launcher;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/**
 * An SQLite database as it lies on the disk: a file, and beside it the write-ahead log, which holds the latest changes.
 *
 * <p>Do not look into a file while this process has it open in SQLite. Closing it again would give up SQLite's locks.
 */
record SqliteFile(Path path) {
    private static final String HEADER_START = "SQLite format 3";

    /** This byte of the header is 1 in a database without a write-ahead log, and 2 in one with it. */
    private static final int JOURNAL_MODE_OFFSET = 18;

    boolean exists() {
        return Files.isRegularFile(path);
    }

    boolean isAt(Path other) throws IOException {
        return Files.isSameFile(path, other);
    }

    /** Returns the place of the write-ahead log, which SQLite keeps beside the target of a symbolic link. */
    Path log() throws IOException {
        return Path.of(path.toRealPath() + "-wal");
    }

    /** Creates an empty file that only its owner can read. SQLite gives the log the permissions of the file. */
    void createIfMissing() throws IOException {
        boolean posix = path.getFileSystem().supportedFileAttributeViews().contains("posix");
        if (posix && !Files.exists(path)) {
            Path folder = path.toAbsolutePath().getParent();
            if (folder == null || !Files.isWritable(folder)) {
                throw new IOException("its folder is missing or cannot be written");
            }
            var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));
            Files.newByteChannel(path, Set.of(CREATE, WRITE), ownerOnly).close();
        }
    }

    /** Says whether the file is a database that uses no log. A backup is so until a server has run on it. */
    boolean isInBackupForm() throws IOException {
        try (InputStream file = Files.newInputStream(path)) {
            String header = new String(file.readNBytes(JOURNAL_MODE_OFFSET + 1), ISO_8859_1);
            return header.startsWith(HEADER_START) && header.indexOf(1, JOURNAL_MODE_OFFSET) == JOURNAL_MODE_OFFSET;
        }
    }

    /** Refuses a backup that was put beside the log of the database that it replaced. SQLite would mix the two. */
    void requireNoStaleLog() throws IOException {
        if (exists() && isInBackupForm() && Files.exists(log()) && Files.size(log()) > 0) {
            throw new IOException("it is a backup, but " + log().getFileName()
                    + " beside it is left from the database that it replaced. Delete that file and its -shm first");
        }
    }
}
