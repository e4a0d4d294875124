package io.blackjack.text;

import io.blackjack.cards.Card;
import io.blackjack.internal.English;
import io.blackjack.internal.ScreenText;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.HandView;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** How a narrator writes the things that an embedder may want written otherwise. */
record Voice(
        Optional<UnaryOperator<String>> names,
        UnaryOperator<String> quoting,
        Function<Card, String> cards,
        Function<Action, String> actions) {

    /** Without display names, a name is users' text like any other. */
    String name(String player) {
        return names.map(display -> display.apply(player)).orElseGet(() -> quoting.apply(ScreenText.printable(player)));
    }

    String card(Card card) {
        return cards.apply(card);
    }

    String action(Action action) {
        return actions.apply(action);
    }

    static String total(HandView hand) {
        return hand.isBlackjack() ? "a blackjack" : hand.score().toString();
    }

    static String chips(Chips amount) {
        return English.count(amount, "chip");
    }
}
