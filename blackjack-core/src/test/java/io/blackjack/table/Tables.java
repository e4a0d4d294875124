package io.blackjack.table;

import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.stream.Stream;

/** Sets up tables so that a test reads like the round it plays. */
public final class Tables {
    public static final String ADA = "Ada";
    public static final String BO = "Bo";

    private Tables() {}

    public static Table stacked(String rules, String cards) {
        return Table.open(Rules.parse(rules), Seed.of(1), Cards.parse(cards));
    }

    /** Each player, or Ada alone, has 100 chips and has been dealt in for 10. */
    public static Table dealt(String rules, String cards, String... players) {
        Table table = stacked(rules, cards);
        for (String player : players.length == 0 ? List.of(ADA) : List.of(players)) {
            table = table.join(player, Chips.of(100));
        }
        return (table.rules().hasBets() ? table.betAll(Chips.of(10)) : table).deal();
    }

    /** Takes each action for whoever's turn it is. */
    public static Table played(Table from, String actions) {
        Table table = from;
        for (String action : actions.split(" ")) {
            table = table.play(Action.parse(action));
        }
        return table;
    }

    public static Table moved(Table from, String... moves) {
        return from.apply(Stream.of(moves).map(Move::parse).toList());
    }

    public static Turn turn(Table table) {
        return table.view().turn().orElseThrow();
    }

    public static SeatView seat(Table table, String player) {
        return table.view().seat(player).orElseThrow();
    }

    static List<String> events(Table table) {
        return table.events().stream().map(Event::toString).toList();
    }
}
