package io.blackjack.simulation.compiled;

import static io.blackjack.simulation.compiled.HandAutomaton.ending;

import io.blackjack.engine.Hand;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.RoundResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The settlement's part of the {@link CompiledRules}: what {@link Payouts} says of every ending of a player's hand
 * against every ending of the dealer's. The methods take the states of finished hands, and return the number of a
 * result, which is its index in {@link #results()}.
 */
final class CompiledPayouts {
    private final ValuedBet bet;
    private final List<RoundResult> results = new ArrayList<>();
    private final Map<RoundResult, Integer> numbers = new HashMap<>();

    /** These two are indexed by the player's ending and then by the dealer's. */
    private final int[][] ofFirstHand;

    private final int[][] ofLaterHand;

    /** This is indexed by the dealer's ending. */
    private final int[] ofInsurance;

    CompiledPayouts(Rules rules, ValuedBet bet, List<Hand> playerEndings, List<Hand> dealerEndings) {
        this.bet = bet;
        ofFirstHand = settleAll(rules, playerEndings, true, dealerEndings);
        ofLaterHand = settleAll(rules, playerEndings, false, dealerEndings);
        ofInsurance = dealerEndings.stream()
                .map(dealer -> new RoundResult(bet.insurance(dealer.isBlackjack(rules)), false))
                .mapToInt(this::numberOf)
                .toArray();
    }

    /** Returns every result that a single hand or an insurance bet can have. */
    List<RoundResult> results() {
        return results;
    }

    /** Settles a spot's only hand, or the first of its split hands. */
    int firstHand(int hand, int dealer) {
        return ofFirstHand[ending(hand)][ending(dealer)];
    }

    /** Settles a split hand after the first. The two differ where a blackjack takes only the original bet. */
    int laterHand(int hand, int dealer) {
        return ofLaterHand[ending(hand)][ending(dealer)];
    }

    int insurance(int dealer) {
        return ofInsurance[ending(dealer)];
    }

    private int[][] settleAll(Rules rules, List<Hand> hands, boolean first, List<Hand> dealerEndings) {
        return hands.stream()
                .map(hand -> dealerEndings.stream()
                        .map(dealer -> bet.profit(Payouts.settle(rules, hand, first, dealer), hand))
                        .mapToInt(perBet -> numberOf(new RoundResult(perBet, hand.isBlackjack(rules))))
                        .toArray())
                .toArray(int[][]::new);
    }

    private int numberOf(RoundResult result) {
        return numbers.computeIfAbsent(result, added -> {
            results.add(added);
            return results.size() - 1;
        });
    }
}
