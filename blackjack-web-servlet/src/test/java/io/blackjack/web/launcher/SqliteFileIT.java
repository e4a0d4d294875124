package io.blackjack.web.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.BlackjackServlet;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Does to the server's SQLite file what operators do: backs it up, restores it, and loses it. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It has no POSIX permissions, and lets no open file be deleted.")
class SqliteFileIT {
    @TempDir
    Path folder;

    private Path database;
    private Path backup;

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
    void aServerWhoseFileWasDeletedConfirmsNoMoveAndMakesNoNewFile() throws Exception {
        try (HikariDataSource pool = open();
                ServletHost host = new ServletHost("jdbc:sqlite::memory:", unused -> new BlackjackServlet(pool))) {
            Client client = host.client();
            String id = client.open("{}");
            Files.delete(database);

            client.move(id, 1, "'move': 'deal'").expect(503, "store-down");
            client.get("health").expect(503, "store-down");
            pool.getHikariConfigMXBean().setConnectionTimeout(250);
            pool.getHikariPoolMXBean().softEvictConnections();
            client.get("health").expect(503, "store-down");
            assertThat(database).doesNotExist();
        }
    }

    @Test
    void playGoesOnWhenThePoolRenewsItsConnectionAndAPlainCopyIsWhole() throws Exception {
        try (HikariDataSource pool = open();
                ServletHost host = new ServletHost("jdbc:sqlite::memory:", unused -> new BlackjackServlet(pool))) {
            String id = host.client().open("{}");
            pool.getHikariPoolMXBean().softEvictConnections();
            host.client().move(id, "'move': 'deal'").expect(200);

            assertThat(query(Files.copy(database, backup), "SELECT version FROM blackjack_tables"))
                    .isEqualTo("2");
        }
    }

    @Test
    void aDatabaseThatACrashOfTheLastReleaseLeftOpensWholeAndBecomesPrivate() throws Exception {
        leaveAsACrashOfTheLastReleaseDoes();
        Files.setPosixFilePermissions(database, PosixFilePermissions.fromString("rw-rw-r--"));

        open().close();

        assertThat(folder.toFile().list()).containsOnly("blackjack.db", "blackjack.db-journal");
        assertThat(Files.getPosixFilePermissions(database)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        assertThat(query(database, "SELECT COUNT(*) > 0 FROM blackjack_tables")).isEqualTo("1");
    }

    @Test
    void aCopyOfSuchADatabaseWithoutItsLogIsNotServed() throws Exception {
        leaveAsACrashOfTheLastReleaseDoes();
        Files.delete(folder.resolve("blackjack.db-wal"));

        assertThatThrownBy(this::open).hasMessageContaining("without its -wal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"blackjack.db-wal", "blackjack.db-journal"})
    void aBackupIsNotMixedWithWhatACrashLeftBesideIt(String left) throws Exception {
        open().close();
        assertThat(backUp(database, backup)).isEmpty();
        Files.copy(backup, database, REPLACE_EXISTING);
        Files.writeString(folder.resolve(left), "pages of another database");

        assertThatThrownBy(this::open).hasMessageContaining(left + " beside it is left");
        assertThat(database).hasSameBinaryContentAs(backup);
    }

    @Test
    void aBackupReplacesOnlyABackupAndNeverAFullOneByAnEmptyOne() throws Exception {
        leaveAsACrashOfTheLastReleaseDoes();
        execute(database, "VACUUM INTO '" + folder.resolve("older.db") + "'");
        Path older = folder.resolve("older.db");
        Path accounts = folder.resolve("accounts.db");
        execute(accounts, "CREATE TABLE accounts (name TEXT)");
        Path empty = folder.resolve("empty.db");
        open(empty.toString()).close();

        assertThat(backUp(older, database)).contains("not an earlier backup");
        assertThat(backUp(database, accounts)).contains("not an earlier backup");
        assertThat(backUp(empty, older)).contains("holds no table");
        assertThat(backUp(database, older)).isEmpty();
        open(older.toString()).close();
        assertThat(backUp(database, older)).contains("not an earlier backup");
        assertThat(query(accounts, "SELECT name FROM sqlite_schema")).isEqualTo("accounts");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s", "jdbc:sqlite:%s", "jdbc:sqlite:%s?cache_size=100", "jdbc:sqlite:file://%s?mode=rwc"})
    void howeverItIsNamedANewFileIsItsOwnersAloneAndHasOneConnection(String name) throws Exception {
        try (HikariDataSource pool = open(name.formatted(database))) {
            assertThat(backUp(name.formatted(database), backup)).isEmpty();

            assertThat(query(pool, "PRAGMA journal_mode")).isEqualTo("persist");
            assertThat(pool.getMaximumPoolSize()).isEqualTo(1);
            assertThat(folder.toFile().listFiles())
                    .hasSize(3)
                    .allSatisfy(file -> assertThat(Files.getPosixFilePermissions(file.toPath()))
                            .isEqualTo(PosixFilePermissions.fromString("rw-------")));
        }
    }

    @Test
    void aDatabaseInMemoryStillServes() throws Exception {
        try (HikariDataSource pool = open("jdbc:sqlite::memory:")) {
            assertThat(query(pool, "SELECT version FROM blackjack_schema")).isEqualTo("2");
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
        assertThat(folder.toFile().list()).containsOnly("blackjack.db", "blackjack.db-journal");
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

    /** Copies a database of 0.3.0 while all its tables are still in the write-ahead log. */
    private void leaveAsACrashOfTheLastReleaseDoes() throws Exception {
        Path live = folder.resolve("live.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + live + "?journal_mode=WAL");
                Statement sql = connection.createStatement()) {
            sql.executeUpdate(Files.readString(Path.of("src/test/resources/released/web-database-0.3.0.sql")));
            Files.copy(live, database);
            Files.copy(folder.resolve("live.db-wal"), folder.resolve("blackjack.db-wal"));
        }
        Files.delete(live);
    }

    private static void execute(Path file, String statement) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
                Statement sql = connection.createStatement()) {
            sql.execute(statement);
        }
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
