package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.Messages;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.grading.AccuracyTally;
import io.blackjack.cli.io.ConsoleRefusal;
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
import java.util.Map;
import java.util.Optional;

/**
 * The commands of a game that are not moves at the table. Most look something up. Two change the game: {@code rules R}
 * changes the table, and {@code save FILE} the file.
 */
final class InfoCommands {
    private static final List<String> NAMES =
            List.of("hint", "rules", "chart", "count", "stats", "history", "mistakes", "save", "help", "quit");

    private static final int DEFAULT_HISTORY_ROUNDS = 10;

    private final Terminal terminal;
    private final TerminalStyle style;
    private final Messages words;
    private final Game game;
    private final SessionHistory history;
    private final Optional<Coach> coach;
    private final Count defaultCount;

    InfoCommands(Terminal terminal, Game game, SessionHistory history, Optional<Coach> coach, Count defaultCount) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.words = style.words();
        this.game = game;
        this.history = history;
        this.coach = coach;
        this.defaultCount = defaultCount;
    }

    /** Returns a word for each of these commands and for quitting, to be suggested and completed. */
    static List<String> wordsIn(Messages words) {
        return NAMES.stream().map(name -> words.word("typed." + name)).toList();
    }

    /** Runs the line if it is one of these commands, and says whether it was. */
    boolean tryToRun(String line) {
        return words.keywordAt(line)
                .map(command -> TypedText.normalize(command.rest()).isEmpty()
                        ? tryWithoutArgument(command.key())
                        : tryWithArgument(command.key(), command.rest()))
                .orElse(false);
    }

    private boolean tryWithoutArgument(String key) {
        TableView view = game.view();
        switch (key) {
            case "typed.help" -> terminal.println(HelpText.of(view.rules(), words));
            case "typed.hint" -> terminal.println(AdviceText.atTable(view, Analysis.advise(view), style));
            case "typed.rules" -> terminal.println(RulesText.list(view.rules(), style));
            case "typed.chart" -> terminal.println(ChartText.of(Analysis.basicStrategy(view.rules()), style));
            case "typed.count" -> showCount(defaultCount);
            case "typed.stats" -> terminal.println(history.report().lines(style));
            case "typed.history" -> showHistory(DEFAULT_HISTORY_ROUNDS);
            case "typed.mistakes" -> showMistakes();
            case "typed.save" -> save(currentFile());
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean tryWithArgument(String key, String argument) {
        String normalized = TypedText.normalize(argument);
        switch (key) {
            case "typed.rules" -> changeRules(Rules.parse(normalized));
            case "typed.count" -> showCount(Count.parse(normalized));
            case "typed.history" -> showHistory(parseHistoryRounds(normalized));
            case "typed.save" -> save(parsePath(argument));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void changeRules(Rules rules) {
        boolean hadBets = game.view().rules().hasBets();
        game.changeRules(rules);
        terminal.printWrapped(words.text("console.new-table"));
        terminal.println(RulesText.list(rules, style));
        if (hadBets && !rules.hasBets()) {
            terminal.printWrapped(words.text("console.chips-put-aside"));
        }
    }

    private void showCount(Count count) {
        terminal.printWrapped(CountText.currentCount(count, game.view(), words));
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
        terminal.println(lines.isEmpty() ? List.of(words.text("console.mistakes.none")) : lines);
    }

    private void save(Path file) {
        game.saveTo(file);
        Path current = currentFile();
        String key = current.equals(file) ? "console.saved" : "console.saved-copy";
        terminal.printWrapped(words.text(key, Map.of("file", file.toString(), "kept", current.toString())));
    }

    private Path currentFile() {
        return game.file()
                .orElseThrow(() -> ConsoleRefusal.of(words, INVALID, "console.refusal.no-file", "no-file", Map.of()));
    }

    private int parseHistoryRounds(String typed) {
        if (!typed.matches("[1-9]\\d{0,8}") || Integer.parseInt(typed) > SessionHistory.ROUNDS_KEPT) {
            throw ConsoleRefusal.of(
                    words,
                    INVALID,
                    "console.refusal.history",
                    "not-a-number",
                    Map.of("most", SessionHistory.ROUNDS_KEPT, "text", typed));
        }
        return Integer.parseInt(typed);
    }

    /** Reads a file's name as a shell would: it may stand in quotes, and "~/" is the home folder. */
    private Path parsePath(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            if (name.chars().anyMatch(Character::isISOControl)) {
                throw new InvalidPathException(name, "It has a control character");
            }
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw ConsoleRefusal.of(words, INVALID, "console.refusal.file-name", "file-name", Map.of("text", name));
        }
    }
}
