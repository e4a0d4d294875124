package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.cards.Card;
import io.blackjack.internal.ScreenText;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.HandView;
import io.blackjack.table.SideStake;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * How one narrator words things: its language, and the embedder's own labels.
 *
 * @param names the display name of each player, if the embedder has them
 * @param actions the embedder's labels for the actions, if it has any
 */
record Wording(
        Messages words,
        Optional<UnaryOperator<String>> names,
        UnaryOperator<String> quoting,
        Function<Card, String> cards,
        Optional<Function<Action, String>> actions) {

    /** Without display names, a name is users' text like any other. */
    String name(String player) {
        return names.map(display -> display.apply(player)).orElseGet(() -> quoting.apply(ScreenText.printable(player)));
    }

    /** Returns this wording with a game's own names for things. */
    Wording at(Rules rules) {
        return new Wording(rules.wordsFor(words), names, quoting, cards, actions);
    }

    String card(Card card) {
        return cards.apply(card);
    }

    String action(Action action) {
        return actions.map(label -> label.apply(action)).orElseGet(() -> words.text("action." + action));
    }

    String sideBet(SideStake sideBet) {
        return words.find("side-bet." + sideBet.name()).orElse(sideBet.name());
    }

    /** Returns what a hand counts, such as "16", "soft 17" or "a blackjack". */
    String total(HandView hand) {
        if (hand.isBlackjack()) {
            return words.text("total.blackjack");
        }
        return words.text(
                hand.score().isSoft() ? "total.soft" : "total.hard",
                Map.of("total", hand.score().total()));
    }

    /** Returns a message that has no placeholder but the player's name. */
    String about(String player, String key) {
        return about(player, key, Map.of());
    }

    /** Returns a message with the player's name and other values. */
    String about(String player, String key, Map<String, ?> values) {
        Map<String, Object> withName = new HashMap<>(values);
        withName.put("player", name(player));
        return words.text(key, withName);
    }

    /**
     * Returns a message about a profit or loss, whose key ends in {@code -won}, {@code -lost} or {@code -even}.
     *
     * @param values any others than the player and the {@code amount}, which has no sign
     */
    String aboutNet(String player, String keyStart, Chips net, Map<String, ?> values) {
        Map<String, Object> withAmount = new HashMap<>(values);
        withAmount.put("amount", net.isNegative() ? net.negated() : net);
        String sign = net.isPositive() ? "-won" : "-lost";
        return about(player, keyStart + (net.isZero() ? "-even" : sign), withAmount);
    }
}
