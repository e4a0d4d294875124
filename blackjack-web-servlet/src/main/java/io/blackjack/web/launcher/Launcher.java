package io.blackjack.web.launcher;

import com.zaxxer.hikari.HikariDataSource;
import io.blackjack.web.BlackjackServlet;
import jakarta.servlet.ServletException;
import java.io.IOException;
import java.io.PrintStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;

/** Reads the command line of the executable jar, and runs the server. Each failure to start is reported in one line. */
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

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final PrintStream errors;

    private Launcher(PrintStream errors) {
        this.errors = errors;
    }

    public static void main(String[] args) {
        // The file is not named logback.xml, which would take over the logging of a program that mounts the servlet.
        System.getProperties().putIfAbsent(LOG_SETTINGS, "io/blackjack/web/launcher/logging.xml");
        System.exit(run(System.err, args));
    }

    /** Runs the server until it is stopped, and returns the exit status. */
    static int run(PrintStream errors, String... args) {
        Launcher launcher = new Launcher(errors);
        return new CommandLine(launcher)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((mistake, arguments) ->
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
        WebServer server;
        try {
            server = WebServer.bind(host, port);
        } catch (IOException e) {
            return fail(
                    ExitCode.SOFTWARE,
                    "Cannot listen on " + host + ":" + port + ": " + rootMessage(e)
                            + ". Choose another --port or --host.");
        }
        return serve(server);
    }

    private int serve(WebServer server) throws Exception {
        Optional<String> libraryProblem = Database.loadSqliteLibrary(db);
        if (libraryProblem.isPresent()) {
            return fail(ExitCode.USAGE, libraryProblem.get());
        }
        HikariDataSource database;
        BlackjackServlet servlet;
        try {
            database = Database.open(db);
            servlet = new BlackjackServlet(database, Duration.ofDays(expiryDays), maxTables);
            servlet.init();
        } catch (ServletException | RuntimeException e) {
            return fail(
                    ExitCode.USAGE,
                    "Cannot use the database " + Database.displayName(db) + ": " + rootMessage(e)
                            + ". Choose another with --db.");
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            server.stop();
            database.close();
        }));
        server.start(servlet);
        System.out.println("Blackjack is at " + server.address());
        server.join();
        return ExitCode.OK;
    }

    /** Returns the message of the innermost cause, without a closing full stop. */
    private static String rootMessage(Throwable failure) {
        Throwable root = failure;
        while (root.getCause() != null) {
            root = root.getCause();
        }
        return root.getMessage() == null
                ? root.getClass().getSimpleName()
                : root.getMessage().replaceFirst("\\.$", "");
    }

    /** Prints a message as one line, whatever control characters it quotes, and returns the exit status. */
    private int fail(int status, String message) {
        errors.println(message.replaceAll("\\p{Cc}+", " "));
        return status;
    }
}
