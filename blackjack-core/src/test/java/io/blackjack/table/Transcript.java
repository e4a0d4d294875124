package io.blackjack.table;

import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.stream.Collectors;

/** Plays a table on in a fixed way, and writes down only what no later release may change. */
final class Transcript {
    private static final List<Action> PREFERRED = List.of(Action.INSURE, Action.SPLIT, Action.DOUBLE, Action.HIT);

    private Transcript() {}

    /** Goes on for twelve rounds, which takes the one-deck tables through a shuffle. */
    static String of(Table from) {
        Table table = from;
        StringBuilder text = new StringBuilder("restored: " + line(table.view()));
        while (table.view().round() < from.view().round() + 12) {
            TableView view = table.view();
            if (view.phase().isInRound()) {
                Turn turn = view.turn().orElseThrow();
                Action action = PREFERRED.stream()
                        .filter(view.actions()::contains)
                        .filter(choice ->
                                choice == Action.INSURE || turn.hand().score().total() < 17)
                        .filter(choice -> turn.hand().cards().size() < 6)
                        .findFirst()
                        .orElse(Action.STAND);
                table = table.play(turn.player(), action);
                text.append(action);
            } else {
                boolean betsAreDown =
                        view.seats().stream().anyMatch(seat -> seat.nextBet().isPositive());
                table = (betsAreDown || !view.rules().hasBets() ? table : table.betAll(Chips.of(5))).deal();
                text.append("deal");
            }
            text.append(": ").append(line(table.view()));
        }
        return text.toString();
    }

    private static String line(TableView view) {
        return "v" + view.version() + " " + view.phase() + " "
                + Cards.format(view.dealer().cards())
                + view.seats().stream().map(Transcript::seat).collect(Collectors.joining()) + "\n";
    }

    private static String seat(SeatView seat) {
        return " | " + seat.player() + " " + seat.chips() + " " + seat.nextBet() + " " + seat.insurance()
                + seat.hands().stream()
                        .map(hand -> " [" + Cards.format(hand.cards()) + " " + hand.bet()
                                + hand.reason().map(reason -> " " + reason).orElse("") + "]")
                        .collect(Collectors.joining());
    }
}
