package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Result;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.seats.Insurance;
import java.util.List;
import java.util.Optional;

/** Ends a round: works out the results, pays every seat, and lets go of the players who are leaving. */
final class Settlement {
    private Settlement() {}

    /**
     * Returns a spot with the result of each of its stakes. They are worked out once and kept, so that a program's own
     * payout rule cannot say one thing to the chips and another to the view. A dealer's blackjack or a void round may
     * have left an offer of insurance or a hand open, and those are closed.
     */
    private static Spot settled(DealerState dealer, Spot spot) {
        List<StakedHand> hands = Lists.generate(spot.hands().size(), index -> settledHand(dealer, spot, index));
        Insurance insurance = spot.insurance().isOffered() ? Insurance.NONE : spot.insurance();
        List<SideStake> sideBets = List.of();
        for (SideStake sideBet : spot.sideBets()) {
            sideBets = Lists.plus(sideBets, settledSideBet(dealer, spot.dealtCards(), sideBet));
        }
        return new Spot(spot.bet(), insurance, sideBets, spot.dealtCards(), hands, spot.decisions());
    }

    /** Makes the round void, so that every stake comes back. */
    static void callOff(Draft draft) {
        draft.setDealer(draft.dealer().calledOff());
        draft.record(Kind.ROUND_VOIDED);
        draft.turnHoleCards();
        settle(draft);
    }

    static void settle(Draft draft) {
        DealerState dealer = draft.dealer().withPhase(Phase.FINISHED);
        draft.setDealer(dealer);
        for (int index = 0; index < draft.seats().size(); index++) {
            List<Spot> spots = Lists.map(draft.seat(index).spots(), spot -> settled(dealer, spot));
            draft.setSeat(index, draft.seat(index).withSpots(spots));
            for (int spot = 0; spot < spots.size(); spot++) {
                pay(draft, index, spot, spots.get(spot));
            }
        }
        draft.noteRoundSettled();
        int index = 0;
        while (index < draft.seats().size()) {
            if (draft.seat(index).leaving()) {
                Seating.unseat(draft, index);
            } else {
                index++;
            }
        }
    }

    private static StakedHand settledHand(DealerState dealer, Spot spot, int index) {
        StakedHand staked = spot.hands().get(index);
        Hand hand = staked.hand().isOpen() ? staked.hand().ended() : staked.hand();
        Result result = dealer.voided() ? Result.VOID : Payouts.settle(dealer.rules(), hand, index == 0, dealer.hand());
        return new StakedHand(hand, staked.stake(), staked.free(), Optional.of(result));
    }

    private static SideStake settledSideBet(DealerState dealer, List<Card> dealtCards, SideStake sideBet) {
        if (dealer.voided()) {
            return sideBet.settled(Optional.empty(), Chips.ZERO);
        }
        Rules rules = dealer.rules();
        Optional<SideBet.Line> line = OwnRuleCalls.settle(
                rules, sideBet.name(), dealtCards, dealer.hand().first(), dealer.showsBlackjack());
        Chips net = Payouts.net(rules, Payouts.sideBet(line), sideBet.stake());
        return sideBet.settled(line.map(SideBet.Line::name), net);
    }

    /** Pays a settled spot: first its insurance, then its side bets, and then its hands. */
    private static void pay(Draft draft, int seat, int spotIndex, Spot spot) {
        if (spot.insurance().isTaken()) {
            Chips stake = spot.insurance().stake();
            draft.recordInsuranceSettled(seat, stake, draft.dealer().insuranceNet(stake));
        }
        for (SideStake sideBet : spot.sideBets()) {
            draft.recordSideBet(
                    Kind.SIDE_BET_SETTLED,
                    seat,
                    sideBet,
                    sideBet.stake().plus(sideBet.net().get()));
        }
        for (int index = 0; index < spot.hands().size(); index++) {
            StakedHand hand = spot.hands().get(index);
            draft.recordHandSettled(
                    new Position(seat, spotIndex, index),
                    hand.stake(),
                    hand.net(draft.rules()).get());
        }
    }
}
