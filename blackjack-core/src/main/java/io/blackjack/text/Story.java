package io.blackjack.text;

import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Chips;
import io.blackjack.scoring.Score;
import io.blackjack.table.Event;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.HandView;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells events, once. A run of deeds by one player on one hand, or by the dealer, makes one sentence. */
final class Story {
    private static final Set<Kind> UNTOLD = EnumSet.of(
            Kind.BET_STAKED, Kind.SIDE_BET_STAKED, Kind.HOLE_CARD_DEALT, Kind.INSURANCE_SETTLED, Kind.SIDE_BET_SETTLED);

    private final Voice voice;
    private final List<String> sentences = new ArrayList<>();
    private final List<String> deeds = new ArrayList<>();
    private @Nullable Event last;

    Story(Voice voice) {
        this.voice = voice;
    }

    String of(Event event) {
        return switch (event.kind()) {
            case HAND_SETTLED -> results(event).hand(event.hand().getAsInt());
            case INSURANCE_SETTLED -> results(event).insurance();
            case SIDE_BET_SETTLED -> results(event).side(event.sideBet().get());
            default -> subject(event) + " " + deed(event) + ".";
        };
    }

    List<String> of(List<Event> events) {
        for (Event event : events) {
            if (event.kind() == Kind.HAND_SETTLED) {
                close();
                sentences.add(results(event).whole(event.hand().getAsInt()));
            } else if (!goesWithoutSaying(event)) {
                add(event);
            }
        }
        close();
        return List.copyOf(sentences);
    }

    /** A hand's first card is told with its second, and the other stakes with the hands. */
    private static boolean goesWithoutSaying(Event event) {
        return UNTOLD.contains(event.kind())
                || dealtHand(event).filter(hand -> hand.cards().size() == 1).isPresent();
    }

    private void add(Event event) {
        if (last != null
                && !(last.player().equals(event.player()) && last.hand().equals(event.hand()))) {
            close();
        }
        last = event;
        deeds.add(dealtHand(event)
                .map(hand -> "is dealt " + String.join(" ", ImmutableList.map(hand.cards(), voice::card)) + " ("
                        + Voice.total(hand) + ")")
                .orElseGet(() -> deed(event)));
        if (event.total().filter(Score::isBust).isPresent() && event.player().isPresent()) {
            deeds.add("busts");
        }
    }

    private void close() {
        if (last != null) {
            sentences.add(subject(last) + " " + English.list(deeds, "and") + ".");
        }
        deeds.clear();
        last = null;
    }

    private String subject(Event event) {
        return event.player().map(voice::name).orElse("The dealer");
    }

    private String deed(Event event) {
        return switch (event.kind()) {
            case JOINED -> "sits down" + with(event.chips());
            case LEAVING -> "will leave after this round";
            case LEFT -> "leaves" + with(event.chips().negated());
            case CHIPS_ADDED -> "buys " + Voice.chips(event.chips());
            case CHIPS_REMOVED -> "takes out " + Voice.chips(event.chips().negated());
            case BET_PLACED -> "bets " + event.amount().get() + " on the next round";
            case BET_WITHDRAWN -> "sits out";
            case SHUFFLED -> "shuffles";
            case BET_STAKED -> "stakes " + event.chips().negated();
            case CARD_DEALT -> card(event);
            case HOLE_CARD_DEALT -> "takes a card face down";
            case PEEKED -> "has no blackjack";
            case ACTION_TAKEN -> event.action().get() + "s";
            case HOLE_CARD_TURNED -> "turns over " + voice.card(event.card().get());
            case ROUND_VOIDED -> "calls the round off";
            case SIDE_BET_PLACED ->
                "bets " + event.amount().get() + " on " + event.sideBet().get().name();
            case SIDE_BET_WITHDRAWN ->
                "takes back the bet on " + event.sideBet().get().name();
            case SIDE_BET_STAKED ->
                "stakes " + event.chips().negated() + " on "
                        + event.sideBet().get().name();
            case INSURANCE_SETTLED, SIDE_BET_SETTLED, HAND_SETTLED ->
                throw new IllegalArgumentException("A result is nobody's deed");
        };
    }

    private String card(Event event) {
        String card = voice.card(event.card().get());
        if (!event.player().isPresent()) {
            return (event.dealer().cards().size() == 1 ? "shows " : "draws ") + card;
        }
        if (dealtHand(event).isPresent()) {
            return "is dealt " + card;
        }
        return "draws " + card
                + (hand(event).isSplit() ? " to hand " + (event.hand().getAsInt() + 1) : "");
    }

    /** Present for the two cards that a player is dealt. */
    private static Optional<HandView> dealtHand(Event event) {
        return Optional.of(event)
                .filter(card -> card.kind() == Kind.CARD_DEALT && card.player().isPresent())
                .map(Story::hand)
                .filter(hand -> !hand.isSplit() && hand.cards().size() <= 2);
    }

    private static HandView hand(Event event) {
        return event.seat().get().hands().get(event.hand().getAsInt());
    }

    private Results results(Event event) {
        return new Results(voice, event.seat().get(), event.dealer());
    }

    private static String with(Chips chips) {
        return chips.isZero() ? "" : " with " + Voice.chips(chips);
    }
}
