package io.blackjack.strategy;

import io.blackjack.rules.Rules;
import io.blackjack.strategy.reader.CellCode;
import java.util.function.BinaryOperator;

/** Makes charts from the names of their rows, columns and cells. */
public final class Charts {
    private Charts() {}

    public static Chart of(BinaryOperator<String> cells) {
        return of(Rules.casino(), cells);
    }

    public static Chart of(Rules rules, BinaryOperator<String> cells) {
        ChartShape shape = ChartShape.of(rules);
        return Chart.of(
                shape, (row, column) -> CellCode.readAlone(cells.apply(row.toString(), column.toString()), row, shape));
    }
}
