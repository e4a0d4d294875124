package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Optional;
import org.sqlite.SQLiteJDBCLoader;

/** The pool of connections for what {@code --db} names. */
final class Database {
    private static final String PATIENCE_MILLIS = "5000";

    private static final long LIBRARY_BYTES = 2 << 20;

    private Database() {}

    static HikariDataSource open(String db) {
        HikariConfig pool = new HikariConfig();
        pool.setConnectionTimeout(Long.parseLong(PATIENCE_MILLIS));
        if (isUrl(db)) {
            requireDriver(db);
            pool.setJdbcUrl(db);
        } else {
            // As a URI, so that no character of the name is taken for a setting.
            pool.setJdbcUrl("jdbc:sqlite:" + Path.of(db).toUri());
            pool.addDataSourceProperty("journal_mode", "WAL");
            pool.addDataSourceProperty("synchronous", "FULL");
            pool.addDataSourceProperty("busy_timeout", PATIENCE_MILLIS);
            // SQLite has one writer at a time, and the others sleep and poll. A queue for one connection is faster.
            pool.setMaximumPoolSize(1);
        }
        return new HikariDataSource(pool);
    }

    /**
     * SQLite's library is unpacked into a temporary folder and run from there. Empty if that works or is not needed.
     */
    static Optional<String> faultOfTheLibrary(String db) {
        if (isUrl(db) && !db.startsWith("jdbc:sqlite:")) {
            return Optional.empty();
        }
        try {
            SQLiteJDBCLoader.initialize();
            return Optional.empty();
        } catch (Exception e) {
            File folder = new File(System.getProperty("org.sqlite.tmpdir", System.getProperty("java.io.tmpdir")));
            String cause = !folder.canWrite()
                    ? "is missing or cannot be written"
                    : folder.getUsableSpace() < LIBRARY_BYTES
                            ? "is full"
                            : "does not let it run, as when it is mounted noexec";
            return Optional.of("Cannot load SQLite's library: the temporary folder " + folder + " " + cause
                    + ". Choose another with java -Dorg.sqlite.tmpdir=FOLDER.");
        }
    }

    /** A URL's settings are left out, as they may hold a password. */
    static String name(String db) {
        return isUrl(db) ? db.replaceFirst("\\?.*", "") : db;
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
