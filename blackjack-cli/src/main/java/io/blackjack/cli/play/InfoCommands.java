package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.grading.AccuracyTally;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.text.AdviceText;
import io.blackjack.cli.text.ChartText;
import io.blackjack.cli.text.CountText;
import io.blackjack.cli.text.RulesText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.table.TableView;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The commands of a game that are not moves at the table. Most look something up. Two change the game: {@code rules R}
 * changes the table, and {@code save FILE} the file.
 */
final class InfoCommands {
    static final List<String> NAMES =
            List.of("hint", "rules", "chart", "count", "stats", "history", "mistakes", "save", "help");

    private static final int DEFAULT_HISTORY_ROUNDS = 10;

    private final Terminal terminal;
    private final TerminalStyle style;
    private final Game game;
    private final SessionHistory history;
    private final Optional<Coach> coach;
    private final Count defaultCount;

    InfoCommands(Terminal terminal, Game game, SessionHistory history, Optional<Coach> coach, Count defaultCount) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.game = game;
        this.history = history;
        this.coach = coach;
        this.defaultCount = defaultCount;
    }

    /** Runs the line if it is one of these commands, and says whether it was. */
    boolean tryToRun(String line) {
        String[] words = line.split("[\\s\\h]+", 2);
        String name = TypedText.isHelp(line) ? "help" : TypedText.normalize(words[0]);
        String argument = words.length < 2 ? "" : words[1];
        return TypedText.normalize(argument).isEmpty() ? tryWithoutArgument(name) : tryWithArgument(name, argument);
    }

    private boolean tryWithoutArgument(String name) {
        TableView view = game.view();
        switch (name) {
            case "help" -> terminal.println(HelpText.of(view.rules()));
            case "hint" -> terminal.println(AdviceText.of(Analysis.advise(view), style));
            case "rules" -> terminal.println(RulesText.heading(view.rules(), style));
            case "chart" -> terminal.println(ChartText.of(Analysis.basicStrategy(view.rules()), style));
            case "count" -> showCount(defaultCount);
            case "stats" -> terminal.println(history.report().lines(style));
            case "history" -> showHistory(DEFAULT_HISTORY_ROUNDS);
            case "mistakes" -> showMistakes();
            case "save" -> save(currentFile());
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean tryWithArgument(String name, String argument) {
        String normalized = TypedText.normalize(argument);
        switch (name) {
            case "rules" -> changeRules(Rules.parse(normalized));
            case "count" -> showCount(Count.parse(normalized));
            case "history" -> showHistory(parseHistoryRounds(normalized));
            case "save" -> save(parsePath(argument));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void changeRules(Rules rules) {
        boolean hadBets = game.view().rules().hasBets();
        game.changeRules(rules);
        terminal.printWrapped("A new table, with new cards: " + rules + ".");
        terminal.printWrapped(rules.describe());
        if (hadBets && !rules.hasBets()) {
            terminal.printWrapped(
                    "This table holds no chips. You have them again at one with bets, unless you quit first.");
        }
    }

    private void showCount(Count count) {
        terminal.printWrapped(CountText.currentCount(count, game.view()));
    }

    private void showHistory(int rounds) {
        history.describeLatest(rounds, style).forEach(terminal::printWrapped);
    }

    /** The coach's tally is preferred, since the coach knew which cards were left and the rounds' records do not. */
    private void showMistakes() {
        AccuracyTally tally =
                coach.map(Coach::tally).orElseGet(() -> history.report().tally());
        List<String> lines = tally.players().stream()
                .flatMap(player -> tally.mistakeReport(player).stream())
                .toList();
        terminal.println(lines.isEmpty() ? List.of("No mistakes so far.") : lines);
    }

    private void save(Path file) {
        game.saveTo(file);
        Path current = currentFile();
        terminal.printWrapped(
                current.equals(file)
                        ? "The game is saved in " + file + ", and so is each further move. Resume it with --save."
                        : "A copy is in " + file + ". The moves are still saved in " + current + ".");
    }

    private Path currentFile() {
        return game.file()
                .orElseThrow(() -> new BlackjackException(INVALID, "Give a file's name, as in save game.txt."));
    }

    private static int parseHistoryRounds(String typed) {
        if (!typed.matches("[1-9]\\d{0,8}") || Integer.parseInt(typed) > SessionHistory.ROUNDS_KEPT) {
            throw new BlackjackException(
                    INVALID, "Ask for 1 to {most} rounds, not \"{text}\".", SessionHistory.ROUNDS_KEPT, typed);
        }
        return Integer.parseInt(typed);
    }

    /** Reads a file's name as a shell would: it may stand in quotes, and "~/" is the home folder. */
    private static Path parsePath(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            if (name.chars().anyMatch(Character::isISOControl)) {
                throw new InvalidPathException(name, "It has a control character");
            }
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new BlackjackException(INVALID, "\"{text}\" cannot be a file's name. " + e.getReason() + ".", name);
        }
    }
}
