package io.blackjack.analysis.solver;

import io.blackjack.cards.CardCounts;
import io.blackjack.rules.Rules;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * How likely each ending of the dealer's hand is, for certain unseen cards. The public {@code DealerOdds} wraps this.
 *
 * @param totals the chance of each total that the dealer can stand on, and of a 22 that pushes; 21 leaves out
 *     a blackjack
 */
public record DealerChances(SortedMap<Integer, Double> totals, double blackjack, double bust) {

    /**
     * Works out the chances.
     *
     * @param unseen the cards that the dealer draws from, the hole card among them
     * @param peeked whether the dealer is known to have no blackjack
     */
    public static DealerChances of(Rules rules, DealerEndings dealer, CardCounts unseen, boolean peeked) {
        ShoeComposition shoe = new ShoeComposition(rules, unseen);
        double[] chances = new double[dealer.examples().size()];
        dealer.fillChances(shoe, PackedCards.NONE, dealer.newWorkspace(), chances);
        double blackjack = dealer.chanceOfBlackjack(shoe, PackedCards.NONE);
        double passesPeek = peeked ? DealerEndings.requirePeekCanPass(1 - blackjack) : 1;
        SortedMap<Integer, Double> totals = new TreeMap<>();
        for (int ending = DealerEndings.BUST + 1; ending < chances.length; ending++) {
            if (ending != dealer.blackjackIndex() && chances[ending] > 0) {
                totals.put(dealer.examples().get(ending).score().total(), chances[ending] / passesPeek);
            }
        }
        return new DealerChances(
                Collections.unmodifiableSortedMap(totals),
                peeked ? 0 : blackjack,
                chances[DealerEndings.BUST] / passesPeek);
    }
}
