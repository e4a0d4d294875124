package io.blackjack.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;

/** A throwaway PostgreSQL cluster, run from the programs on the PATH or in Debian's folder for them. */
public final class Postgres {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    private final Path programs = find();
    private final String password = UUID.randomUUID().toString();
    private final Path folder;
    private final int port;
    private int schemas;

    /** Takes over an empty folder. */
    public Postgres(Path folder) throws IOException, InterruptedException {
        this.folder = folder;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        Files.writeString(folder.resolve("password"), password);
        if (ROOT) {
            var owner = folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres");
            Files.setOwner(folder.resolve("password"), owner);
            Files.setOwner(folder, owner);
        }
        run("initdb", "-D", "data", "-U", "test", "-A", "scram-sha-256", "--pwfile=password", "--no-sync");
        start();
    }

    public void start() throws IOException, InterruptedException {
        run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", "-h 127.0.0.1 -k '' -c fsync=off -p " + port);
    }

    public void stop() throws IOException, InterruptedException {
        run("pg_ctl", "stop", "-D", "data", "-m", "immediate");
    }

    /** Returns a URL that sees only a new, empty schema, which is far quicker to make than a database. */
    public String newDatabase() throws SQLException {
        String url = "jdbc:postgresql://127.0.0.1:" + port + "/postgres?user=test&password=" + password;
        String schema = "tables" + schemas++;
        try (Connection connection = DriverManager.getConnection(url);
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE SCHEMA " + schema);
        }
        return url + "&currentSchema=" + schema;
    }

    private void run(String program, String... arguments) throws IOException, InterruptedException {
        // PostgreSQL does not run as root.
        List<String> command = new ArrayList<>(ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
    }

    private static Path find() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Stream.concat(
                        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                                .map(Path::of),
                        Arrays.stream(versions).map(version -> version.toPath().resolve("bin")))
                .filter(folder -> Files.isExecutable(folder.resolve("initdb")))
                .findFirst()
                .orElseGet(Postgres::leaveOut);
    }

    private static Path leaveOut() {
        String reason = "PostgreSQL was not found. Put its initdb and pg_ctl on the PATH.";
        if ("true".equals(System.getenv("CI"))) {
            return fail(reason);
        }
        System.err.println("Left out the tests on PostgreSQL: " + reason);
        return abort(reason);
    }
}
