package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.Refusal;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;

/**
 * A short way to set a key, as players write it.
 *
 * @param shown how it looks, for lists and near misses
 * @param form in lower case, with single spaces
 * @param meaning the items that it stands for, in the notation
 */
record Shorthand(String shown, String form, Function<MatchResult, String> meaning) {
    /** In the items, $1 is the form's first group. */
    static Shorthand of(String shown, String form, String items) {
        return new Shorthand(shown, form, typed -> items.contains("$1") ? items.replace("$1", typed.group(1)) : items);
    }

    /** A word for yes, which an N or "no" before it turns. */
    static Shorthand flag(String word, String key) {
        return new Shorthand(
                word + ", N" + word,
                "(n|no[ -]?)?" + word.toLowerCase(Locale.ROOT),
                typed -> key + (typed.group(1) == null ? "=yes" : "=no"));
    }

    /** So many decks dealt of so many. */
    static String decksDealt(MatchResult typed) {
        BigDecimal dealt = new BigDecimal(typed.group(1));
        BigDecimal decks = new BigDecimal(typed.group(2));
        if (dealt.compareTo(decks) >= 0) {
            throw Refusal.of(
                    INVALID,
                    "\"{text}\" would deal the whole shoe or more. For what a blackjack pays, write BJ before it.",
                    typed(typed.group()));
        }
        return "decks=" + decks + ",penetration=" + dealt.movePointRight(2).divide(decks, 0, RoundingMode.DOWN);
    }
}
