package io.blackjack.cli;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.concentration.ConcentrationCommand;
import io.blackjack.cli.io.Program;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TextFile;
import io.blackjack.cli.panther.PantherCommand;
import io.blackjack.cli.play.DrillCommand;
import io.blackjack.cli.play.PlayCommand;
import io.blackjack.cli.study.AdviseCommand;
import io.blackjack.cli.study.ChartCommand;
import io.blackjack.cli.study.CountsCommand;
import io.blackjack.cli.study.EdgeCommand;
import io.blackjack.cli.study.IndicesCommand;
import io.blackjack.cli.study.RulesCommand;
import io.blackjack.cli.study.SimulateCommand;
import io.blackjack.cli.study.StatsCommand;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.helpers.NOPLogger;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The command line: picks the command, and turns what goes wrong into a message and an exit status. */
@Command(
        name = "blackjack",
        description = "Blackjack, its exact odds and two smaller card-table programs. With no command, it plays.",
        synopsisSubcommandLabel = "[COMMAND]",
        optionListHeading = "%nOptions of play:%n",
        commandListHeading = "%nCommands:%n",
        footer = "%nTry: blackjack --rules casino --coach%nEach command has its own --help.")
final class Blackjack implements Program {
    private static final String VERBOSE = "--verbose";
    private static final List<String> ABOUT = List.of("-h", "--help", "-V", "--version");

    private static final List<Class<?>> COMMANDS = List.of(
            PlayCommand.class,
            DrillCommand.class,
            StatsCommand.class,
            RulesCommand.class,
            AdviseCommand.class,
            ChartCommand.class,
            EdgeCommand.class,
            CountsCommand.class,
            IndicesCommand.class,
            SimulateCommand.class,
            ConcentrationCommand.class,
            PantherCommand.class,
            WebCommand.class);

    private final Terminal terminal;

    @Option(names = VERBOSE, scope = ScopeType.INHERIT, description = "Log diagnostics to standard error.")
    boolean verbose;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show the version.")
    boolean version;

    private Blackjack(Terminal terminal) {
        this.terminal = terminal;
    }

    static int run(Terminal terminal, String... args) {
        // The JVM has already replaced what it could not decode, so a name or a path would be silently wrong.
        if (Arrays.stream(args).anyMatch(TextFile::isGarbled)) {
            terminal.warn("An argument has a character that this locale lacks. Set one such as LC_ALL=C.UTF-8.");
            return ExitCode.USAGE;
        }
        String[] call = withCommand(args);
        int status = new Blackjack(terminal).commandLine(call[0]).execute(call);
        if (terminal.isBroken()) {
            terminal.warn("Standard output cannot be written.");
            return ExitCode.SOFTWARE;
        }
        return status;
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    /** Logback takes about as long to start as all the rest, so it starts only when it is wanted. */
    @Override
    public Logger log() {
        return verbose ? LoggerFactory.getLogger(Blackjack.class) : NOPLogger.NOP_LOGGER;
    }

    private CommandLine commandLine(String first) {
        CommandLine line = new CommandLine(this);
        // Reading every command's options would be a good part of the time that a start takes.
        COMMANDS.stream()
                .filter(command -> command.getAnnotation(Command.class).name().equals(first))
                .findFirst()
                .<List<Class<?>>>map(List::of)
                .orElse(COMMANDS)
                .forEach(line::addSubcommand);
        line.setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(terminal.style().hasColour() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .registerConverter(Rules.class, converter(Rules::parse))
                .registerConverter(Chips.class, converter(Chips::parse))
                .registerConverter(Count.class, converter(Count::parse))
                .registerConverter(Ramp.class, converter(Ramp::parse))
                .setExecutionStrategy(this::execute)
                .setParameterExceptionHandler((problem, args) -> wrongCall(problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> failure(problem));

        line.getCommandSpec().usageMessage().customSynopsis("blackjack [COMMAND] [OPTIONS]");
        line.getHelpSectionMap()
                .put(
                        UsageMessageSpec.SECTION_KEY_OPTION_LIST,
                        all -> Objects.requireNonNull(all.subcommands().get(PlayCommand.NAME))
                                .optionList());
        line.getCommandSpec().version(release());
        line.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec()
                        .version(release())
                        .usageMessage()
                        .sortOptions(false)
                        .sortSynopsis(false));
        return line;
    }

    private int execute(CommandLine.ParseResult parsed) {
        log().debug("{} on Java {}, {}", release(), Runtime.version(), terminal.style());
        return new CommandLine.RunLast().execute(parsed);
    }

    private int wrongCall(ParameterException problem) {
        String message = String.valueOf(problem.getMessage());
        // A refusal's message is safe to print, whatever the argument that it quotes.
        terminal.warn(new BlackjackException(INVALID, message));
        UnmatchedArgumentException.printSuggestions(problem, terminal.err());
        terminal.warn("See " + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return ExitCode.USAGE;
    }

    private int failure(Exception problem) {
        log().debug("The command failed", problem);
        if (problem instanceof BlackjackException refusal) {
            terminal.warn(refusal);
            return ExitCode.USAGE;
        }
        terminal.warn("Something went wrong: " + problem + ". " + VERBOSE + " shows where.");
        return ExitCode.SOFTWARE;
    }

    private static String[] withCommand(String[] args) {
        if (args.length > 0 && args[0].equals("help")) {
            return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
        }
        boolean named = Arrays.stream(args)
                .dropWhile(VERBOSE::equals)
                .limit(1)
                .anyMatch(first -> !first.startsWith("-") || ABOUT.contains(first));
        return named
                ? args
                : Stream.concat(Stream.of(PlayCommand.NAME), Stream.of(args)).toArray(String[]::new);
    }

    private static String release() {
        return "blackjack "
                + Objects.requireNonNullElse(Blackjack.class.getPackage().getImplementationVersion(), "(not packaged)");
    }

    private static <T> ITypeConverter<T> converter(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (BlackjackException refusal) {
                throw new TypeConversionException(refusal.getMessage());
            }
        };
    }
}
