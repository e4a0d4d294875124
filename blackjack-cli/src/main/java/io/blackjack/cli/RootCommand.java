package io.blackjack.cli;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Seed;
import io.blackjack.cli.concentration.ConcentrationCommand;
import io.blackjack.cli.drill.DrillCommand;
import io.blackjack.cli.io.CommandContext;
import io.blackjack.cli.io.Computation;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.panther.PantherCommand;
import io.blackjack.cli.play.MessagesCommand;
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
import java.nio.file.Path;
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

/** The root of the command line. It picks the subcommand, and turns a failure into a message and an exit status. */
@Command(
        name = "blackjack",
        // No command is a method, and the search for one would slow every start.
        addMethodSubcommands = false,
        description = "Blackjack, its exact odds and two smaller card-table programs. With no command, it plays.",
        synopsisSubcommandLabel = "[COMMAND]",
        optionListHeading = "%nOptions of play:%n",
        commandListHeading = "%nCommands:%n",
        footer = "%nTry: blackjack --rules casino --coach%nEach command has its own --help.")
final class RootCommand implements CommandContext {
    private static final String VERBOSE = "--verbose";
    private static final List<String> HELP_AND_VERSION = List.of("-h", "--help", "-V", "--version");

    private static final List<Class<?>> COMMANDS = List.of(
            PlayCommand.class,
            DrillCommand.class,
            StatsCommand.class,
            RulesCommand.class,
            MessagesCommand.class,
            AdviseCommand.class,
            ChartCommand.class,
            EdgeCommand.class,
            CountsCommand.class,
            IndicesCommand.class,
            SimulateCommand.class,
            ConcentrationCommand.class,
            PantherCommand.class,
            WebCommand.class);

    private static final int STATUS_AFTER_CTRL_C = 130;

    private final Terminal terminal;
    private final Path stateFolder;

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

    private RootCommand(Terminal terminal, Path stateFolder) {
        this.stateFolder = stateFolder;
        this.terminal = terminal;
    }

    /** Runs the command that the arguments name, and returns the exit status. */
    static int run(Terminal terminal, Path stateFolder, String... args) {
        // The JVM has already replaced what it could not decode, so a name or a path would be silently wrong.
        if (Arrays.stream(args).anyMatch(TypedText::isGarbled)) {
            terminal.warn("An argument has a character that this locale lacks. Set one such as LC_ALL=C.UTF-8.");
            return ExitCode.USAGE;
        }
        String[] fullArgs = withExplicitCommand(args);
        int status;
        try {
            status = new RootCommand(terminal, stateFolder)
                    .commandLine(fullArgs[0])
                    .execute(fullArgs);
        } catch (OutOfMemoryError e) {
            terminal.warn("The memory ran out. Give Java more with -Xmx, as in JAVA_TOOL_OPTIONS=-Xmx1g.");
            return ExitCode.SOFTWARE;
        }
        if (terminal.isOutputBroken()) {
            terminal.warn("Standard output cannot be written.");
            return ExitCode.SOFTWARE;
        }
        return status;
    }

    @Override
    public Terminal terminal() {
        return terminal;
    }

    @Override
    public Path stateFolder() {
        return stateFolder;
    }

    /** Logback takes about as long to start as the rest of the program, so it is started only for --verbose. */
    @Override
    public Logger log() {
        return verbose ? LoggerFactory.getLogger(RootCommand.class) : NOPLogger.NOP_LOGGER;
    }

