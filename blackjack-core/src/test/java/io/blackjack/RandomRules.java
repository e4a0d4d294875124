package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SampleValues;
import io.blackjack.rules.SideBet;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** Valid rules with every key chosen at random. */
public final class RandomRules {
    public static final OwnRules CUSTOM = Rules.casino()
            .withScoring("siebzehn-und-vier", RandomRules::siebzehnUndVier)
            .withScoring("never-busts", cards -> Score.hard(Math.min(cards.size(), 12)))
            .withScoring("all-the-same", cards -> Score.hard(3 * cards.size()))
            .withPayout(
                    "by-the-card",
                    hand -> Payout.of(hand.cards().size() - hand.dealerCards().size(), 70))
            .withSideBet(
                    "red",
                    (cards, upCard, blackjack) -> Optional.of(new SideBet.Line("red", 1))
                            .filter(line -> upCard.suit().isRed()))
            .own();

    private RandomRules() {}

    /** Other up cards than one need several keys to agree, which chance alone would hardly ever bring about. */
    public static Rules standard(Random random) {
        String upCards = pick(random, "1", "1", "0", "2");
        String needed = upCards.equals("1") ? "" : ",hole=peek,insurance=no,21+3=none";
        while (true) {
            try {
                return Rules.parse(SampleValues.everyKey(random) + ",scoring=standard,up-cards=" + upCards + needed);
            } catch (BlackjackException refusal) {
                assertThat(refusal).hasMessageContaining("does not go with");
            }
        }
    }

    public static Rules anyScoring(Random random) {
        String scoring = random.nextInt(3) > 0
                ? "standard"
                : pick(random, "aces-low", "siebzehn-und-vier", "never-busts", "all-the-same");
        Rules rules = standard(random);
        String sideBet = rules.hasBets() && rules.upCards() == 1 ? ",own-side-bets=red" : "";
        String own = pick(random, "", "", "", ",own-payout=by-the-card", sideBet);
        return Rules.parse(rules + ",scoring=" + scoring + own, CUSTOM);
    }

    public static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Jack 2, queen 3, king 4, ace 11, and two aces 21. */
    private static Score siebzehnUndVier(List<Card> cards) {
        if (cards.size() == 2 && cards.stream().allMatch(card -> card.rank() == Rank.ACE)) {
            return Score.hard(21);
        }
        Map<Rank, Integer> unusual = Map.of(Rank.JACK, 2, Rank.QUEEN, 3, Rank.KING, 4, Rank.ACE, 11);
        return Score.hard(cards.stream()
                .mapToInt(card -> unusual.getOrDefault(card.rank(), card.rank().points()))
                .sum());
    }
}
