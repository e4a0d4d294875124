package io.blackjack.analysis;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.rules.Rules;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The chances of each way that the dealer's hand can end. The totals, a blackjack and a bust add up to 1. */
public final class DealerOdds {
    private final SortedMap<Integer, Double> totals = new TreeMap<>();
    private final double blackjack;
    private final double charlie;
    private final double bust;
    private final Rules rules;

    /** Takes a hand for each ending, with its chance. */
    DealerOdds(Rules rules, Map<Hand, Double> endings) {
        double ofBlackjack = 0;
        double ofCharlie = 0;
        double ofBust = 0;
        for (Map.Entry<Hand, Double> ending : endings.entrySet()) {
            Hand hand = ending.getKey();
            if (hand.isBlackjack(rules)) {
                ofBlackjack += ending.getValue();
            } else if (Dealer.hasCharlie(rules, hand)) {
                ofCharlie += ending.getValue();
            } else if (hand.score().isBust() && !Dealer.pushesWith(rules, hand)) {
                ofBust += ending.getValue();
            } else {
                totals.merge(hand.score().total(), ending.getValue(), Double::sum);
            }
        }
        blackjack = ofBlackjack;
        charlie = ofCharlie;
        bust = ofBust;
        this.rules = rules;
    }

    /** {@return the rules that the dealer plays by} */
    public Rules rules() {
        return rules;
    }

    /**
     * {@return each total that the dealer can stand on, with its chance} The chance of 21 leaves out a blackjack. Under
     * {@code dealer-22=push}, 22 is among the totals.
     */
    public SortedMap<Integer, Double> totals() {
        return Collections.unmodifiableSortedMap(totals);
    }

    /** {@return the chance of a blackjack} */
    public double blackjack() {
        return blackjack;
    }

    /** {@return the chance of a charlie under {@code dealer-charlie}, which the totals then leave out} */
    public double charlie() {
        return charlie;
    }

    /** {@return the chance of going above 21} Under {@code dealer-22=push} it leaves out 22, which is a draw. */
    public double bust() {
        return bust;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DealerOdds odds
                && totals.equals(odds.totals)
                && blackjack == odds.blackjack
                && charlie == odds.charlie
                && bust == odds.bust;
    }

    @Override
    public int hashCode() {
        return Objects.hash(totals, blackjack, bust);
    }

    /** {@return the chances, for people to read} */
    @Override
    public String toString() {
        return totals() + ", blackjack " + blackjack() + (charlie > 0 ? ", charlie " + charlie : "") + ", bust "
                + bust();
    }
}
