package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.BlackjackServlet;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.logging.LogManager;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Reads the command line of the executable jar, and carries it out. Each failure to start is reported in one line. */
@Command(
        name = "blackjack web",
        description = "Serves blackjack to a browser, and as a JSON API.",
        sortOptions = false,
        sortSynopsis = false,
        showDefaultValues = true)
final class Launcher implements Callable<Integer> {
    private static final String LOG_SETTINGS = "logback.configurationFile";
    private static final int MAX_PORT = 65_535;

    @Option(names = "--host", paramLabel = "ADDRESS", description = "Where to listen; 0.0.0.0 lets other machines in.")
    private String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes any that is free.")
    private int port = 8080;

    @Option(names = "--db", paramLabel = "FILE", description = "The SQLite file, or a jdbc:postgresql: URL.")
    private String db = "blackjack.db";

    @Option(names = "--expiry-days", paramLabel = "N", description = "How long a table is kept after its last move.")
    private int expiryDays = 30;

    @Option(names = "--max-tables", paramLabel = "N", description = "How many tables are kept.")
    private int maxTables = 100_000;

    @Option(names = "--backup", paramLabel = "FILE", description = "Copy the SQLite file to here, and exit.")
    private @Nullable String backup;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintStream errors;
    private final String[] arguments;

    private Launcher(PrintStream errors, String... arguments) {
        this.errors = errors;
        this.arguments = arguments;
    }

    public static void main(String[] args) {
        // The file is not named logback.xml, which would take over the logging of a program that mounts the servlet.
        System.getProperties().putIfAbsent(LOG_SETTINGS, "io/blackjack/web/launcher/logging.xml");
        // PostgreSQL's driver logs through java.util.logging, and quotes a malformed URL with its password.
        LogManager.getLogManager().reset();
        System.exit(run(System.err, args));
    }

    /** Runs the server until it is stopped, or writes a backup, and returns the exit status. */
    static int run(PrintStream errors, String... args) {
        Launcher launcher = new Launcher(errors, args);
        return new CommandLine(launcher)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, given) ->
                        launcher.fail(ExitCode.USAGE, mistake.getMessage() + ". See blackjack web --help."))
                .execute(args);
    }

    @Override
    public Integer call() throws Exception {
        if (port < 0 || port > MAX_PORT) {
            return fail(ExitCode.USAGE, "--port is from 0 to 65535, not " + port + ".");
        }
        if (expiryDays < 1 || maxTables < 1) {
            return fail(ExitCode.USAGE, "--expiry-days and --max-tables must be at least 1.");
        }
        if (host.isBlank()) {
            return fail(ExitCode.USAGE, "--host needs an address, such as 127.0.0.1.");
        }
        Database database;
        try {
            database = Database.named(db);
        } catch (SQLException | IllegalArgumentException e) {
            return failToUseDatabase(e);
        }
        Optional<String> libraryProblem = database instanceof SqliteDatabase ? SqliteLibrary.load() : Optional.empty();
        if (libraryProblem.isPresent()) {
            return fail(ExitCode.USAGE, libraryProblem.get());
        }
        return backup == null ? serve(database) : backUp(database, backup);
    }

    private int backUp(Database database, String target) {
        try {
            database.backUpTo(Path.of(target));
        } catch (IOException | SQLException | IllegalArgumentException e) {
            return fail(ExitCode.USAGE, "Cannot back up " + db + " to " + target + ": " + rootMessage(e) + ".");
        }
        return ExitCode.OK;
    }

    private int serve(Database database) throws Exception {
        WebServer server;
        try {
            server = WebServer.bind(host, port);
        } catch (IOException e) {
            return fail(
                    ExitCode.SOFTWARE,
                    "Cannot listen on " + host + ":" + port + ": " + rootMessage(e)
                            + ". Choose another --port or --host.");
        }
        HikariDataSource pool;
        BlackjackServlet servlet;
        try {
            pool = database.open();
            servlet = new BlackjackServlet(pool, Duration.ofDays(expiryDays), maxTables);
            servlet.init();
        } catch (IOException | SQLException | ServletException | RuntimeException e) {
            return failToUseDatabase(e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.stop();
            pool.close();
        }));
        server.start(servlet);
        System.out.println("Blackjack is at " + server.address());
        server.join();
        return ExitCode.OK;
    }

    private int failToUseDatabase(Exception cause) {
        return fail(ExitCode.USAGE, "Cannot use the database " + db + ": " + rootMessage(cause) + ".");
    }

    /** Returns the message of the innermost cause, without a closing full stop. */
    private static String rootMessage(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        if (root instanceof AccessDeniedException) {
            return "there is no permission to use " + root.getMessage();
        }
        return root.getMessage() == null
                ? root.getClass().getSimpleName()
                : root.getMessage().replaceFirst("\\.$", "");
    }

    /** Prints a message as one line and without passwords, whatever it quotes, and returns the exit status. */
    private int fail(int status, String message) {
        errors.println(Passwords.hide(message, arguments).replaceAll("\\p{Cc}+", " "));
        return status;
    }
}
