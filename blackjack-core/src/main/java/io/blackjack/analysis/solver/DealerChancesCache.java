package io.blackjack.analysis.solver;

import io.blackjack.internal.LongMap;
import io.blackjack.internal.Nullable;

/** Remembers the chances of the dealer's endings in a shoe, by the cards that have been removed from it. */
final class DealerChancesCache {
    private final DealerEndings dealer;
    private final DealerEndings.Workspace workspace;
    private final LongMap<Entry> byMissingCards;
    private final ShoeComposition shoe;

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
        this(dealer, new LongMap<>(), shoe);
    }

    private DealerChancesCache(DealerEndings dealer, LongMap<Entry> byMissingCards, ShoeComposition shoe) {
        this.dealer = dealer;
        this.workspace = dealer.newWorkspace();
        this.byMissingCards = byMissingCards;
        this.shoe = shoe;
    }

    DealerChancesCache inShoe(ShoeComposition other) {
        return new DealerChancesCache(dealer, byMissingCards, other);
    }

    /** Returns the chance of each ending once these cards have left the shoe. A later call may change the array. */
    double[] after(long removed) {
        long missing = shoe.missing(removed);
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
