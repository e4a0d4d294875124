package io.blackjack.table.save;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.Payouts;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import io.blackjack.table.game.BetLimits;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.NextBets;
import io.blackjack.table.game.Seating;
import java.util.List;
import java.util.Map;

/** The part of the {@link Audit} that looks at one seat's chips, bets and insurance. */
final class StakesAudit {
    /** No spot wins more than this many times the table's maximum bet, whatever its bonuses and side bets pay. */
    private static final double MOST_BETS_WON = 200_000;

    private final SavedSeat seat;
    private final DealerState dealer;
    private final Rules rules;

    private StakesAudit(SavedSeat seat, DealerState dealer) {
        this.seat = seat;
        this.dealer = dealer;
        this.rules = dealer.rules();
    }

    static boolean passes(SavedSeat seat, DealerState dealer) {
        StakesAudit audit = new StakesAudit(seat, dealer);
        return audit.chipsArePossible()
                && audit.nextBetsArePossible()
                && audit.absenceIsPossible()
                && audit.roundIsPossible();
    }

    /** A seat may have had the most chips when it bet, bought as many again once they were staked, and then won. */
    private boolean chipsArePossible() {
        double mostWon = MOST_BETS_WON * rules.spots() * rules.maxBet().toHundredths();
        return seat.chips().toHundredths() <= (rules.hasBets() ? 2.0 * Seating.MOST_CHIPS.toHundredths() + mostWon : 0);
    }

    private boolean nextBetsArePossible() {
        NextBets next = seat.nextBets();
        boolean hadABet = seat.spots().get(0).bet().isPositive()
                || seat.absence().lastBets().hasBet();
        return (!next.withdrawn() || (!next.hasBet() && hadABet)) && tableTakes(next);
    }

    private boolean absenceIsPossible() {
        NextBets last = seat.absence().lastBets();
        return !(seat.absence().away() && seat.nextBets().hasBet())
                && (last.equals(NextBets.NONE) || (last.hasBet() && !seat.isDealtIn()))
                && tableTakes(last);
    }

    private boolean tableTakes(NextBets bets) {
        return bets.amounts().size() <= rules.spots()
                && bets.amounts().stream().allMatch(amount -> amount.isPositive() && BetLimits.isBet(rules, amount))
                && tableTakes(bets.sideBets());
    }

    private boolean roundIsPossible() {
        if (!seat.isDealtIn()) {
            return seat.spots().equals(List.of(SavedSpot.EMPTY)) && !seat.leaving();
        }
        return seat.spots().size() <= rules.spots()
                && seat.spots().stream().allMatch(this::spotIsPossible)
                && (dealer.phase().isInRound() || !seat.leaving());
    }

    /** Every spot of a seat has the same side bets. */
    private boolean spotIsPossible(SavedSpot spot) {
        return !spot.hands().isEmpty()
                && BetLimits.isBet(rules, spot.bet())
                && spot.sideBets().equals(seat.spots().get(0).sideBets())
                && tableTakes(spot.sideBets())
                && !spot.sideBets().containsValue(Chips.ZERO)
                && insuranceIsPossible(spot);
    }

    private boolean tableTakes(Map<String, Chips> sideBets) {
        return rules.sideBets().keySet().containsAll(sideBets.keySet())
                && sideBets.values().stream().allMatch(amount -> BetLimits.isSideBet(rules, amount));
    }

    private boolean insuranceIsPossible(SavedSpot spot) {
        boolean offered = Dealer.offersInsurance(rules, dealer.upCard());
        return switch (spot.insurance()) {
            case NONE -> true;
            case OFFERED -> offered && dealer.phase() == Phase.INSURANCE;
            case TAKEN -> offered && Payouts.insuranceStake(rules, spot.bet()).isPositive();
        };
    }
}
