package io.blackjack.table.save.older;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.rules.Chips;
import io.blackjack.table.seats.Insurance;
import java.util.List;
import java.util.Map;

/**
 * How the cards lie, which is all that formats 1 to 3 tell of a round.
 *
 * @param dealerCards with any hole card
 * @param spots those of each seat that was dealt in, by its player
 */
public record Layout(String phase, boolean isVoid, List<Card> dealerCards, Map<String, List<Spot>> spots) {
    static final Layout BEFORE_THE_FIRST_DEAL = new Layout("betting", false, List.of(), Map.of());

    public record Spot(Chips bet, Map<String, Chips> sideBets, Insurance.Status insurance, List<Hand> hands) {
        static final Spot EMPTY = new Spot(Chips.ZERO, Map.of(), Insurance.Status.NONE, List.of());
    }

    /** What a replay ends with: the layout, and each player's chips. */
    public record WithChips(Layout layout, Map<String, Chips> chips) {}

    boolean isFinished() {
        return phase.equals("finished");
    }

    boolean isAtInsurance() {
        return phase.equals("insurance");
    }
}
