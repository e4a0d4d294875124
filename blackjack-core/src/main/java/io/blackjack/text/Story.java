package io.blackjack.text;

import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.table.Event;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.HandView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Tells a list of events more briefly than one by one. It leaves out what goes without saying, and has a sentence of
 * its own for each run of events that belong together, such as a hit and its card.
 */
final class Story {
    /** The stakes are told when they are named, and the other settlements with the seat's last hand. */
    private static final Set<Kind> UNTOLD = EnumSet.of(
            Kind.BET_STAKED, Kind.SIDE_BET_STAKED, Kind.HOLE_CARD_DEALT, Kind.INSURANCE_SETTLED, Kind.SIDE_BET_SETTLED);

    private final Wording wording;

    /** The events that are still to be told. */
    private final Deque<Event> events = new ArrayDeque<>();

    private Story(Wording wording) {
        this.wording = wording;
    }

    static List<String> of(List<Event> events, Wording wording) {
        Story story = new Story(wording);
        Set<List<?>> forcedEnds = new HashSet<>();
        for (Event event : events) {
            boolean isRepeated = endsForThePlayer(event)
                    && !forcedEnds.add(List.of(event.player(), event.action(), event.forcedBy()));
            if (!goesWithoutSaying(event) && !isRepeated) {
                story.events.add(event);
            }
            if (event.kind() == Kind.HAND_SETTLED) {
                forcedEnds.clear();
            }
        }
        List<String> lines = new ArrayList<>();
        while (!story.events.isEmpty()) {
            lines.add(story.tellNext());
        }
        return List.copyOf(lines);
    }

    /** A hand's first card is told with its second. */
    private static boolean goesWithoutSaying(Event event) {
        return UNTOLD.contains(event.kind())
                || (isPlayerCard(event) && EventSentences.handOf(event).cards().size() == 1);
    }

    /** The table stands or declines on all of a player's hands, which is told once. */
    private static boolean endsForThePlayer(Event event) {
        return event.forcedBy().isPresent() && event.action().get() != Action.HIT;
    }

    private String tellNext() {
        Event event = events.remove();
        return switch (event.kind()) {
            case HAND_SETTLED ->
                Results.after(event, wording).ofHandAndRest(event.hand().getAsInt());
            case SHUFFLED -> shuffle(event);
            case HOLE_CARD_TURNED -> holeCard(event);
            case ACTION_TAKEN -> action(event);
            case CARD_DEALT -> isPlayerCard(event) ? playerCard(event) : dealerCard(event);
            default -> EventSentences.of(event, wording);
        };
    }

    private String shuffle(Event shuffled) {
        return takeIf(next -> isDealerCard(next) && EventSentences.isUpCard(next))
                .map(upCard -> wording.words().text("story.shuffled-and-shows", Map.of("card", cardOf(upCard))))
                .orElseGet(() -> EventSentences.of(shuffled, wording));
    }

    private String holeCard(Event turned) {
        List<String> cards = new ArrayList<>(List.of(cardOf(turned)));
        takeIf(next -> next.kind() == Kind.HOLE_CARD_TURNED).map(this::cardOf).ifPresent(cards::add);
        String shown = String.join(" ", cards);
        return takeIf(Story::isDealerCard)
                .map(drawn -> wording.words()
                        .text("story.turned-and-draws", Map.of("card", shown, "cards", dealerDraws(drawn))))
                .orElseGet(() -> wording.words().text("event.hole-card-turned", Map.of("card", shown)));
    }

    private String dealerCard(Event card) {
        return EventSentences.isUpCard(card)
                ? EventSentences.of(card, wording)
                : wording.words().text("event.dealer-draws", Map.of("cards", dealerDraws(card)));
    }

    /** Lists a card that the dealer drew, and all that follow it. */
    private String dealerDraws(Event first) {
        List<String> cards = new ArrayList<>();
        for (Optional<Event> drawn = Optional.of(first); drawn.isPresent(); drawn = takeIf(Story::isDealerCard)) {
            cards.add(cardOf(drawn.get()));
        }
        return wording.words().allOf(cards);
    }

    private String action(Event taken) {
        Action action = taken.action().get();
        Optional<Event> drawn = (action == Action.HIT || action == Action.DOUBLE)
                        && !taken.forcedBy().isPresent()
                ? takeIf(next -> isPlayerCard(next)
                        && next.player().equals(taken.player())
                        && next.hand().equals(taken.hand()))
                : Optional.empty();
        if (!drawn.isPresent()) {
            return EventSentences.of(taken, wording);
        }
        String key = "story." + action + (EventSentences.hasSeveralHands(taken) ? "-on-hand" : "");
        Map<String, ?> values =
                Map.of("card", cardOf(drawn.get()), "hand", taken.hand().getAsInt() + 1);
        String sentence = wording.about(taken.player().get(), key, values);
        return withAnyBust(EventSentences.withAnyFreeStake(sentence, taken, wording.words()), drawn.get());
    }

    private String playerCard(Event card) {
        HandView hand = EventSentences.handOf(card);
        if (!EventSentences.isAsDealt(hand)) {
            return withAnyBust(EventSentences.of(card, wording), card);
        }
        String cards = String.join(" ", Lists.map(hand.cards(), wording::card));
        Map<String, ?> values = Map.of(
                "cards",
                cards,
                "total",
                wording.total(hand),
                "hand",
                card.hand().getAsInt() + 1);
        String key = EventSentences.hasSeveralHands(card) ? "story.dealt-to-hand" : "story.dealt";
        return withAnyBust(wording.about(card.player().get(), key, values), card);
    }

    private String withAnyBust(String sentence, Event card) {
        return card.total().get().isBust()
                ? sentence + " " + wording.about(card.player().get(), "hand.bust")
                : sentence;
    }

    /** Takes the next event if it belongs to the sentence being told. */
    private Optional<Event> takeIf(Predicate<Event> belongs) {
        return !events.isEmpty() && belongs.test(events.element()) ? Optional.of(events.remove()) : Optional.empty();
    }

    private String cardOf(Event event) {
        return EventSentences.cardOf(event, wording);
    }

    private static boolean isPlayerCard(Event event) {
        return event.kind() == Kind.CARD_DEALT && event.player().isPresent();
    }

    private static boolean isDealerCard(Event event) {
        return event.kind() == Kind.CARD_DEALT && !event.player().isPresent();
    }
}
