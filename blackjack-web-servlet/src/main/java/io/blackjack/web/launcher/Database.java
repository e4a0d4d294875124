package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariDataSource;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;

/**
 * What {@code --db} names. A failure's message is written for the operator, to follow "Cannot use the database NAME: ".
 */
sealed interface Database permits SqliteDatabase, ServerDatabase {
    /** How long a request waits for a connection, and SQLite for a lock. */
    Duration TIMEOUT = Duration.ofSeconds(5);

    /** Reads the name of an SQLite file, or a JDBC URL. Nothing is opened or created yet. */
    static Database named(String db) throws SQLException {
        if (db.startsWith(SqliteDatabase.URL_PREFIX)) {
            return SqliteDatabase.atUrl(db);
        }
        if (db.startsWith("jdbc:")) {
            return ServerDatabase.atUrl(db);
        }
        if (Passwords.mayBeIn(db) && !new File(db).exists()) {
            throw new SQLException("it is neither a file nor a JDBC URL, which looks like " + ServerDatabase.EXAMPLE);
        }
        return SqliteDatabase.inFile(Path.of(db));
    }

    /** Opens the pool of connections for a server. */
    HikariDataSource open() throws IOException, SQLException;

    /** Writes a whole copy of the database, whether or not a server is running on it. */
    void backUpTo(Path target) throws IOException, SQLException;
}
