package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TypedText;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Decision;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hand as players name it: by its cards ("T 6" or "A7"), by its total ("16" or "soft 18") or as a pair ("pair 9").
 *
 * @param cards the hand's cards, with spaces between them
 * @param isAssumed whether only a total was given, so that the cards had to be chosen
 */
public record TypedHand(String cards, boolean isAssumed) {
    /** A rank and perhaps a suit. A suit's symbol may be followed by the selector that makes it text or an emoji. */
    private static final String CARD = "(?:10|[2-9ATJQK])(?:[SHDC♠♥♦♣][\\x{FE0E}\\x{FE0F}]?)?";

    private static final String CARD_AND_SEPARATOR = "(" + CARD + ")[-/+]?";
    private static final Pattern CARDS_WITHOUT_SPACES = Pattern.compile("(?:" + CARD_AND_SEPARATOR + "){2,22}");
    private static final Pattern TOTAL = Pattern.compile("(?<kind>|H|HARD|S|SOFT) ?(?<points>1\\d|2[01]|[2-9])");
    private static final Pattern PAIR = Pattern.compile("(?:P|PAIR(?: OF)?) ?(?<rank>10|[2-9ATJQK])'?S?");

    /** Reads a hand. Text in none of the short forms is kept as it is, for the core to read as cards or refuse. */
    public static TypedHand parse(String typed, Rules rules) {
        String text = TypedText.normalize(typed).toUpperCase(Locale.ROOT);
        Matcher total = TOTAL.matcher(text);
        if (total.matches()) {
            int points = Integer.parseInt(total.group("points"));
            Score score = total.group("kind").startsWith("S") ? Score.soft(points) : Score.hard(points);
            String cards = Decision.cardsFor(rules, score)
                    .map(two -> TerminalStyle.rank(two.get(0)) + " " + TerminalStyle.rank(two.get(1)))
                    .orElseThrow(() -> new BlackjackException(
                            INVALID,
                            "No two cards of this shoe make \"{text}\". Name the cards, as in \"T 4 2\".",
                            typed));
            return new TypedHand(cards, true);
        }
        Matcher pair = PAIR.matcher(text);
        if (pair.matches()) {
            return new TypedHand(pair.group("rank") + " " + pair.group("rank"), false);
        }
        if (CARDS_WITHOUT_SPACES.matcher(text).matches()) {
            return new TypedHand(text.replaceAll(CARD_AND_SEPARATOR, "$1 "), false);
        }
        return new TypedHand(typed, false);
    }
}
