package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.grading.AccuracyTally;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.io.TypedText;
import io.blackjack.cli.study.Playbook;
import io.blackjack.cli.text.AdviceText;
import io.blackjack.cli.text.CompactChart;
import io.blackjack.cli.text.DecisionText;
import io.blackjack.cli.text.RulesText;
import io.blackjack.cli.text.TableText;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Row;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Asks for the right play in cells of basic strategy, or of the user's own chart.
 *
 * <p>Now and then it repeats a cell that was missed. Otherwise it draws cells at random until it accepts one. The more
 * the second-best play of a cell costs, the likelier the cell is to be accepted. Rows that always hit or always stand
 * are mostly passed over.
 */
final class StrategyDrill implements DrillTopic {
    private static final double CHANCE_TO_REPEAT_A_MISS = 0.35;
    private static final double CHANCE_TO_CONSIDER_AN_OBVIOUS_ROW = 0.05;

    /** The chance of accepting a cell whose second-best play costs nothing. */
    private static final double CHANCE_TO_ACCEPT_A_TOSS_UP = 0.2;

    /** The second-best play's cost, as a share of the bet, is divided by this and added to that chance. */
    private static final double COST_SCALE = 0.15;

    private static final int MAX_DRAWS = 10_000;

    /** The sizes of the hands, each as often as it is to be drawn. */
    private static final List<Integer> HAND_SIZES = List.of(2, 2, 2, 2, 3, 3, 4);

    private final Terminal terminal;
    private final TerminalStyle style;
    private final Rules rules;
    private final Random random;
    private final PracticeTables tables;
    private final Chart chart;
    private final List<Row> rows;
    private final boolean hasOwnChart;
    private final AccuracyTally tally = new AccuracyTally(Messages.english());

    /** The cells whose latest answer was wrong. */
    private final List<Place> missed = new ArrayList<>();

    private final Set<String> missedButBetter = new LinkedHashSet<>();

    private Question current;
    private boolean hasShownAQuestion;

    private record Place(Row row, Column column, int cards) {
        boolean isSameCell(Place other) {
            return row.equals(other.row) && column.equals(other.column);
        }
    }

    private record Question(Place place, Table table, Advice advice) {}

    StrategyDrill(Terminal terminal, Playbook playbook, HandGroup group, Random random) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.rules = playbook.rules();
        hasOwnChart = playbook.hasOwnChart();
        this.random = random;
        tables = new PracticeTables(rules, random);
        chart = playbook.chart();
        rows = chart.shape().rows().stream().filter(group::has).toList();
        // The first question is drawn here, so that rules that have none are refused before anything is printed.
        current = drawQuestion(Optional.empty());
    }

    @Override
    public List<String> introduction() {
        List<String> lines = new ArrayList<>(RulesText.heading(rules, style));
        lines.add("Type hint or chart for help with a hand.");
        return lines;
    }

    @Override
    public void showNext() {
        if (hasShownAQuestion) {
            current = nextQuestion();
        }
        hasShownAQuestion = true;
        terminal.println(TableText.of(current.table().view(), style));
    }

    @Override
    public String question() {
        return DecisionText.question(current.table().view(), style);
    }

    @Override
    public List<String> completions() {
        return Stream.concat(PracticeTables.answers(current.table()).stream(), Stream.of("hint", "chart"))
                .toList();
    }

    @Override
    public boolean lookUp(String line) {
        switch (TypedText.normalize(line)) {
            case "hint" -> terminal.println(AdviceText.atTable(current.table().view(), current.advice(), style));
            case "chart" -> terminal.println(CompactChart.of(chart, style));
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean checkAnswer(String line) {
        TableView view = current.table().view();
        Action action = PracticeTables.readAnswer(line, current.table());
        // Whoever practises their own chart wants to know it by heart, even where another play is better.
        boolean isMistake = hasOwnChart
                ? action != current.advice().basic()
                : current.advice().isMistake(action);
        if (isMistake && !current.advice().isMistake(action)) {
            missedButBetter.add("  " + DecisionText.name(Decision.of(view), Messages.english()) + ": your chart says "
                    + current.advice().basic() + ", though " + action + " is no worse");
        }
        tally.add(PracticeTables.PLAYER, Decision.of(view), current.advice(), action);
        style.narrator()
                .review(view, current.advice(), action)
                .ifPresent(remark -> terminal.printWrapped(Colour.YELLOW, remark));
        missed.remove(current.place());
        if (isMistake) {
            missed.add(current.place());
        }
        return !isMistake;
    }

    @Override
    public List<String> studyAdvice() {
        List<String> lines = new ArrayList<>(tally.mistakeLines(PracticeTables.PLAYER));
        lines.addAll(missedButBetter);
        if (lines.isEmpty()) {
            return List.of("Nothing to study here. Try other rules" + (rules.isInfinite() ? "." : ", or drill count."));
        }
        lines.add(0, "To study, the costliest first, at a bet of " + tables.bet() + ":");
        return lines;
    }

    /** No cell is asked twice in a row. */
    private Question nextQuestion() {
        List<Place> repeatable = missed.stream()
                .filter(place -> !place.isSameCell(current.place()))
                .toList();
        if (!repeatable.isEmpty() && random.nextDouble() < CHANCE_TO_REPEAT_A_MISS) {
            return questionAbout(pick(repeatable)).orElseGet(() -> drawQuestion(Optional.of(current.place())));
        }
        return drawQuestion(Optional.of(current.place()));
    }

    private Question drawQuestion(Optional<Place> previous) {
        for (int draws = 0; draws < MAX_DRAWS && !rows.isEmpty(); draws++) {
            Place place = drawPlace();
            double roll = random.nextDouble();
            if (previous.filter(place::isSameCell).isPresent()
                    || (isObvious(place.row()) && random.nextDouble() > CHANCE_TO_CONSIDER_AN_OBVIOUS_ROW)) {
                continue;
            }
            Optional<Question> question = questionAbout(place);
            if (question.isPresent() && roll < chanceToAccept(question.get().advice())) {
                return question.get();
            }
        }
        throw new BlackjackException(INVALID, "These rules leave no hand to ask about.");
    }

    private Place drawPlace() {
        Row row = pick(rows);
        Column column = pick(chart.shape().columns());
        if (column.kind() == Column.Kind.HAND_SIZE) {
            return new Place(row, column, column.handSize());
        }
        return new Place(row, column, PracticeTables.dealsLongerHands(row) ? pick(HAND_SIZES) : 2);
    }

    /** Says whether a row hits against every up card, or stands against every one. */
    private boolean isObvious(Row row) {
        Set<Cell> plays = chart.shape().columns().stream()
                .map(column -> chart.cell(row, column))
                .collect(Collectors.toSet());
        return plays.equals(Set.of(Cell.HIT)) || plays.equals(Set.of(Cell.STAND));
    }

    private Optional<Question> questionAbout(Place place) {
        return tables.deal(place.row(), place.column(), place.cards())
                .map(PracticeTables::pastInsurance)
                .map(table -> new Question(place, table, advise(Decision.of(table.view()))));
    }

    private Advice advise(Decision decision) {
        Advice advice = Analysis.advise(decision);
        return hasOwnChart ? advice.gradedBy("your chart", chart.play(decision)) : advice;
    }

    private static double chanceToAccept(Advice advice) {
        double costOfSecondBest = advice.evs().keySet().stream()
                .filter(action -> action != advice.basic())
                .mapToDouble(advice::cost)
                .min()
                .orElseThrow();
        return CHANCE_TO_ACCEPT_A_TOSS_UP + costOfSecondBest / COST_SCALE;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
