package io.blackjack.cli.text;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;

/** Asks for a decision, and names one in the words of a chart. */
public final class DecisionText {
    private DecisionText() {}

    /** Returns the narrator's question for the turn in this view, with each action's shortcut in brackets. */
    public static String question(TableView view, TerminalStyle style) {
        Narrator narrator = style.narrator().withActions(action -> action + " (" + style.bold(shortcut(action)) + ")");
        return style.wrap(narrator.ask(view));
    }

    /** Returns a name such as "soft 18 against 9", "pair 8 against A" or "insurance". */
    public static String name(Decision decision) {
        return decision.isInsurance() ? "insurance" : handName(decision) + " against " + chartRank(decision.upCard());
    }

    private static String shortcut(Action action) {
        return switch (action) {
            case HIT -> "h";
            case STAND -> "s";
            case DOUBLE -> "d";
            case SPLIT -> "p";
            case SURRENDER -> "r";
            case INSURE -> "i";
            case DECLINE -> "n";
        };
    }

    private static String handName(Decision decision) {
        if (decision.actions().contains(Action.SPLIT)) {
            return "pair " + chartRank(decision.cards().get(0));
        }
        Score score = decision.score();
        if (decision.isDoubled()) {
            return "doubled " + score.total();
        }
        return (score.isSoft() ? "soft " : "hard ") + score.total();
    }

    /** A chart writes "10" for a jack, a queen and a king too. */
    private static String chartRank(Card card) {
        return card.rank().compareTo(Rank.TEN) > 0 ? "10" : TerminalStyle.rank(card);
    }
}
