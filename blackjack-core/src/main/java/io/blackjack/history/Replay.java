package io.blackjack.history;

import io.blackjack.cards.Card;
import io.blackjack.engine.ActionSets;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out a seat's decisions from its settled hands, by playing them through again. What the seat could afford goes
 * by its chips now, as though none had been bought or taken out since the deal.
 */
final class Replay {
    private final Rules rules;
    private final SeatView seat;
    private final Card upCard;
    private final List<DecisionRecord> decisions = new ArrayList<>();
    private Chips chips;
    private int hands = 1;

    private Replay(TableView view, SeatView seat) {
        this.rules = view.rules();
        this.seat = seat;
        upCard = view.dealer().cards().get(0);
        chips = seat.chips().minus(seat.net().get()).minus(seat.bet());
        seat.sideBets().forEach(side -> chips = chips.minus(side.stake()));
    }

    static List<DecisionRecord> decisions(TableView view, SeatView seat) {
        // Nothing tells a hand that stood from one that was called off.
        if (seat.hands().get(0).reason().get() == Reason.VOID) {
            return List.of();
        }
        Replay replay = new Replay(view, seat);
        List<Card> partners = partners(seat.hands());
        replay.insurance(partners.isEmpty() ? seat.hands().get(0).cards().get(1) : partners.get(0));
        if (!(view.rules().hasHoleCard() && view.dealer().isBlackjack())) {
            for (int index = 0; index < seat.hands().size(); index++) {
                replay.hand(index, partners);
            }
        }
        return List.copyOf(replay.decisions);
    }

    /** For each split in turn, the card that it moved to a new hand. */
    private static List<Card> partners(List<HandView> hands) {
        List<Integer> madeBy = new ArrayList<>(List.of(-1));
        for (int index = 0; index < hands.size(); index++) {
            for (int split = 0; split < hands.get(index).splits(); split++) {
                madeBy.add(index + 1, madeBy.size() - 1);
            }
        }
        return ImmutableList.generate(
                hands.size() - 1,
                split -> hands.get(madeBy.indexOf(split)).cards().get(0));
    }

    private void insurance(Card second) {
        boolean insured = seat.insurance().isPositive();
        if (insured || (Dealer.offersInsurance(rules, upCard) && Payouts.canInsure(rules, seat.bet(), chips))) {
            List<Card> dealt = List.of(seat.hands().get(0).cards().get(0), second);
            decisions.add(new DecisionRecord(
                    0, 1, dealt, false, ActionSets.INSURANCE, insured ? Action.INSURE : Action.DECLINE));
            chips = chips.minus(seat.insurance());
        }
    }

    private void hand(int index, List<Card> partners) {
        HandView hand = seat.hands().get(index);
        List<Card> cards = hand.cards();
        for (int split = 0; split < hand.splits(); split++) {
            decide(index, open(List.of(cards.get(0), partners.get(hands - 1))), Action.SPLIT);
            hands++;
        }
        for (int size = 2; size < cards.size(); size++) {
            decide(
                    index,
                    open(cards.subList(0, size)),
                    hand.isDoubled() && size == cards.size() - 1 ? Action.DOUBLE : Action.HIT);
        }
        Hand last = hand.isDoubled() ? open(cards).doubled(rules) : open(cards);
        if (hand.isSurrendered() || !spot(last).isOver()) {
            decide(index, last, hand.isSurrendered() ? Action.SURRENDER : Action.STAND);
        }
    }

    private void decide(int index, Hand hand, Action action) {
        decisions.add(new DecisionRecord(
                index, hands, hand.cards(), hand.isDoubled(), spot(hand).actions(), action));
        chips = chips.minus(Payouts.cost(rules, action, seat.bet()));
    }

    private Hand open(List<Card> cards) {
        return Hand.of(rules, cards, hands > 1);
    }

    private HandOptions spot(Hand hand) {
        return new HandOptions(rules, hand, upCard, hands, seat.bet(), chips);
    }
}
