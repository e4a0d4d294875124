package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What stands above a field of a chart, in the one spelling that a column's label has. Each rank has its own, though it
 * may share a column.
 */
record Heading(String label) {
    private static final Pattern HAND_SIZE = Pattern.compile("([2-7])(\\+|ORMORE)?(?:-?CARDS?)?(\\+|ORMORE)?");
    private static final Pattern DEALER_TOTAL = Pattern.compile("(?:DEALER)?(?:H|HARD|(S|SOFT))?[-_]?([0-9]{1,2})");

    static Heading of(Rank rank) {
        return new Heading(rank == Rank.TEN ? "10" : String.valueOf(rank.letter()));
    }

    static Heading of(Column column) {
        return new Heading(column.label());
    }

    /** Reads text such as "vs. Ace", "3 cards" or "soft 17", as the kind of column that a shape has. */
    static Optional<Heading> read(String text, ChartShape shape) {
        String compact = text.length() > CardNames.LONGEST_NAME ? "" : CardNames.compact(text);
        return switch (shape.columnKind()) {
            case UP_CARD -> CardNames.upCard(text).map(Heading::of);
            case HAND_SIZE ->
                Optional.of(HAND_SIZE.matcher(compact))
                        .filter(Matcher::matches)
                        .map(size -> new Heading(
                                size.group(1) + (size.group(2) == null && size.group(3) == null ? "" : "+")));
            case DEALER_TOTAL ->
                Optional.of(DEALER_TOTAL.matcher(compact))
                        .filter(Matcher::matches)
                        .map(total ->
                                new Heading((total.group(1) == null ? "" : "S") + Integer.parseInt(total.group(2))));
        };
    }
}
