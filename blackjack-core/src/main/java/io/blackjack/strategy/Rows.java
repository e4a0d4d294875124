package io.blackjack.strategy;

import io.blackjack.engine.Kinds;
import io.blackjack.internal.Frozen;
import io.blackjack.internal.Spaces;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of a chart's rows and columns, and the other ways that people write them. */
final class Rows {
    static final int LOWEST_HARD = 5;
    static final int LOWEST_SOFT = 13;

    static final List<String> COLUMNS = IntStream.rangeClosed(1, Kinds.COUNT)
            .mapToObj(kind -> Kinds.label(kind % Kinds.COUNT))
            .collect(Frozen.toList());
    static final List<String> NAMES = Stream.of(
                    IntStream.rangeClosed(LOWEST_HARD, 21).mapToObj(total -> "hard " + total),
                    IntStream.rangeClosed(LOWEST_SOFT, 21).mapToObj(total -> "soft " + total),
                    COLUMNS.stream().map(card -> "pair " + card))
            .flatMap(names -> names)
            .collect(Frozen.toList());

    static final int LOWEST_RESCUE = 12;
    static final List<String> RESCUE = IntStream.rangeClosed(LOWEST_RESCUE, 20)
            .mapToObj(total -> "rescue " + total)
            .collect(Frozen.toList());
    static final List<String> ALL =
            Stream.concat(NAMES.stream(), RESCUE.stream()).collect(Frozen.toList());

    private static final String CARD = "(A|T|10|11|[2-9])";
    private static final Pattern TOTAL = Pattern.compile("(|H|HARD|S|SOFT)(1?\\d|2[01])");
    private static final Pattern PAIR = Pattern.compile("(?:P|PAIR)" + CARD);
    private static final Pattern TWO_CARDS = Pattern.compile(CARD + "[-,/]?" + CARD);

    private Rows() {}

    static boolean isPair(String row) {
        return row.startsWith("pair");
    }

    static Optional<String> column(String typed) {
        String card = switch (Spaces.trim(typed).toUpperCase(Locale.ROOT)) {
            case "A", "11", "ACE" -> "A";
            case "T" -> "10";
            default -> Spaces.trim(typed);
        };
        return Optional.of(card).filter(COLUMNS::contains);
    }

    static Optional<String> row(String typed) {
        return spelledOut(typed.replace(" ", "").toUpperCase(Locale.ROOT)).filter(ALL::contains);
    }

    private static Optional<String> spelledOut(String name) {
        if (name.startsWith("RESCUE")) {
            return Optional.of("rescue " + name.substring("RESCUE".length()));
        }
        Matcher total = TOTAL.matcher(name);
        if (total.matches()) {
            return Optional.of((name.startsWith("S") ? "soft " : "hard ") + total.group(2));
        }
        Matcher pair = PAIR.matcher(name);
        if (pair.matches()) {
            return column(pair.group(1)).map(card -> "pair " + card);
        }
        Matcher two = TWO_CARDS.matcher(name);
        if (!two.matches()) {
            return Optional.empty();
        }
        String one = column(two.group(1)).get();
        String other = column(two.group(2)).get();
        if (one.equals(other)) {
            return Optional.of("pair " + one);
        }
        return one.equals("A") || other.equals("A")
                ? Optional.of("soft " + (11 + Integer.parseInt(one.equals("A") ? other : one)))
                : Optional.empty();
    }
}
