package io.blackjack.cli;

import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.table.Event;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;

/** Says who won, with both totals and the reason. */
final class Verdicts {
    private Verdicts() {}

    /** Nothing until the round is finished. */
    static List<String> ofHands(TableView view, Style style) {
        List<String> lines = new ArrayList<>();
        for (SeatView seat : view.seats()) {
            for (int index = 0; index < seat.hands().size(); index++) {
                HandView hand = seat.hands().get(index);
                String which = seat.hands().size() > 1 ? "Hand " + (index + 1) + ". " : "";
                hand.reason()
                        .ifPresent(reason -> lines.add(which + winner(seat.player(), hand, style) + ": "
                                + why(
                                        reason,
                                        seat.player(),
                                        hand,
                                        view.dealer().score().total()) + "."));
            }
        }
        return lines;
    }

    /** What follows the hands: how insurance came out, all about those who have left, and the sum of several stakes. */
    static List<String> ofEvents(List<Event> events, TableView view) {
        List<String> lines = new ArrayList<>();
        for (Event event : events) {
            String player = event.player().orElse("");
            if (event.kind() == Event.Kind.INSURANCE_SETTLED) {
                lines.add(player + "'s insurance " + result(event) + ".");
            } else if (event.kind() == Event.Kind.HAND_SETTLED
                    && view.seat(player).isEmpty()) {
                lines.add(player + "'s hand " + result(event) + ".");
            } else if (event.kind() == Event.Kind.LEFT) {
                lines.add(player + " leaves"
                        + (view.rules().hasBets()
                                ? " with " + Words.chips(event.chips().negated())
                                : "") + ".");
            }
        }
        if (events.stream().anyMatch(event -> event.kind() == Event.Kind.HAND_SETTLED)
                && view.rules().hasBets()) {
            view.seats().stream()
                    .filter(seat -> seat.hands().size() > 1 || seat.insurance().isPositive())
                    .forEach(seat -> lines.add(
                            "In all, " + seat.player() + " " + result(seat.net().orElseThrow()) + "."));
        }
        return lines;
    }

    private static String result(Event settled) {
        Chips net = settled.net().orElseThrow();
        return settled.reason()
                .map(reason -> reason.outcome() + "s" + amount(net))
                .orElseGet(() -> result(net));
    }

    private static String result(Chips net) {
        return (net.isZero() ? "breaks even" : net.isPositive() ? "wins" : "loses") + amount(net);
    }

    private static String winner(String player, HandView hand, Style style) {
        String amount = amount(hand.net().orElseThrow());
        return switch (hand.outcome().orElseThrow()) {
            case WIN -> style.paint(Style.Colour.GREEN, player + " wins" + amount);
            case LOSE -> style.paint(Style.Colour.RED, "The dealer wins" + amount);
            case DRAW -> style.paint(Style.Colour.YELLOW, "A draw");
        };
    }

    private static String why(Reason reason, String player, HandView hand, int dealer) {
        int total = hand.score().total();
        return switch (reason) {
            case HIGHER_TOTAL -> total + " is higher than the dealer's " + dealer;
            case LOWER_TOTAL -> dealer + " is higher than " + player + "'s " + total;
            case EQUAL_TOTAL -> player + " and the dealer both have " + total;
            case PLAYER_BUST -> player + " busts with " + total + ", against " + dealer;
            case DEALER_BUST -> "the dealer busts with " + dealer + ", against " + total;
            case PLAYER_BLACKJACK -> "blackjack, " + total + " against the dealer's " + dealer;
            case DEALER_BLACKJACK -> "blackjack, " + dealer + " against " + player + "'s " + total;
            case BOTH_BLACKJACK -> player + " and the dealer both have " + total + ", a blackjack";
            case CHARLIE ->
                hand.cards().size() + " cards without busting, " + total + " against the dealer's " + dealer;
            case SURRENDER -> player + " surrenders " + total + ", against " + dealer;
            case VOID -> player + "'s hand is void";
        };
    }

    private static String amount(Chips net) {
        return net.isZero() ? "" : " " + (net.isNegative() ? net.negated() : net);
    }
}
