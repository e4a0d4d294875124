package io.blackjack.strategy.reader;

import io.blackjack.internal.English;
import io.blackjack.strategy.Row;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Gathers what a reader filled in, skipped or took for granted, so that each remark is made once. */
final class Notes {
    private final Map<String, Set<String>> placesByRemark = new LinkedHashMap<>();

    void add(String remark, Row row) {
        add(remark, row.toString());
    }

    void add(String remark, String place) {
        placesByRemark.computeIfAbsent(remark, key -> new LinkedHashSet<>()).add(place);
    }

    /** Hands over a sentence for each remark, such as "Left out, and taken to hit: hard 5 and hard 6." */
    void reportTo(Consumer<String> listener) {
        placesByRemark.forEach((remark, places) -> listener.accept(remark + ": " + English.list(places, "and") + "."));
    }
}
