package io.blackjack.cli;

import io.blackjack.table.Event;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;

/** Tells what a change caused, up to the settlement: a sentence for each run of events with one subject. */
final class Narration {
    private static final String DEALER = "The dealer";

    private Narration() {}

    /** The cards of a deal are left to the table that is shown next. */
    static List<String> of(List<Event> events, TableView view, boolean dealt, Style style) {
        List<String> sentences = new ArrayList<>();
        List<String> deeds = new ArrayList<>();
        String subject = DEALER;
        for (Event event : events) {
            String deed = dealt && event.card().isPresent() ? "" : deed(event, view, style);
            if (!deed.isEmpty()) {
                String doer = event.player().orElse(DEALER);
                if (!doer.equals(subject)) {
                    close(subject, deeds, sentences);
                    subject = doer;
                }
                deeds.add(deed);
            }
        }
        close(subject, deeds, sentences);
        return sentences;
    }

    private static void close(String subject, List<String> deeds, List<String> sentences) {
        if (!deeds.isEmpty()) {
            sentences.add(subject + " " + Words.list(deeds, "and") + ".");
            deeds.clear();
        }
    }

    /** Empty for an event that is not worth telling here. */
    private static String deed(Event event, TableView view, Style style) {
        return switch (event.kind()) {
            case JOINED -> "sits down" + (view.rules().hasBets() ? " with " + Words.chips(event.chips()) : "");
            case LEAVING -> "will leave after this round";
            case CHIPS_ADDED -> "buys " + Words.chips(event.chips());
            case BET_PLACED ->
                view.seat(event.player().orElseThrow())
                        .map(seat -> "bets " + seat.nextBet() + " on the next round")
                        .orElse("");
            case BET_WITHDRAWN -> "sits out";
            case SHUFFLED -> view.rules().penetration() > 0 ? "shuffles" : "";
            case PEEKED -> "has no blackjack";
            case HOLE_CARD_TURNED -> "turns over " + style.card(event.card().orElseThrow());
            case CARD_DEALT -> "draws " + style.card(event.card().orElseThrow()) + whichHand(event, view);
            case ACTION_TAKEN -> event.action().orElseThrow() + "s";
            case ROUND_VOIDED -> "runs out of cards";
            default -> "";
        };
    }

    private static String whichHand(Event event, TableView view) {
        boolean split = event.player()
                .flatMap(view::seat)
                .filter(seat -> seat.hands().size() > 1)
                .isPresent();
        return split ? " to hand " + (event.hand().orElseThrow() + 1) : "";
    }
}
