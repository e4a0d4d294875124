package io.blackjack.analysis.solver;

import io.blackjack.internal.Nullable;

/** Remembers the chances of the dealer's endings in a shoe, by the cards that have been removed from it. */
final class DealerChancesCache {
    private final DealerEndings dealer;
    private final DealerEndings.Workspace workspace;
    private final PackedCardsMap<Entry> byMissingCards;
    private final ShoeComposition shoe;

    /** These cards are taken to be gone from the shoe, besides those that a caller names. */
    private final long alwaysRemoved;

    /** Shoes are analysed one after another and lack much the same cards, so each writes over the last one's entry. */
    private static final class Entry {
        final double[] chances;

        @Nullable
        ShoeComposition shoe;

        Entry(int endings) {
            chances = new double[endings];
        }
    }

    DealerChancesCache(DealerEndings dealer, ShoeComposition shoe) {
        this(dealer, new PackedCardsMap<>(), shoe, PackedCards.NONE);
    }

    private DealerChancesCache(
            DealerEndings dealer, PackedCardsMap<Entry> byMissingCards, ShoeComposition shoe, long alwaysRemoved) {
        this.dealer = dealer;
        this.workspace = dealer.newWorkspace();
        this.byMissingCards = byMissingCards;
        this.shoe = shoe;
        this.alwaysRemoved = alwaysRemoved;
    }

    DealerChancesCache inShoe(ShoeComposition other) {
        return new DealerChancesCache(dealer, byMissingCards, other, PackedCards.NONE);
    }

    /**
     * Returns the cache for a shoe with one card fewer. It shares this one's results, since it is all the same to the
     * dealer whether a card was never in the shoe or lies in the player's hand.
     */
    DealerChancesCache withoutOne(int kind) {
        return new DealerChancesCache(dealer, byMissingCards, shoe, alwaysRemoved + PackedCards.one(kind));
    }

    /** Returns the chance of each ending once these cards have left the shoe. A later call may change the array. */
    double[] after(long removed) {
        long missing = shoe.missing(alwaysRemoved + removed);
        Entry entry = byMissingCards.get(missing);
        if (entry == null) {
            entry = new Entry(dealer.examples().size());
            byMissingCards.putNew(missing, entry);
        }
        if (entry.shoe != shoe) {
            dealer.fillChances(shoe, missing, workspace, entry.chances);
            entry.shoe = shoe;
        }
        return entry.chances;
    }
}
