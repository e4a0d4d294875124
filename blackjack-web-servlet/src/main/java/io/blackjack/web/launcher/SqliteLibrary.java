package io.blackjack.web.launcher;

import java.io.File;
import java.util.Optional;
import org.sqlite.SQLiteJDBCLoader;

/** SQLite's native library, which its driver unpacks into a temporary folder and runs from there. */
final class SqliteLibrary {
    /** Room enough for the library. */
    private static final long BYTES = 2 * 1024 * 1024;

    private SqliteLibrary() {}

    /** Loads the library, and returns a message for the operator if that fails. */
    static Optional<String> load() {
        try {
            SQLiteJDBCLoader.initialize();
            return Optional.empty();
        } catch (Exception e) {
            File folder = new File(System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir")));
            return Optional.of("Cannot load SQLite's library: the temporary folder " + folder + " "
                    + likelyProblem(folder) + ". Choose another with java -Dorg.sqlite.tmpdir=FOLDER.");
        }
    }

    private static String likelyProblem(File temporaryFolder) {
        if (!temporaryFolder.canWrite()) {
            return "is missing or cannot be written";
        }
        if (temporaryFolder.getUsableSpace() < BYTES) {
            return "is full";
        }
        return "does not let it run, as when it is mounted noexec";
    }
}
