package io.blackjack.web.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.BlackjackServlet;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Does to the server's SQLite file what operators do: backs it up, restores it, and loses it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions, and lets no open file be deleted.")
class SqliteFileIT {
    @TempDir
    Path folder;

    private Path database;
    private Path backup;

    enum Accident {
        DELETED,
        LOG_DELETED,
        EMPTIED,
        BACKUP_MOVED_OVER_IT,
        BACKUP_COPIED_OVER_IT,
        COPY_OF_AN_EARLIER_RUN_COPIED_OVER_IT
    }

    @BeforeEach
    void nameTheFiles() {
        database = folder.resolve("blackjack.db");
        backup = folder.resolve("Monday's backup?.db");
    }

    @Test
    void aBackupOfARunningServerIsRestoredAfterAKill() throws Exception {
        String id;
        Reply backedUp;
        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            id = client.open("{}");
            backedUp = client.move(id, "'move': 'deal'");
            assertThat(backUp(database, backup)).isEmpty();
            client.move(id, "'move': 'join', 'player': 'Bo'").expect(200);
            server.kill();
        }

        Files.write(database, Files.readAllBytes(backup));
        assertThatThrownBy(this::open).hasMessageContaining("blackjack.db-wal beside it is left");
        assertThat(database).hasSameBinaryContentAs(backup);
        Files.delete(folder.resolve("blackjack.db-wal"));
        Files.delete(folder.resolve("blackjack.db-shm"));

        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            assertThat(client.getTable(id).json()).isEqualTo(backedUp.view());
            client.move(id, "'move': 'join', 'player': 'Cy'").expect(200);
        }
        assertThat(query(database, "PRAGMA integrity_check")).isEqualTo("ok");
    }

    @Test
    void aBackupAfterAKillHasEveryMoveAndReplacesAnEarlierOne() throws Exception {
        try (ServerProcess server = new ServerProcess(folder, "--port", "0")) {
            Client client = server.client();
            assertThat(backUp(database, backup)).isEmpty();
            client.move(client.open("{}"), "'move': 'deal'").expect(200);
            server.kill();
        }

        try (ServerProcess backingUp = new ServerProcess(folder, "--backup", backup.toString())) {
            assertThat(backingUp.exitStatus()).isZero();
            assertThat(backingUp.errors()).isEmpty();
        }

        assertThat(query(backup, "SELECT version FROM blackjack_tables")).isEqualTo("2");
    }

    @Test
    void aServerWhoseFileWasOverwrittenAnswers503AndLeavesTheNewFileAlone() throws Exception {
        ServerProcess server = new ServerProcess(folder, "--port", "0");
        try (server) {
            Client client = server.client();
            String id = client.open("{}");
            assertThat(backUp(database, backup)).isEmpty();
            client.move(id, "'move': 'deal'").expect(200);

            Files.write(database, Files.readAllBytes(backup));

            client.move(id, 2, "'move': 'join', 'player': 'Bo'").expect(503, "store-down");
            client.post("api/tables", "{}").expect(503, "store-down");
            client.get("health").expect(503, "store-down");
        }
        assertThat(server.errors()).isNotEmpty().allMatch(line -> line.contains("was deleted or replaced"));
        assertThat(database).hasSameBinaryContentAs(backup);
    }

    @ParameterizedTest
    @EnumSource
    void noConnectionIsLentAfterAnAccident(Accident accident) throws Exception {
        open().close();
        assertThat(backUp(database, backup)).isEmpty();
        byte[] earlierRun = Files.readAllBytes(database);
        try (HikariDataSource pool = open()) {
            switch (accident) {
                case DELETED -> Files.delete(database);
                case LOG_DELETED -> Files.delete(folder.resolve("blackjack.db-wal"));
                case EMPTIED -> Files.write(database, new byte[0]);
                case BACKUP_MOVED_OVER_IT -> Files.move(backup, database, REPLACE_EXISTING);
                case BACKUP_COPIED_OVER_IT -> Files.write(database, Files.readAllBytes(backup));
                case COPY_OF_AN_EARLIER_RUN_COPIED_OVER_IT -> Files.write(database, earlierRun);
            }

            assertThatThrownBy(pool::getConnection).hasMessageContaining("was deleted or replaced");
            assertThatThrownBy(pool::getConnection).hasMessageContaining("was deleted or replaced");
        }
    }

    @Test
    void whatOtherClientsOfSqliteDoIsNoAccident() throws Exception {
        try (HikariDataSource pool = open()) {
            for (String work : new String[] {"CREATE TABLE notes (line TEXT)", "VACUUM", "ANALYZE"}) {
                try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + database);
                        Statement sql = other.createStatement()) {
                    sql.execute(work);
                    sql.execute("PRAGMA wal_checkpoint(TRUNCATE)");
                }
                assertThat(query(pool, "SELECT version FROM blackjack_schema")).isEqualTo("1");
            }
            try (HikariDataSource secondServer = open()) {
                assertThat(query(secondServer, "SELECT version FROM blackjack_schema"))
                        .isEqualTo("1");
                assertThat(query(pool, "SELECT version FROM blackjack_schema")).isEqualTo("1");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "jdbc:sqlite:%s", "jdbc:sqlite:%s?cache_size=100", "jdbc:sqlite:file://%s?mode=rwc"})
    void howeverItIsNamedANewFileIsItsOwnersAloneAndHasALogAndOneConnection(String name) throws Exception {
        try (HikariDataSource pool = open(name.formatted(database))) {
            assertThat(backUp(name.formatted(database), backup)).isEmpty();

            assertThat(query(pool, "PRAGMA journal_mode")).isEqualTo("wal");
            assertThat(pool.getMaximumPoolSize()).isEqualTo(1);
            assertThat(folder.toFile().listFiles())
                    .hasSize(4)
                    .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file.toPath()))
                            .isEqualTo(PosixFilePermissions.fromString("rw-------")));
        }
    }

    @Test
    void aDatabaseInMemoryStillServes() throws Exception {
        try (HikariDataSource pool = open("jdbc:sqlite::memory:")) {
            assertThat(query(pool, "SELECT version FROM blackjack_schema")).isEqualTo("1");
        }
    }

    @Test
    void aDamagedFileIsNeitherServedNorBackedUp() throws Exception {
        open().close();
        byte[] bytes = Files.readAllBytes(database);
        int pageBytes = Integer.parseInt(query(database, "PRAGMA page_size"));
        Arrays.fill(bytes, bytes.length - pageBytes, bytes.length, (byte) 0);
        Files.write(database, bytes);

        assertThatThrownBy(this::open).hasMessageContaining("it is damaged");
        assertThat(backUp(database, backup)).contains("it is damaged");
        assertThat(folder.toFile().list()).containsExactly("blackjack.db");
    }

    @Test
    void aBackupThatCannotBeRightChangesNothing() throws Exception {
        assertThat(backUp(database, backup)).contains("no such file");
        assertThat(folder).isEmptyDirectory();

        open().close();
        assertThat(backUp(database, backup)).isEmpty();
        byte[] whole = Files.readAllBytes(backup);
        Path notes = Files.writeString(folder.resolve("notes.txt"), "Remember the milk.");

        assertThat(backUp(database, notes)).contains("not an earlier backup");
        assertThat(backUp(database, folder)).contains("not an earlier backup");
        assertThat(backUp(backup, database)).contains("not an earlier backup");
        assertThat(backUp(backup, backup)).contains("not an earlier backup");
        assertThat(backUp(database, folder.resolve("missing/copy.db"))).contains("folder is missing");
        assertThat(backUp(notes, backup)).contains("not a database");
        assertThat(backUp(Files.createFile(folder.resolve("empty.db")), backup)).contains("no blackjack server");
        assertThat(backup).hasBinaryContent(whole);
        assertThat(notes).hasContent("Remember the milk.");
    }

    private HikariDataSource open() throws Exception {
        return open(database.toString());
    }

    /** Opens a database as a starting server does. */
    private static HikariDataSource open(String db) throws Exception {
        HikariDataSource pool = Database.named(db).open();
        new BlackjackServlet(pool).init();
        return pool;
    }

    /** Runs the command, and returns what it printed as errors. */
    private static String backUp(Object db, Path target) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = Launcher.run(new PrintStream(errors, true, UTF_8), "--db", "" + db, "--backup", "" + target);
        assertThat(status).isEqualTo(errors.size() == 0 ? 0 : 2);
        return errors.toString(UTF_8);
    }

    private static String query(Path file, String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri())) {
            return SqliteDatabase.firstValue(connection, query);
        }
    }

    private static String query(HikariDataSource pool, String query) throws SQLException {
        try (Connection connection = pool.getConnection()) {
            return SqliteDatabase.firstValue(connection, query);
        }
    }
}
