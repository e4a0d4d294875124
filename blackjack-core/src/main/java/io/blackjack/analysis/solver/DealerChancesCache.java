package io.blackjack.analysis.solver;

/** Remembers the chances of the dealer's endings in one shoe, by the cards that have been removed from it. */
final class DealerChancesCache {
    private final DealerEndings dealer;
    private final ShoeComposition shoe;
    private final double[] buffer;
    private final PackedCardsMap<double[]> byMissingCards;

    /** These cards are taken to be gone from the shoe, besides those that a caller names. */
    private final long alwaysRemoved;

    DealerChancesCache(DealerEndings dealer, ShoeComposition shoe) {
        this(dealer, shoe, new PackedCardsMap<>(), PackedCards.NONE);
    }

    private DealerChancesCache(
            DealerEndings dealer, ShoeComposition shoe, PackedCardsMap<double[]> byMissingCards, long alwaysRemoved) {
        this.dealer = dealer;
        this.shoe = shoe;
        this.buffer = dealer.newBuffer();
        this.byMissingCards = byMissingCards;
        this.alwaysRemoved = alwaysRemoved;
    }

    /**
     * Returns the cache for a shoe with one card fewer. It shares this one's results, since it is all the same to the
     * dealer whether a card was never in the shoe or lies in the player's hand.
     */
    DealerChancesCache withoutOne(int kind) {
        return new DealerChancesCache(dealer, shoe, byMissingCards, alwaysRemoved + PackedCards.one(kind));
    }

    /** Returns {@link DealerEndings#chances} once these cards have left the shoe. */
    double[] after(long removed) {
        long missing = shoe.missing(alwaysRemoved + removed);
        double[] chances = byMissingCards.get(missing);
        if (chances == null) {
            chances = dealer.chances(shoe, missing, buffer);
            byMissingCards.putNew(missing, chances);
        }
        return chances;
    }
}