    private CommandLine commandLine(String firstArgument) {
        CommandLine line = new CommandLine(this);
        commandsNeededFor(firstArgument).forEach(line::addSubcommand);
        line.setOut(terminal.out())
                .setErr(terminal.err())
                .setColorScheme(
                        CommandLine.Help.defaultColorScheme(terminal.style().hasColour() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .registerConverter(Rules.class, converter(Rules::parse))
                .registerConverter(Chips.class, converter(text -> Chips.parse(TypedText.plainAmount(text))))
                .registerConverter(Seed.class, RootCommand::seed)
                .registerConverter(Count.class, converter(Count::parse))
                .registerConverter(Ramp.class, converter(Ramp::parse))
                .setExecutionStrategy(this::execute)
                .setParameterExceptionHandler((problem, args) -> reportBadArguments(problem))
                .setExecutionExceptionHandler((problem, command, parsed) -> reportFailure(problem));
        configureHelp(line);
        return line;
    }

    /** Picocli is slow to read a command's options, so it is given only the named command if there is one. */
    private static List<Class<?>> commandsNeededFor(String firstArgument) {
        for (Class<?> command : COMMANDS) {
            if (command.getAnnotation(Command.class).name().equals(firstArgument)) {
                return List.of(command);
            }
        }
        return COMMANDS;
    }

    private static void configureHelp(CommandLine line) {
        line.getCommandSpec().version(versionText()).usageMessage().customSynopsis("blackjack [COMMAND] [OPTIONS]");
        // Since play is the default command, the main help lists its options.
        line.getHelpSectionMap()
                .put(
                        UsageMessageSpec.SECTION_KEY_OPTION_LIST,
                        mainHelp -> Objects.requireNonNull(
                                        mainHelp.subcommands().get(PlayCommand.NAME))
                                .optionList());
        for (CommandLine command : line.getSubcommands().values()) {
            command.getCommandSpec()
                    .version(versionText())
                    .usageMessage()
                    .sortOptions(false)
                    .sortSynopsis(false);
        }
    }

    private int execute(CommandLine.ParseResult parsed) {
        log().debug("{} on Java {}, {}", versionText(), Runtime.version(), terminal.style());
        return new CommandLine.RunLast().execute(parsed);
    }

    private int reportBadArguments(ParameterException problem) {
        String message = String.valueOf(problem.getMessage());
        // The message may quote an argument that has control characters, which BlackjackException replaces.
        terminal.warn(new BlackjackException(INVALID, message));
        UnmatchedArgumentException.printSuggestions(problem, terminal.err());
        terminal.warn("See " + problem.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
        return ExitCode.USAGE;
    }

    private int reportFailure(Exception problem) {
        log().debug("The command failed", problem);
        if (problem instanceof BlackjackException refusal) {
            terminal.warn(refusal);
            return ExitCode.USAGE;
        }
        if (problem instanceof Computation.Stopped) {
            terminal.warn("Stopped.");
            return STATUS_AFTER_CTRL_C;
        }
        terminal.warn("Something went wrong: " + problem + ". " + VERBOSE + " shows where.");
        return ExitCode.SOFTWARE;
    }

    /** Turns "help X" into "X --help", and puts "play" before arguments that name no command. */
    private static String[] withExplicitCommand(String[] args) {
        if (args.length > 0 && args[0].equals("help")) {
            return Stream.concat(Stream.of(args).skip(1), Stream.of("--help")).toArray(String[]::new);
        }
        boolean namesCommand = Arrays.stream(args)
                .dropWhile(VERBOSE::equals)
                .limit(1)
                .anyMatch(first -> !first.startsWith("-") || HELP_AND_VERSION.contains(first));
        return namesCommand
                ? args
                : Stream.concat(Stream.of(PlayCommand.NAME), Stream.of(args)).toArray(String[]::new);
    }

    private static String versionText() {
        String packaged = RootCommand.class.getPackage().getImplementationVersion();
        return "blackjack " + Objects.requireNonNullElse(packaged, "(not packaged)");
    }

    /** Sixty-four digits are hexadecimal, even if none of them is a letter. */
    private static Seed seed(String text) {
        try {
            return text.matches("\\p{XDigit}{64}") ? Seed.parse(text) : Seed.of(Long.parseLong(text));
        } catch (NumberFormatException e) {
            throw new TypeConversionException("\"" + text + "\" is neither a whole number nor 64 hexadecimal digits.");
        }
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
