package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.MatchResult;

/**
 * A short way to set a key as players write it, such as H17 for {@code dealer=h17}.
 *
 * @param shown one or more examples with commas between them, for the list of keys and for "Did you mean"
 * @param regex matches the shorthand in lower case and with single spaces
 * @param expansion turns a match into the {@code key=value} list that it stands for
 */
record Shorthand(String shown, String regex, Function<MatchResult, String> expansion) {
    /** Makes a shorthand for a {@code key=value} list, in which {@code $1} stands for the first group of the match. */
    static Shorthand of(String shown, String regex, String assignments) {
        return new Shorthand(
                shown,
                regex,
                typed -> assignments.contains("$1") ? assignments.replace("$1", typed.group(1)) : assignments);
    }

    /** Makes a shorthand such as DAS, which sets a key to yes, or to no if it has an N or a "no" before it. */
    static Shorthand flag(String word, String key) {
        return new Shorthand(
                word + ", N" + word,
                "(n|no[ -]?)?" + word.toLowerCase(Locale.ROOT),
                typed -> key + (typed.group(1) == null ? "=yes" : "=no"));
    }

    /** Returns the examples one by one, in lower case. */
    List<String> examples() {
        return List.of(shown.toLowerCase(Locale.ROOT).split(", ", -1));
    }

    /** Expands a shorthand such as 4.5/6, which is a shoe of six decks of which four and a half are dealt. */
    static String decksDealt(MatchResult typed) {
        BigDecimal dealt = new BigDecimal(typed.group(1));
        BigDecimal decks = new BigDecimal(typed.group(2));
        if (dealt.compareTo(decks) >= 0) {
            throw new BlackjackException(
                    INVALID, "refusal.rules.whole-shoe", Detail.text(typed.group()), Detail.why("rule-value"));
        }
        return "decks=" + decks + ",penetration=" + dealt.movePointRight(2).divide(decks, 0, RoundingMode.DOWN);
    }
}
