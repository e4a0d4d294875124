package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import io.blackjack.internal.ImmutableList;
import java.util.List;
import java.util.Optional;

/** A column of a strategy chart, which is the dealer's up card. The members are in the order of a printed chart. */
public enum Column {
    TWO("2", Rank.TWO),
    THREE("3", Rank.THREE),
    FOUR("4", Rank.FOUR),
    FIVE("5", Rank.FIVE),
    SIX("6", Rank.SIX),
    SEVEN("7", Rank.SEVEN),
    EIGHT("8", Rank.EIGHT),
    NINE("9", Rank.NINE),
    TEN("10", Rank.TEN),
    ACE("A", Rank.ACE);

    public static final List<Column> ALL = List.of(values());
    public static final List<String> LABELS = ImmutableList.map(ALL, Column::label);

    private static final int LOWEST_POINTS = 2;

    private final String label;
    private final Rank rank;

    Column(String label, Rank rank) {
        this.label = label;
        this.rank = rank;
    }

    /** Returns the column of a rank under the standard card values, where a picture counts as a ten. */
    public static Column of(Rank rank) {
        return switch (rank) {
            case ACE -> ACE;
            case TEN, JACK, QUEEN, KING -> TEN;
            case TWO, THREE, FOUR, FIVE, SIX, SEVEN, EIGHT, NINE -> ofPoints(rank.ordinal() + 1);
        };
    }

    /** Returns the column of a card that counts from 2 to 10, or 11 for an ace. */
    public static Column ofPoints(int points) {
        return ALL.get(points - LOWEST_POINTS);
    }

    /** Finds a column by its exact label. */
    public static Optional<Column> labelled(String label) {
        int position = LABELS.indexOf(label);
        return position < 0 ? Optional.empty() : Optional.of(ALL.get(position));
    }

    public String label() {
        return label;
    }

    public int points() {
        return ordinal() + LOWEST_POINTS;
    }

    public Rank rank() {
        return rank;
    }
}
