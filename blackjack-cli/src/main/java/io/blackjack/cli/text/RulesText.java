package io.blackjack.cli.text;

import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Rules;
import java.util.List;

/** Shows which rules an answer is for. */
public final class RulesText {
    private RulesText() {}

    /** Returns the rules in their notation, then in words, and then a blank line. */
    public static List<String> heading(Rules rules, TerminalStyle style) {
        return List.of(style.bold(rules.toString()), style.wrap(rules.describe()), "");
    }
}
