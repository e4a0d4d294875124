package io.blackjack.scoring;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.ByRanks;
import io.blackjack.internal.Lists;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A scoring that is shown neither suits nor the order of the cards, as {@link ScoringStrategy#byRanks} makes it. */
final class ScoringByRanks implements ScoringStrategy, ByRanks {
    private final Function<List<Rank>, Score> function;

    ScoringByRanks(Function<List<Rank>, Score> function) {
        this.function = Objects.requireNonNull(function, "function");
    }

    @Override
    public Score score(List<Card> cards) {
        return function.apply(Lists.sorted(cards, Card::rank));
    }

    /** {@return whether the other has the same function} */
    @Override
    public boolean equals(Object other) {
        return other instanceof ScoringByRanks scoring && function.equals(scoring.function);
    }

    @Override
    public int hashCode() {
        return function.hashCode();
    }
}
