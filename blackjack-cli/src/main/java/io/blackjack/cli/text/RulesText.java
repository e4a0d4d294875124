package io.blackjack.cli.text;

import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shows which rules an answer is for, or what they are. */
public final class RulesText {
    private static final String BULLET = "  - ";

    private RulesText() {}

    /** Returns the rules in their notation, then in a paragraph, and then a blank line. */
    public static List<String> heading(Rules rules, TerminalStyle style) {
        return List.of(style.bold(rules.toString()), style.wrap(rules.describe(style.words())), "");
    }

    /** Returns the rules in their notation, and then as a list with their pay tables. */
    public static List<String> list(Rules rules, TerminalStyle style) {
        List<String> lines = new ArrayList<>(List.of(style.bold(rules.toString())));
        rules.lines(style.words()).forEach(line -> lines.addAll(Layout.hanging(BULLET, line)));
        return lines;
    }

    /** Says which bet the figures are for, at a table that pays none in full. */
    public static Optional<String> roundingOfEveryBet(Rules rules) {
        return Analysis.roundsEveryBet(rules)
                ? Optional.of("The table rounds some payouts down on every bet. The figures are for its least, "
                        + rules.minBet() + ".")
                : Optional.empty();
    }
}
