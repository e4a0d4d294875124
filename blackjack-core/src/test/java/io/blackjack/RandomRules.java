package io.blackjack;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Valid rules with every key chosen at random. */
public final class RandomRules {
    public static final Map<String, ScoringStrategy> CUSTOM = Map.of(
            "siebzehn-und-vier", RandomRules::siebzehnUndVier,
            "never-busts", cards -> Score.hard(Math.min(cards.size(), 12)),
            "all-the-same", cards -> Score.hard(3 * cards.size()));

    private RandomRules() {}

    public static Rules standard(Random random) {
        boolean peek = random.nextBoolean();
        String blackjack = pick(random, "3:2", "3:2", "6:5", "1:1", "2:1", "7:3", "none");
        return Rules.parse(String.join(
                ",",
                "decks=" + pick(random, "1", "1", "1", "2", "6", "8"),
                "dealer=" + pick(random, "s17", "s17", "h17", "h17", "no-draw"),
                "hole=" + (peek ? "peek" : "none"),
                "blackjack=" + blackjack,
                "double=" + pick(random, "any", "any", "9-11", "10-11", "none"),
                "das=" + pick(random, "yes", "no"),
                "hands=" + pick(random, "1", "2", "3", "4", "4"),
                "resplit-aces=" + pick(random, "yes", "no"),
                "hit-split-aces=" + pick(random, "yes", "no"),
                "surrender=" + (peek ? pick(random, "none", "late") : pick(random, "none", "early", "es10")),
                "insurance=" + (blackjack.equals("none") ? "no" : pick(random, "yes", "yes", "no")),
                "charlie=" + pick(random, "none", "none", "5", "6", "7"),
                "penetration=" + pick(random, "0", "30", "75", "90", "90"),
                "bets=" + pick(random, "1-1000", "1-1000", "5-50", "0.01-20", "none"),
                "chip=" + pick(random, "0.01", "0.25", "1", "5")));
    }

    public static Rules anyScoring(Random random) {
        String scoring = random.nextInt(3) > 0
                ? "standard"
                : pick(random, "aces-low", "siebzehn-und-vier", "never-busts", "all-the-same");
        return Rules.parse(standard(random) + ",scoring=" + scoring, CUSTOM);
    }

    public static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Jack 2, queen 3, king 4, ace 11, and two aces 21. */
    private static Score siebzehnUndVier(List<Card> cards) {
        if (cards.size() == 2 && cards.stream().allMatch(card -> card.rank() == Rank.ACE)) {
            return Score.hard(21);
        }
        int[] points = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10, 2, 3, 4};
        return Score.hard(
                cards.stream().mapToInt(card -> points[card.rank().ordinal()]).sum());
    }
}
