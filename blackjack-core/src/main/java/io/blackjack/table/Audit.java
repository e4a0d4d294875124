package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.PlayerNames;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Seat.Insurance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Refuses a restored state with cards, stakes or turns that play cannot produce, whatever its checksum says. */
final class Audit {
    private final State state;
    private final Rules rules;
    private final boolean inRound;

    private Audit(State state) {
        this.state = state;
        this.rules = state.rules();
        this.inRound = state.phase().isInRound();
    }

    /** Each step relies on those before it. */
    static void check(State state) {
        Audit audit = new Audit(state);
        require(audit.countersFit(), "its counters contradict each other");
        require(audit.namesFit(), "its players cannot all be seated");
        require(audit.cardsWereDealt(), "the cards on the table are not those dealt from its shoe");
        require(audit.dealerFits(), "the dealer's hand breaks its rules");
        for (Seat seat : state.seats()) {
            require(audit.moneyFits(seat), "a seat's chips or stakes break its rules");
            require(audit.handsFit(seat), "a hand breaks its rules");
        }
        require(audit.awaitsTheRightDecision(), "it is not waiting for a decision that the round could reach");
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Envelope.damaged(otherwise);
        }
    }

    private boolean countersFit() {
        return (state.phase() == Phase.BETTING) == (state.round() == 0)
                && (state.phase() == Phase.BETTING) == (state.dealt() == 0)
                && state.round() <= state.version()
                && state.turnId() <= state.version()
                && inRound == (state.turnId() > 0)
                && (!state.scene().voided() || state.phase() == Phase.FINISHED);
    }

    private boolean namesFit() {
        List<Seat> seats = state.seats();
        for (int index = 0; index < seats.size(); index++) {
            Seat seat = seats.get(index);
            if (seat.place() > rules.seats()
                    || (index > 0 && seat.place() <= seats.get(index - 1).place())
                    || PlayerNames.find(seats.subList(0, index), Seat::player, seat.player()) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** In a round they are the last cards dealt. After it, players may have left with some of those. */
    private boolean cardsWereDealt() {
        List<Card> onTable = state.cardsOnTable();
        int dealt = state.dealt();
        int from = inRound ? Math.max(0, dealt - onTable.size()) : 0;
        List<Card> candidates = new ArrayList<>(state.shoe().cards(from, dealt));
        return onTable.stream().allMatch(candidates::remove);
    }

    private boolean dealerFits() {
        Hand dealer = state.dealer();
        int atTheDeal = rules.hasHoleCard() ? 2 : 1;
        return switch (state.phase()) {
            case BETTING -> state.seats().stream().noneMatch(Seat::hasHands);
            case INSURANCE -> dealer.size() == atTheDeal;
            case PLAYING -> dealer.size() == atTheDeal && !dealer.isBlackjack(rules);
            case FINISHED -> dealer.size() >= (state.scene().voided() ? atTheDeal : 2) && dealerHadToDraw();
        };
    }

    private boolean dealerHadToDraw() {
        for (int size = 2; size < state.dealer().size(); size++) {
            if (!Dealer.draws(rules, before(state.dealer(), size))) {
                return false;
            }
        }
        return true;
    }

    private boolean moneyFits(Seat seat) {
        // No seat bets with more than the most, and no round wins more than a few times the highest odds.
        double most = rules.hasBets()
                ? 2.0 * Seating.MOST_CHIPS.toHundredths() + 2e5 * rules.maxBet().toHundredths()
                : 0;
        if (seat.chips().toHundredths() > most || !nextBetFits(seat) || !sidesFit(seat)) {
            return false;
        }
        if (!seat.hasHands()) {
            return seat.bet().isZero() && seat.insurance() == Insurance.NONE && !seat.leaving();
        }
        return Betting.isBet(rules, seat.bet()) && insuranceFits(seat) && (inRound || !seat.leaving());
    }

    private boolean sidesFit(Seat seat) {
        Map<String, Chips> staked = seat.staked().sides();
        return Stream.of(seat.next().sides(), staked)
                        .flatMap(sides -> sides.entrySet().stream())
                        .allMatch(side -> rules.sideBets().containsKey(side.getKey())
                                && Betting.isSideBet(rules, side.getValue()))
                && !staked.containsValue(Chips.ZERO)
                && (staked.isEmpty() || seat.hasHands());
    }

    private boolean nextBetFits(Seat seat) {
        Bets next = seat.next();
        return next.withdrawn()
                ? next.main().isZero() && seat.bet().isPositive()
                : next.main().isZero() || Betting.isBet(rules, next.main());
    }

    private boolean insuranceFits(Seat seat) {
        boolean offered = Dealer.offersInsurance(rules, state.dealer().first());
        return switch (seat.insurance()) {
            case NONE -> true;
            case OFFERED -> offered && state.phase() == Phase.INSURANCE;
            case TAKEN ->
                offered && Payouts.cost(rules, Action.INSURE, seat.bet()).isPositive();
        };
    }

    private boolean handsFit(Seat seat) {
        List<Hand> hands = seat.hands();
        if (!hands.stream().allMatch(this::wasPlayedByTheRules) || !splitsFit(seat)) {
            return false;
        }
        for (int count = 1; count < hands.size(); count++) {
            Hand pair = Hand.of(
                    rules, List.of(hands.get(0).first(), hands.get(count).first()), false);
            if (!pair.isPair(rules) || count >= rules.maxHands()) {
                return false;
            }
        }
        return hands.size() <= 2 || rules.allowsResplitAces() || !hands.stream().allMatch(Hand::isSplitAce);
    }

    /** Hands are played in order, and none is split before it exists or after its turn. */
    private static boolean splitsFit(Seat seat) {
        List<Integer> splits = seat.splits();
        for (int count = 0; count < splits.size(); count++) {
            int hand = splits.get(count);
            if (hand > count
                    || hand < (count == 0 ? 0 : splits.get(count - 1))
                    || (seat.openHand() >= 0 && hand > seat.openHand())) {
                return false;
            }
        }
        return splits.size() == Math.max(0, seat.hands().size() - 1);
    }

    private boolean wasPlayedByTheRules(Hand hand) {
        if (hand.size() < 2) {
            return hand.size() == 1
                    && hand.split()
                    && (hand.status() == Status.OPEN || (state.scene().voided() && hand.status() == Status.ENDED));
        }
        return switch (hand.status()) {
            case SURRENDERED -> hand.size() == 2 && allowed(hand, 2, Action.SURRENDER);
            case DOUBLED ->
                doubledOn(hand, hand.size() - 1) || (state.scene().voided() && doubledOn(hand, hand.size()));
            case RESCUABLE, RESCUED ->
                doubledOn(hand, hand.size() - 1)
                        && !spot(before(hand, hand.size()).doubled(rules)).isOver();
            case OPEN, ENDED -> hitsWereAllowed(hand, hand.size());
        };
    }

    private boolean doubledOn(Hand hand, int size) {
        return size >= 2 && hitsWereAllowed(hand, size) && allowed(hand, size, Action.DOUBLE);
    }

    private boolean hitsWereAllowed(Hand hand, int upTo) {
        for (int size = 2; size < upTo; size++) {
            if (!allowed(hand, size, Action.HIT)) {
                return false;
            }
        }
        return true;
    }

    private boolean allowed(Hand hand, int size, Action action) {
        return spot(before(hand, size)).allows(action);
    }

    private HandOptions spot(Hand hand) {
        return HandOptions.ignoringChips(rules, hand, state.dealer().first(), 1);
    }

    private Hand before(Hand hand, int size) {
        return Hand.of(rules, hand.cards().subList(0, size), hand.split());
    }

    private boolean awaitsTheRightDecision() {
        boolean reached = state.phase() != Phase.INSURANCE;
        for (Seat seat : state.seats()) {
            for (Hand hand : seat.hands()) {
                boolean untouched = hand.isOpen() && hand.size() == (hand.split() ? 1 : 2);
                if ((!reached && !untouched) || (hand.isOpen() && !inRound)) {
                    return false;
                }
                reached &= !hand.isOpen();
            }
            if (state.phase() == Phase.INSURANCE && seat.hands().size() > 1) {
                return false;
            }
        }
        // A table is only ever saved with nothing left for the dealer to do.
        Draft draft = new Draft(state);
        new Round(draft).advance();
        return draft.phase() == state.phase() && draft.seats.equals(state.seats());
    }
}
