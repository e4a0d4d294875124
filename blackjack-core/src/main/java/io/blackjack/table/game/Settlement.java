package io.blackjack.table.game;

import io.blackjack.cards.Card;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Result;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.Phase;
import io.blackjack.table.SideStake;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Ends a round: works out the results, pays every seat, and lets go of the players who are leaving. */
public final class Settlement {
    private Settlement() {}

    /**
     * Returns a spot with the result of each of its stakes. They are worked out once and kept, so that a program's own
     * payout rule cannot say one thing to the chips and another to the view. A dealer's blackjack or a void round may
     * have left an offer of insurance or a hand open, and those are closed.
     */
    public static Spot settled(DealerState dealer, Spot spot) {
        ImmutableList<StakedHand> hands = spot.hands();
        for (int index = 0; index < hands.size(); index++) {
            hands = ImmutableList.with(hands, index, settledHand(dealer, spot, index));
        }
        Insurance insurance = spot.insurance().isOffered() ? Insurance.NONE : spot.insurance();
        return new Spot(
                spot.bet(), insurance, settledSideBets(dealer, spot), spot.dealtCards(), hands, spot.decisions());
    }

    /** Makes the round void, so that every stake comes back. */
    static void callOff(Draft draft) {
        draft.setDealer(draft.dealer().calledOff());
        draft.record(Kind.ROUND_VOIDED);
        draft.turnHoleCard();
        settle(draft);
    }

    static void settle(Draft draft) {
        DealerState dealer = draft.dealer().withPhase(Phase.FINISHED);
        draft.setDealer(dealer);
        for (int index = 0; index < draft.seats().size(); index++) {
            for (int spot = 0; spot < draft.seat(index).spots().size(); spot++) {
                Position position = new Position(index, spot, 0);
                draft.setSpot(position, settled(dealer, draft.spot(position)));
            }
            for (int spot = 0; spot < draft.seat(index).spots().size(); spot++) {
                pay(draft, index, spot);
            }
        }
        draft.noteRoundSettled();
        for (Seat seat : draft.seats()) {
            if (seat.leaving()) {
                Seating.unseat(draft, Seating.indexOf(draft.seats(), seat.player()));
            }
        }
    }

    private static StakedHand settledHand(DealerState dealer, Spot spot, int index) {
        StakedHand staked = spot.hands().get(index);
        Hand hand = staked.hand().isOpen() ? staked.hand().ended() : staked.hand();
        Result result = dealer.voided() ? Result.VOID : Payouts.settle(dealer.rules(), hand, index == 0, dealer.hand());
        return new StakedHand(hand, staked.stake(), staked.free(), Optional.of(result));
    }

    private static Map<String, SideStake> settledSideBets(DealerState dealer, Spot spot) {
        if (spot.sideBets().isEmpty()) {
            return Map.of();
        }
        Map<String, SideStake> settled = new LinkedHashMap<>(spot.sideBets());
        for (SideStake sideBet : SideStakes.inOrderOf(dealer.rules(), spot.sideBets())) {
            settled.put(sideBet.name(), settledSideBet(dealer, spot.dealtCards(), sideBet));
        }
        return settled;
    }

    private static SideStake settledSideBet(DealerState dealer, List<Card> dealtCards, SideStake sideBet) {
        if (dealer.voided()) {
            return new SideStake(sideBet.name(), sideBet.stake(), Optional.empty(), Optional.of(Chips.ZERO));
        }
        Rules rules = dealer.rules();
        Optional<SideBet.Line> line =
                OwnRuleCalls.settle(rules, sideBet.name(), dealtCards, dealer.upCard(), dealer.showsBlackjack());
        Chips net = Payouts.net(rules, Payouts.sideBet(line), sideBet.stake());
        return new SideStake(sideBet.name(), sideBet.stake(), line.map(SideBet.Line::name), Optional.of(net));
    }

    /** Pays a settled spot: first its insurance, then its side bets, and then its hands. */
    private static void pay(Draft draft, int seat, int spotIndex) {
        Spot spot = draft.seat(seat).spots().get(spotIndex);
        if (spot.insurance().isTaken()) {
            Chips stake = spot.insurance().stake();
            draft.recordInsuranceSettled(seat, stake, draft.dealer().insuranceNet(stake));
        }
        for (SideStake sideBet : SideStakes.inOrderOf(draft.rules(), spot.sideBets())) {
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
