package io.blackjack.cli.drill;

import io.blackjack.strategy.Row;
import java.util.Optional;
import java.util.stream.Stream;

/** The part of a chart that a strategy drill keeps to. Each is a kind of drill, under its name in lower case. */
enum HandGroup {
    STRATEGY,
    HARD,
    SOFT,
    PAIRS;

    static Optional<HandGroup> named(String word) {
        return Stream.of(values())
                .filter(group -> group.name().equalsIgnoreCase(word))
                .findFirst();
    }

    boolean has(Row row) {
        return this == STRATEGY || this == (row.isPair() ? PAIRS : row.kind().isSoft() ? SOFT : HARD);
    }
}
