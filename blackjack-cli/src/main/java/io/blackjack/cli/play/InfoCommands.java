package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.grading.AccuracyTally;
import io.blackjack.cli.grading.StatsReport;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.text.AdviceText;
import io.blackjack.cli.text.CompactChart;
import io.blackjack.cli.text.CountText;
import io.blackjack.cli.text.RulesText;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Chart;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The commands of a game that are not moves at the table. Most look something up, but {@code rules R}, {@code
 * rebuy} and {@code save FILE} change the game.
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
    private final Consumer<List<Move>> applyMoves;

    InfoCommands(
            Terminal terminal,
            Game game,
            SessionHistory history,
            Optional<Coach> coach,
            Count defaultCount,
            Consumer<List<Move>> applyMoves) {
        this.applyMoves = applyMoves;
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
            case "typed.hint" ->
                terminal.println(AdviceText.atTable(view, terminal.compute(() -> Analysis.advise(view)), style));
            case "typed.rules" -> terminal.println(RulesText.list(view.rules(), style));
            case "typed.chart" -> terminal.println(CompactChart.of(terminal.compute(() -> chart(view.rules())), style));
            case "typed.count" -> showCount(defaultCount);
            case "typed.stats" -> terminal.println(terminal.compute(this::statsLines));
            case "typed.history" -> showHistory(DEFAULT_HISTORY_ROUNDS);
            case "typed.mistakes" -> showMistakes();
            case "typed.save" -> save("");
            case "typed.rebuy" -> rebuy("");
            case "typed.side" -> showSideBets(view.rules());
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean tryWithArgument(String key, String argument) {
        String normalized = TypedText.normalize(argument);
        switch (key) {
            case "typed.rules" -> changeRules(rulesMeant(normalized));
            case "typed.count" -> showCount(Count.parse(normalized));
            case "typed.history" -> showHistory(parseHistoryRounds(normalized));
            case "typed.save" -> save(argument);
            case "typed.rebuy" -> rebuy(argument);
            case "typed.side" -> {
                if (!game.view().rules().sideBets().isEmpty()) {
                    return false;
                }
                showSideBets(game.view().rules());
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Keys without a preset change the present game, unless that has no bets and so is no casino game. */
    private Rules rulesMeant(String typed) {
        Rules present = game.view().rules();
        if (present.hasBets()) {
            try {
                return present.with(typed);
            } catch (BlackjackException refusal) {
                if (!namesAPreset(typed)) {
                    throw refusal;
                }
            }
        }
        return Rules.parse(typed);
    }

    private static boolean namesAPreset(String typed) {
        String letters = typed.replaceAll("[ -]", "");
        return Rules.presets().keySet().stream().anyMatch(preset -> letters.contains(preset.replace("-", "")));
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

    private Chart chart(Rules rules) {
        return coach.map(present -> present.chart(rules)).orElseGet(() -> Analysis.basicStrategy(rules));
    }

    private List<String> statsLines() {
        StatsReport report = history.report();
        return coach.map(present -> report.lines(style, present.tally())).orElseGet(() -> report.lines(style));
    }

    private void showCount(Count count) {
        terminal.printWrapped(CountText.currentCount(count, game.view(), words));
    }

    private void showHistory(int rounds) {
        history.describeLatest(rounds, style).forEach(terminal::printWrapped);
    }

    /** The coach's tally is preferred, since it goes by the coach's chart and count, and has the open round too. */
    private void showMistakes() {
        AccuracyTally tally = coach.map(Coach::tally)
                .orElseGet(() -> terminal.compute(history::report).tally());
        List<String> lines = tally.players().stream()
                .flatMap(player -> tally.mistakeReport(player).stream())
                .toList();
        terminal.println(lines.isEmpty() ? List.of(words.text("console.mistakes.none")) : lines);
    }

    private void save(String typedFile) {
        game.saveAsTyped(typedFile).forEach(terminal::println);
    }

    /** Buys the first amount of chips again, for the named player or else for all who cannot bet. */
    private void rebuy(String argument) {
        TableView view = game.view();
        List<SeatView> broke = view.seats().stream()
                .filter(seat -> seat.chips().isLessThan(view.rules().minBet()))
                .toList();
        Chips amount = game.amountToBuy();
        if (argument.isEmpty()) {
            applyMoves.accept(
                    broke.isEmpty()
                            ? List.of(Move.addChipsToAll(amount))
                            : broke.stream()
                                    .map(seat -> Move.addChips(seat.player(), amount))
                                    .toList());
        } else {
            applyMoves.accept(
                    view.seat(argument).isPresent()
                            ? List.of(Move.addChips(argument, amount))
                            : Move.readAtKeyboard(words.word("typed.buy") + " " + argument, view, words));
        }
    }

    /** The side bets' lines are those that the rules would not have without them. */
    private void showSideBets(Rules rules) {
        if (rules.sideBets().isEmpty()) {
            terminal.printWrapped(
                    words.text("console.side-bets.none", Map.of("rules", rules.hasBets() ? "21+3" : "casino,21+3")));
            return;
        }
        List<String> otherLines = rules.with(
                        String.join("=none,", rules.sideBets().keySet()) + "=none")
                .lines(words);
        rules.lines(words).stream().filter(line -> !otherLines.contains(line)).forEach(terminal::printWrapped);
        terminal.printWrapped(words.text(
                "console.side-bets.how",
                Map.of("name", rules.sideBets().keySet().iterator().next())));
    }

    private int parseHistoryRounds(String typed) {
        if (!typed.matches("[1-9]\\d{0,8}") || Integer.parseInt(typed) > SessionHistory.ROUNDS_KEPT) {
            throw new BlackjackException(
                    INVALID,
                    "console.refusal.history",
                    Detail.of("most", SessionHistory.ROUNDS_KEPT),
                    Detail.text(typed),
                    Detail.why("not-a-number"));
        }
        return Integer.parseInt(typed);
    }
}
