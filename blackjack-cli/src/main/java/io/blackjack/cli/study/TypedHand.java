package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A hand as players name it: by its cards, with or without spaces between them, or as a chart's row does.
 *
 * @param cards with spaces between them
 * @param isAssumed whether only the total was given
 */
public record TypedHand(String cards, boolean isAssumed) {
    private static final String CARD = "(?:10|[2-9ATJQK])(?:[SHDC♠♥♦♣][\\x{FE0E}\\x{FE0F}]?)?";
    private static final Pattern TOTAL = Pattern.compile("(|H|HARD|S|SOFT) ?(1\\d|2[01]|[4-9])");
    private static final Pattern PAIR = Pattern.compile("(?:P|PAIR(?: OF)?) ?(10|[2-9ATJQK])'?S?");

    public static TypedHand of(String typed, Rules rules) {
        String text = Words.plain(typed).toUpperCase(Locale.ROOT);
        Matcher total = TOTAL.matcher(text);
        Matcher pair = PAIR.matcher(text);
        if (total.matches()) {
            int points = Integer.parseInt(total.group(2));
            Score score = total.group(1).startsWith("S") ? Score.soft(points) : Score.hard(points);
            return new TypedHand(
                    making(score, rules)
                            .orElseThrow(() -> new BlackjackException(
                                    INVALID,
                                    "No two cards of this shoe make \"{text}\". Name the cards, as in \"T 4 2\".",
                                    typed)),
                    true);
        }
        if (pair.matches()) {
            return new TypedHand(pair.group(1) + " " + pair.group(1), false);
        }
        return new TypedHand(
                text.matches("(?:" + CARD + "[-/+]?){2,22}") ? text.replaceAll("(" + CARD + ")[-/+]?", "$1 ") : typed,
                false);
    }

    /** The two cards that most often make a score, and no pair if that can be helped. */
    public static Optional<String> making(Score score, Rules rules) {
        List<Card> deck = Cards.deck().subList(0, Rank.values().length).stream()
                .filter(card -> rules.shoe().count(card) > 0)
                .toList();
        return deck.stream()
                .flatMap(one -> deck.stream().map(other -> List.of(one, other)))
                .filter(cards -> rules.scoring().score(cards).equals(score))
                .min(Comparator.comparing((List<Card> cards) -> points(cards.get(0)) == points(cards.get(1)))
                        .thenComparing(cards -> -points(cards.get(0))))
                .map(cards -> Style.rank(cards.get(0)) + " " + Style.rank(cards.get(1)));
    }

    private static int points(Card card) {
        return ScoringStrategy.standard().score(List.of(card)).total();
    }
}
