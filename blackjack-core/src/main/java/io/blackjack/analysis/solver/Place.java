package io.blackjack.analysis.solver;

import io.blackjack.scoring.Score;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Row;

/**
 * Where a hand lies in a chart, once the dealer's up cards are given.
 *
 * @param size the {@link Column#handSize()} of its column, which is 0 unless the columns go by that
 */
record Place(Score score, int size) {
    static Place of(HandComposition hand, ChartShape shape) {
        int longest = shape.columns().get(shape.columns().size() - 1).handSize();
        return new Place(hand.score(), Math.min(PackedCards.size(hand.cards), longest));
    }

    /** Returns the place among the rows for rescue, of which the first also has the totals below it. */
    Place whenRescued(ChartShape shape) {
        return new Place(
                Score.hard(shape.raised(new Row(Row.Kind.RESCUE, score.total())).number()), size);
    }

    /** A chart looks up every hand by its place, and a record's own comparison is slow until it has been compiled. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Place place && score.equals(place.score) && size == place.size;
    }

    @Override
    public int hashCode() {
        return 64 * size + score.hashCode();
    }
}
