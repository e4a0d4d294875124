package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.study.Grades;
import io.blackjack.cli.study.RulesCommand;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Asks hands of the chart: more often those where a slip is costly, and those that were missed. */
final class StrategyDrill implements Drill.Subject {
    /** A slip's price counts up to this share of the bet. Beyond it lie the plays that nobody gets wrong. */
    private static final double COSTLY = 0.15;

    /** Of the chance that a costly hand has, that of a toss-up. */
    private static final double LEAST = 0.2;

    private static final double OBVIOUS = 0.05;
    private static final double AGAIN = 0.35;
    private static final int MOST_TRIES = 10_000;

    private final Terminal terminal;
    private final Style style;
    private final Rules rules;
    private final Random random;
    private final Spots spots;
    private final Chart chart;
    private final List<Cell> missed = new ArrayList<>();
    private final Grades grades = new Grades();
    private Question question;

    private record Cell(String row, String column) {}

    private record Question(Cell cell, Table table, Advice advice) {}

    private boolean isFirst = true;

    StrategyDrill(Terminal terminal, Rules rules, Random random) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.rules = rules;
        this.random = random;
        spots = new Spots(rules);
        chart = Analysis.basicStrategy(rules);
        question = fresh(new Cell("", ""));
    }

    @Override
    public List<String> introduction() {
        return RulesCommand.heading(rules, style);
    }

    @Override
    public void showNext() {
        if (!isFirst) {
            List<Cell> due =
                    missed.stream().filter(cell -> !cell.equals(question.cell)).toList();
            question = !due.isEmpty() && random.nextDouble() < AGAIN
                    ? about(due.get(random.nextInt(due.size()))).orElseThrow()
                    : fresh(question.cell);
        }
        isFirst = false;
        terminal.say(TableText.of(question.table.view(), style));
    }

    @Override
    public String question() {
        return Prompts.of(question.table.view(), Chips.ZERO, style);
    }

    @Override
    public List<String> completions() {
        return question.table.view().actions().stream().map(Action::toString).toList();
    }

    @Override
    public boolean isRight(String line) {
        TableView view = question.table.view();
        Action action = Spots.answer(line, question.table);
        boolean right = question.advice.cost(action) == 0;
        grades.add(Spots.PLAYER, Chips.of(100), Decision.of(view), question.advice, action);
        style.narrator()
                .review(view, question.advice, action)
                .ifPresent(remark -> terminal.say(style.paint(Style.Colour.YELLOW, style.prose(remark))));
        missed.remove(question.cell);
        if (!right) {
            missed.add(question.cell);
        }
        return right;
    }

    @Override
    public List<String> toStudy() {
        List<String> mistakes = grades.mistakes(Spots.PLAYER);
        return mistakes.isEmpty()
                ? List.of("Nothing to study here. Try other rules, or drill count.")
                : Stream.concat(
                                Stream.of("To study, the costliest first, at a bet of 100:"),
                                mistakes.stream().skip(1))
                        .toList();
    }

    private Question fresh(Cell last) {
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Cell cell = new Cell(any(chart.rowNames()), any(Chart.columns()));
            double luck = random.nextDouble();
            boolean obvious = Chart.columns().stream()
                                    .map(column -> chart.cell(cell.row, column))
                                    .distinct()
                                    .count()
                            == 1
                    && chart.cell(cell.row, cell.column).matches("[HS]");
            Optional<Question> asked =
                    cell.equals(last) || (obvious && random.nextDouble() > OBVIOUS) ? Optional.empty() : about(cell);
            if (asked.isPresent() && luck < LEAST + leastPrice(asked.get().advice) / COSTLY) {
                return asked.get();
            }
        }
        throw new BlackjackException(INVALID, "These rules leave no hand to ask about.");
    }

    private Optional<Question> about(Cell cell) {
        return spots.deal(cell.row, cell.column, 0)
                .map(Spots::pastInsurance)
                .map(table -> new Question(cell, table, Analysis.advise(table.view())));
    }

    /** That of the slip that is most likely: the next best action. */
    private static double leastPrice(Advice advice) {
        return advice.evs().keySet().stream()
                .filter(action -> action != advice.basic())
                .mapToDouble(advice::cost)
                .min()
                .orElseThrow();
    }

    private String any(List<String> names) {
        return names.get(random.nextInt(names.size()));
    }
}
