package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells one event in one sentence. */
final class EventSentences {
    private EventSentences() {}

    static String of(Event event, Wording wording) {
        Messages words = wording.words();
        String player = event.player().orElse("");
        Chips moved = event.chips().isNegative() ? event.chips().negated() : event.chips();
        Map<String, Object> values =
                new HashMap<>(Map.of("amount", event.amount().orElse(moved)));
        event.sideBet().ifPresent(sideBet -> values.put("sideBet", wording.sideBet(sideBet)));
        return switch (event.kind()) {
            case JOINED -> wording.about(player, moved.isZero() ? "event.joined" : "event.joined-with-chips", values);
            case LEFT -> wording.about(player, moved.isZero() ? "event.left" : "event.left-with-chips", values);
            case BET_PLACED -> betPlaced(event.seat().get(), wording);
            case LEAVING,
                    WENT_AWAY,
                    CAME_BACK,
                    CHIPS_ADDED,
                    CHIPS_REMOVED,
                    BET_WITHDRAWN,
                    BET_STAKED,
                    SIDE_BET_PLACED,
                    SIDE_BET_WITHDRAWN,
                    SIDE_BET_STAKED -> wording.about(player, "event." + event.kind(), values);
            case SHUFFLED, HOLE_CARD_DEALT, PEEKED, ROUND_VOIDED -> words.text("event." + event.kind());
            case HOLE_CARD_TURNED -> words.text("event.hole-card-turned", Map.of("card", cardOf(event, wording)));
            case CARD_DEALT -> event.player().isPresent() ? playerCard(event, wording) : dealerCard(event, wording);
            case ACTION_TAKEN -> withAnyFreeStake(wording.about(player, keyOfAction(event)), event, words);
            case HAND_SETTLED ->
                Results.after(event, wording).ofHand(event.hand().getAsInt());
            case INSURANCE_SETTLED ->
                Results.after(event, wording).ofInsurance(event.net().get());
            case SIDE_BET_SETTLED ->
                Results.after(event, wording).ofSideBet(event.sideBet().get());
        };
    }

    static String cardOf(Event event, Wording wording) {
        return wording.card(event.card().get());
    }

    /** Returns the player's hand that an event concerns, as it was just after the event. */
    static HandView handOf(Event event) {
        return event.seat().get().hands().get(event.hand().getAsInt());
    }

    /** Returns whether a hand has only cards of the first deal. */
    static boolean isAsDealt(HandView hand) {
        return !hand.isSplit() && hand.cards().size() <= 2;
    }

    /** Returns whether the event's seat has split or plays several spots, so that a sentence must name the hand. */
    static boolean hasSeveralHands(Event event) {
        return event.seat().get().hands().size() > 1;
    }

    /** Adds to the sentence for an action what the house staked, if it was a double or a split that cost nothing. */
    static String withAnyFreeStake(String sentence, Event taken, Messages words) {
        Action action = taken.action().get();
        boolean wasFree = (action == Action.DOUBLE || action == Action.SPLIT)
                && taken.chips().isZero()
                && taken.seat().get().bet().isPositive();
        return wasFree ? sentence + " " + words.text("event.free-stake") : sentence;
    }

    private static String keyOfAction(Event taken) {
        return "event." + taken.action().get()
                + taken.forcedBy().map(cause -> "-on-" + cause).orElse("");
    }

    private static String betPlaced(SeatView seat, Wording wording) {
        List<String> amounts = Lists.map(seat.nextBets(), wording.words()::number);
        return wording.about(
                seat.player(),
                amounts.size() > 1 ? "event.bets-placed" : "event.bet-placed",
                Map.of("amount", seat.nextBet(), "amounts", wording.words().allOf(amounts)));
    }

    private static String playerCard(Event event, Wording wording) {
        HandView hand = handOf(event);
        String key = (isAsDealt(hand) ? "event.card-dealt" : "event.card-drawn")
                + (hasSeveralHands(event) ? "-to-hand" : "");
        return wording.about(
                event.player().get(),
                key,
                Map.of("card", cardOf(event, wording), "hand", event.hand().getAsInt() + 1));
    }

    /** Returns whether the dealer's card of an event is one that the deal lays face up. */
    static boolean isUpCard(Event event) {
        return event.dealer().cards().size() <= event.dealer().rules().upCards();
    }

    private static String dealerCard(Event event, Wording wording) {
        String card = cardOf(event, wording);
        return isUpCard(event)
                ? wording.words().text("event.dealer-shows", Map.of("card", card))
                : wording.words().text("event.dealer-draws", Map.of("cards", card));
    }
}
