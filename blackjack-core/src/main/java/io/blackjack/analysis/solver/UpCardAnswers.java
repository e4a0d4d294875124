package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.Lazy;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * What is known about some up cards under one set of rules. Each answer is worked out when it is first needed, and then
 * kept. The tables of hands behind the answers take megabytes, and are dropped.
 */
final class UpCardAnswers {
    final List<Card> upCards;

    private final Lazy<DealerEndings> dealer;
    private final Lazy<FullShoeAnswers> fullShoe;
    private final Lazy<Chart> chart;

    /** These two are found in one pass, since both need the same tables of hands. */
    private record FullShoeAnswers(double value, Map<Column, Map<Row, Cell>> cells) {}

    /** Takes the columns of basic strategy that are to be decided against these up cards, which may be none. */
    UpCardAnswers(Rules rules, CardKinds kinds, ChartShape shape, List<Card> upCards, List<Column> columns) {
        this.upCards = upCards;
        dealer = new Lazy<>(() -> ConcurrencyLimit.run(kinds, () -> new DealerEndings(rules, kinds, upCards)));
        fullShoe = new Lazy<>(() -> compute(endings -> {
            UpCardAnalysis analysis = new UpCardAnalysis(rules, endings, rules.shoe());
            return new FullShoeAnswers(
                    analysis.valueUnderBestPlay(),
                    columns.isEmpty() ? Map.of() : ChartColumn.cells(analysis, shape, columns));
        }));
        chart = new Lazy<>(() ->
                Chart.of(shape, (row, column) -> basicCell(row, columns.contains(column) ? column : columns.get(0))));
    }

    DealerEndings dealerEndings() {
        return dealer.get();
    }

    /** Returns what these up cards add to the value of a round off the top of the full shoe, under best play. */
    double value() {
        return fullShoe.get().value();
    }

    /** Returns what basic strategy says in one row of a column that is decided here. */
    Cell basicCell(Row row, Column column) {
        return Objects.requireNonNull(
                Objects.requireNonNull(fullShoe.get().cells().get(column)).get(row));
    }

    /** Returns a chart that is basic strategy in the columns that are decided here. The others repeat the first. */
    Chart chartOfItsColumns() {
        return chart.get();
    }

    /**
     * Runs a task that builds tables of hands against these up cards, within the {@link ConcurrencyLimit}. The task
     * must not ask for an answer that may still have to be worked out, since that would wait for a second permit.
     */
    <T> T compute(Function<DealerEndings, T> task) {
        DealerEndings endings = dealer.get();
        return ConcurrencyLimit.run(endings.kinds, () -> task.apply(endings));
    }
}
