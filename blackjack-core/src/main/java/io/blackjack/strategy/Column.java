package io.blackjack.strategy;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Optional;

/** A column of a chart. What the columns are follows from how many cards the dealer shows. */
public final class Column {
    /** The order of a printed chart. */
    static final List<Rank> RANKS_IN_ORDER =
            Lists.generate(Rank.values().length, index -> Rank.values()[(index + 1) % Rank.values().length]);

    /** What a column stands for, in the order of {@link Rules#upCards()}. Later releases may add members. */
    public enum Kind {
        /** The number of cards in the player's hand, where the dealer shows none. */
        HAND_SIZE,
        /** The up cards that play alike, such as the ten and the pictures. */
        UP_CARD,
        /** The total of a dealer who shows both cards. */
        DEALER_TOTAL;

        static Kind of(Rules rules) {
            return ALL.get(rules.upCards());
        }

        private static final List<Kind> ALL = List.of(values());
    }

    private final Kind kind;
    private final List<Rank> ranks;
    private final int size;
    private final Optional<Score> total;
    private final String label;

    private Column(Kind kind, List<Rank> ranks, int size, Optional<Score> total, String label) {
        this.kind = kind;
        this.ranks = ranks;
        this.size = size;
        this.total = total;
        this.label = label;
    }

    static Column ofUpCards(List<Rank> ranks) {
        return new Column(Kind.UP_CARD, List.copyOf(ranks), 0, Optional.empty(), nameOf(ranks.get(0)));
    }

    static Column ofHandSize(int size, boolean orMore) {
        return new Column(Kind.HAND_SIZE, List.of(), size, Optional.empty(), size + (orMore ? "+" : ""));
    }

    static Column ofDealerTotal(Score total) {
        return new Column(
                Kind.DEALER_TOTAL, List.of(), 0, Optional.of(total), (total.isSoft() ? "S" : "") + total.total());
    }

    /** {@return what it stands for} */
    public Kind kind() {
        return kind;
    }

    /** {@return the ranks of its up cards, after the first of which it is named; none in a column of another kind} */
    public List<Rank> ranks() {
        return ranks;
    }

    /** {@return the rank that a column of up cards is named after} */
    public Rank rank() {
        return ranks.get(0);
    }

    /** {@return the number of the player's cards, or the least such number; 0 in a column of another kind} */
    public int handSize() {
        return size;
    }

    /** {@return what the dealer's two cards count; empty in a column of another kind} */
    public Optional<Score> dealerTotal() {
        return total;
    }

    /** {@return a name of three characters at most, such as {@code 10}, {@code 6+} or {@code S17}} */
    public String label() {
        return label;
    }

    boolean isForHandOf(int cards) {
        return cards == size || (cards > size && label.endsWith("+"));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Column column
                && kind == column.kind
                && label.equals(column.label)
                && ranks.equals(column.ranks);
    }

    @Override
    public int hashCode() {
        return label.hashCode();
    }

    /** {@return the name that a chart's CSV has, such as {@code A}, {@code 3 cards} or {@code soft 17}} */
    @Override
    public String toString() {
        return switch (kind) {
            case UP_CARD -> label;
            case HAND_SIZE -> label + " cards";
            case DEALER_TOTAL -> Row.of(total.get()).toString();
        };
    }

    static String nameOf(Rank rank) {
        return rank == Rank.TEN ? "10" : String.valueOf(rank.letter());
    }
}
