package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Row;
import io.blackjack.table.TableView;
import java.util.Map;

/** Asks for a decision, and names one in the words of a chart. */
public final class DecisionText {
    private DecisionText() {}

    /** Returns the narrator's question for the turn in this view, with each action's shortcut in brackets. */
    public static String question(TableView view, TerminalStyle style) {
        return style.wrap(style.narrator()
                .withActions(action -> Shortcuts.offered(action, style))
                .ask(view));
    }

    /** Returns a name such as "soft 18 against 9", "pair 8 against A" or "insurance". */
    public static String name(Decision decision, Messages words) {
        if (decision.isInsurance()) {
            return words.text("console.decision.insurance");
        }
        ChartShape shape = ChartShape.of(decision.rules());
        Column column = shape.column(
                        decision.rules(), decision.upCards(), decision.cards().size())
                .orElseThrow();
        String hand = handName(decision, shape, words);
        if (column.kind() == Column.Kind.HAND_SIZE) {
            return words.text("console.decision.hand-of-size", Map.of("hand", hand, "size", column.label()));
        }
        String dealer = column.dealerTotal()
                .map(Row::of)
                .map(total -> handName(total.kind().toString(), total.label(), words))
                .orElse(column.label());
        return words.text("console.decision.hand", Map.of("hand", hand, "card", dealer));
    }

    /**
     * Returns a name such as "soft 18".
     *
     * @param kind hard, soft, free hard, free soft, pair, doubled or rescue
     * @param value the total, or the rank of a pair
     */
    static String handName(String kind, String value, Messages words) {
        return words.text("console.hand." + kind.replace(' ', '-'), Map.of("value", value));
    }

    private static String handName(Decision decision, ChartShape shape, Messages words) {
        if (decision.actions().contains(Action.SPLIT)) {
            return handName("pair", shape.pairRow(decision.cards()).label(), words);
        }
        Score score = decision.score();
        Row row = decision.isFree() ? Row.of(score).asFree() : Row.of(score);
        return handName(decision.isDoubled() ? "doubled" : row.kind().toString(), row.label(), words);
    }
}
