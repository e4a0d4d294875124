package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import org.sqlite.SQLiteJDBCLoader;

/** Opens what {@code --db} names, which is either an SQLite file or a JDBC URL. */
final class Database {
    /** How long a request waits for a connection, and SQLite for a lock. */
    private static final long TIMEOUT_MILLIS = 5000;

    /** Room enough for SQLite's native library. */
    private static final long LIBRARY_BYTES = 2 * 1024 * 1024;

    private Database() {}

    static HikariDataSource open(String db) {
        HikariConfig pool = new HikariConfig();
        pool.setConnectionTimeout(TIMEOUT_MILLIS);
        if (isUrl(db)) {
            requireDriver(db);
            pool.setJdbcUrl(db);
        } else {
            // In a URI, no character of the file's name can be taken for a setting.
            pool.setJdbcUrl("jdbc:sqlite:" + Path.of(db).toUri());
            pool.addDataSourceProperty("journal_mode", "WAL");
            pool.addDataSourceProperty("synchronous", "FULL");
            pool.addDataSourceProperty("busy_timeout", Long.toString(TIMEOUT_MILLIS));
            // SQLite has one writer at a time, and the others sleep and poll. A queue for one connection is faster.
            pool.setMaximumPoolSize(1);
        }
        return new HikariDataSource(pool);
    }

    /**
     * Loads SQLite's native library if the database needs it, and returns a message for the user if that fails. The
     * driver unpacks the library into a temporary folder, and runs it from there.
     */
    static Optional<String> loadSqliteLibrary(String db) {
        if (isUrl(db) && !db.startsWith("jdbc:sqlite:")) {
            return Optional.empty();
        }
        try {
            SQLiteJDBCLoader.initialize();
            return Optional.empty();
        } catch (Exception e) {
            File folder = new File(System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir")));
            return Optional.of("Cannot load SQLite's library: the temporary folder " + folder + " "
                    + likelyProblem(folder) + ". Choose another with java -Dorg.sqlite.tmpdir=FOLDER.");
        }
    }

    /** Returns the database's name for a message. A URL's settings are left out, as they may hold a password. */
    static String displayName(String db) {
        return isUrl(db) ? db.replaceFirst("\\?.*", "") : db;
    }

    private static String likelyProblem(File temporaryFolder) {
        if (!temporaryFolder.canWrite()) {
            return "is missing or cannot be written";
        }
        if (temporaryFolder.getUsableSpace() < LIBRARY_BYTES) {
            return "is full";
        }
        return "does not let it run, as when it is mounted noexec";
    }

    private static boolean isUrl(String db) {
        return db.startsWith("jdbc:");
    }

    private static void requireDriver(String url) {
        try {
            DriverManager.getDriver(url);
        } catch (SQLException e) {
            throw new IllegalArgumentException("no JDBC driver on the class path takes that URL");
        }
    }
}
