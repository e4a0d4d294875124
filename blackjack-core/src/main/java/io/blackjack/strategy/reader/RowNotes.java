package io.blackjack.strategy.reader;

import io.blackjack.internal.English;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Gathers what was filled in or skipped in a chart, so that each remark is made once with all of its rows. */
final class RowNotes {
    private final Map<String, Set<Row>> rowsByRemark = new LinkedHashMap<>();

    void add(String remark, Row row) {
        rowsByRemark.computeIfAbsent(remark, key -> new LinkedHashSet<>()).add(row);
    }

    /** Hands over a sentence for each remark, such as "Left out, and taken to hit: hard 5 and hard 6." */
    void reportTo(Consumer<String> listener) {
        rowsByRemark.forEach((remark, rows) -> listener.accept(remark + ": " + English.list(rows, "and") + "."));
    }
}
