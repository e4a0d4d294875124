package io.blackjack.strategy.reader;

import io.blackjack.internal.Lists;
import io.blackjack.strategy.ChartShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Joins the parts of rows, where a chart's columns are printed in several blocks that each repeat the rows' names. */
final class ChartBlocks {
    private record Name(Section section, String text) {}

    private ChartBlocks() {}

    /** A column that no block gives a row is left blank there, and so is reported like any missing cell. */
    static List<WrittenRow> joined(List<WrittenRow> parts, ChartShape shape) {
        List<WrittenRow> rows = new ArrayList<>();
        Map<Name, Integer> latestByName = new HashMap<>();
        for (WrittenRow part : parts) {
            Name name = new Name(part.section(), part.name().toLowerCase(Locale.ROOT));
            Integer earlier = latestByName.get(name);
            if (earlier != null
                    && Collections.disjoint(
                            rows.get(earlier).cells().keySet(), part.cells().keySet())) {
                rows.set(earlier, with(rows.get(earlier), part.cells(), part.hasExtraCell()));
            } else {
                latestByName.put(name, rows.size());
                rows.add(part);
            }
        }
        Map<Heading, String> blanks = new HashMap<>();
        shape.columns().forEach(column -> blanks.put(Heading.of(column), ""));
        return Lists.map(rows, row -> with(row, blanks, false));
    }

    private static WrittenRow with(WrittenRow row, Map<Heading, String> further, boolean hasExtraCell) {
        Map<Heading, String> cells = new HashMap<>(further);
        cells.putAll(row.cells());
        return new WrittenRow(row.lineNumber(), row.section(), row.name(), cells, row.hasExtraCell() || hasExtraCell);
    }
}
