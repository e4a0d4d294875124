package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.Lazy;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Row;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * What is known about one up card under one set of rules. Each answer is worked out when it is first needed, and then
 * kept. The tables of hands behind the answers take megabytes, and are dropped.
 */
final class UpCardAnswers {
    private final Lazy<DealerEndings> dealer;
    private final Lazy<FullShoeAnswers> fullShoe;
    private final Lazy<Chart> chartOfColumn;

    /** These two are found in one pass, since both need the same tables of hands. */
    private record FullShoeAnswers(double value, Map<Row, Cell> cellsByRow) {}

    UpCardAnswers(Rules rules, CardKinds kinds, ChartShape shape, Card upCard) {
        dealer = new Lazy<>(() -> ConcurrencyLimit.run(kinds, () -> new DealerEndings(rules, kinds, upCard)));
        fullShoe = new Lazy<>(() -> compute(endings -> {
            UpCardAnalysis analysis = new UpCardAnalysis(rules, endings, rules.shoe());
            return new FullShoeAnswers(analysis.valueUnderBestPlay(), ChartColumn.cellsByRow(analysis, shape));
        }));
        chartOfColumn = new Lazy<>(() -> Chart.of(shape, (row, anyColumn) -> basicCell(row)));
    }

    DealerEndings dealerEndings() {
        return dealer.get();
    }

    /** Returns what this up card adds to the value of a round off the top of the full shoe, under best play. */
    double value() {
        return fullShoe.get().value();
    }

    /** Returns what basic strategy says in one row of this up card's column. */
    Cell basicCell(Row row) {
        return Objects.requireNonNull(fullShoe.get().cellsByRow().get(row));
    }

    /** Returns a chart that is basic strategy against this up card. It has that same column for every other card. */
    Chart chartOfColumn() {
        return chartOfColumn.get();
    }

    /**
     * Runs a task that builds tables of hands against this up card, within the {@link ConcurrencyLimit}. The task must
     * not ask for an answer that may still have to be worked out, since that would wait for a second permit.
     */
    <T> T compute(Function<DealerEndings, T> task) {
        DealerEndings endings = dealer.get();
        return ConcurrencyLimit.run(endings.kinds, () -> task.apply(endings));
    }
}
