package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** An SQLite database, which is set up in the same way whether a file's name or a URL names it. */
final class SqliteDatabase implements Database {
    static final String URL_PREFIX = "jdbc:sqlite:";

    private final String url;

    /** The database's file, or null if it is kept in memory. */
    private final @Nullable SqliteFile file;

    private SqliteDatabase(String url, @Nullable SqliteFile file) {
        this.url = url;
        this.file = file;
    }

    static SqliteDatabase inFile(Path path) {
        // In a URI, no character of the file's name can be taken for a setting.
        return new SqliteDatabase(URL_PREFIX + path.toUri(), new SqliteFile(path));
    }

    /** Reads a URL whose place is a file's name or a {@code file:} URI, and may be followed by settings. */
    static SqliteDatabase atUrl(String url) {
        String place = url.substring(URL_PREFIX.length()).replaceFirst("\\?.*", "");
        if (place.startsWith("file:")) {
            // The slash before a Windows drive is no part of its path, and a URI's plus sign is no space.
            String path = place.replaceFirst("^file:(//[^/]*)?(/(?=[A-Za-z]:))?", "");
            place = URLDecoder.decode(path.replace("+", "%2B"), StandardCharsets.UTF_8);
        }
        boolean inMemory = place.isEmpty() || place.startsWith(":") || url.contains("mode=memory");
        return new SqliteDatabase(url, inMemory ? null : new SqliteFile(Path.of(place)));
    }

    @Override
    public HikariDataSource open() throws IOException, SQLException {
        HikariConfig pool = new HikariConfig();
        pool.setJdbcUrl(url);
        pool.setDataSourceProperties(settings());
        pool.addDataSourceProperty("journal_mode", "WAL");
        pool.setConnectionTimeout(TIMEOUT.toMillis());
        // SQLite has one writer at a time, and the others sleep and poll. A queue for one connection is faster.
        pool.setMaximumPoolSize(1);
        // That connection is never renewed, since a new one would open whatever file has the name by then.
        pool.setMaxLifetime(0);
        if (file == null) {
            return new HikariDataSource(pool);
        }
        file.createIfMissing();
        file.requireNoStaleLog();
        try (Connection connection = DriverManager.getConnection(url, settings())) {
            requireUndamaged(connection);
        }
        return new GuardedPool(pool, file);
    }

    /** Writes the copy under another name first, so that a failure leaves an earlier backup as it was. */
    @Override
    public void backUpTo(Path target) throws IOException, SQLException {
        if (file == null || !file.exists()) {
            throw new IOException("there is no such file");
        }
        file.requireNoStaleLog();
        Path destination = Files.exists(target) ? replaceable(target, file) : target.toAbsolutePath();
        Path folder = destination.getParent();
        if (folder == null || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new IOException("the backup's folder is missing or cannot be written");
        }
        // Only its owner can read a temporary file.
        Path copy = Files.createTempFile(folder, "blackjack-backup", ".tmp");
        try {
            copyTo(copy);
            Files.move(copy, destination, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    /** Returns the real path of a file that a backup may replace, which is an earlier backup or an empty file. */
    private static Path replaceable(Path target, SqliteFile source) throws IOException {
        boolean backup = Files.isRegularFile(target)
                && !source.isAt(target)
                && (Files.size(target) == 0 || new SqliteFile(target).isInBackupForm());
        if (!backup) {
            throw new IOException("something of that name exists, and it is not an earlier backup");
        }
        return target.toRealPath();
    }

    private void copyTo(Path copy) throws SQLException {
        try (Connection connection = DriverManager.getConnection(url, settings())) {
            if (firstValue(connection, "SELECT COUNT(*) FROM sqlite_schema WHERE name = 'blackjack_tables'")
                    .equals("0")) {
                throw new SQLException("no blackjack server has used it");
            }
            requireUndamaged(connection);
            // This reads one state of the database, with all that is still in its log, while a server goes on writing.
            try (PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
                vacuum.setString(1, copy.toString());
                vacuum.execute();
            }
        }
    }

    private static void requireUndamaged(Connection connection) throws SQLException {
        if (!firstValue(connection, "PRAGMA quick_check(1)").equals("ok")) {
            throw new SQLException("it is damaged, and must be restored from a backup");
        }
    }

    private static Properties settings() {
        Properties settings = new Properties();
        settings.setProperty("synchronous", "FULL");
        settings.setProperty("busy_timeout", Long.toString(TIMEOUT.toMillis()));
        return settings;
    }

    /** Runs a query that gives at least one row, and returns the first value of that row. */
    static String firstValue(Connection connection, String query) throws SQLException {
        try (Statement sql = connection.createStatement();
                ResultSet row = sql.executeQuery(query)) {
            row.next();
            return row.getString(1);
        }
    }
}
