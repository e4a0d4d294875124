package io.blackjack.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.BlackjackException;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

class DescriptionTest {
    @Test
    void rulesAreToldInShortSentences() {
        assertThat(Rules.simple().describe())
                .isEqualTo("1 deck. The dealer does not draw. Hit or stand. A shuffle before every round. No bets.");
        assertThat(Rules.parse("vegas,das=no,hit-split-aces=yes").describe())
                .isEqualTo("6 decks. The dealer hits soft 17. Blackjack pays 3:2. Double on any two cards. No double"
                        + " after a split. Split to 4 hands. Split aces again. Hit split aces. Late surrender."
                        + " Insurance pays 2:1. 75% of the cards are dealt before a shuffle. Bets from 1 to 1000.");
        assertThat(Rules.parse("european,resplit-aces=yes,surrender=es10,charlie=5,scoring=aces-low")
                        .describe())
                .isEqualTo("6 decks. An ace always counts 1. The dealer stands on soft 17. The dealer takes no hole"
                        + " card. Blackjack pays 3:2. 5 cards without busting win. Double on hard 9 to 11. Double"
                        + " after a split. Split to 2 hands. Early surrender, except against an ace. Insurance"
                        + " pays 2:1. 75% of the cards are"
                        + " dealt before a shuffle. Bets from 1 to 1000.");
        assertThat(Rules.parse("simple,double=10-11,hit-split-aces=yes,hole=none,surrender=early")
                        .describe())
                .endsWith("Double on hard 10 to 11. Early surrender. A shuffle before every round. No bets.");
    }

    @Test
    void everyHouseRuleIsPutIntoWords() {
        assertThat(Rules.parse("spanish-21").lines())
                .contains(
                        "Tied blackjacks go to the player.",
                        "21 wins unless the dealer has a blackjack.",
                        "Double on any number of cards.",
                        "Double split aces.",
                        "Surrender after doubling, for half the stake back.");
        assertThat(Rules.parse("hole=none,obo=yes,dealer-stands=16,double=8-11,ties=dealer,win=6:5,without=56,seats=1")
                        .lines())
                .contains(
                        "The dealer stands on soft 16.",
                        "Double on hard 8 to 11.",
                        "1 seat.",
                        "The decks have no fives or sixes.",
                        "A dealer's blackjack takes only the first bet.",
                        "Ties go to the dealer.",
                        "A win pays 6:5.");
    }

    @Test
    void theLinesSayWhatEarnsWhat() {
        assertThat(Rules.parse("spanish-21,perfect-pairs=30/10/5").lines())
                .startsWith("6 decks.", "The decks have no tens.")
                .contains(
                        "Three sevens of spades pay 3:1.", "A five-card 21 pays 3:2.", "A doubled hand earns no bonus.")
                .containsSequence(
                        "Perfect Pairs is a side bet on a pair in the first two cards.",
                        "Perfect Pairs: A pair in one suit pays 30:1.",
                        "Perfect Pairs: A pair in one colour pays 10:1.",
                        "Perfect Pairs: A red and black pair pays 5:1.")
                .allMatch(line -> line.length() <= 76 && !line.contains("/"));
    }

    @Test
    void theParagraphGivesEachBonusOneSentenceAndNoPayTableOfASideBet() {
        assertThat(Rules.parse("spanish-21,21+3=yes").describe())
                .contains(
                        "Three sevens pay 3:1 in spades, 2:1 in another suit and 3:2 in mixed suits.",
                        "21+3 is a side bet")
                .doesNotContain("flush");
    }

    /** The chip is left out, since a refusal of a bet tells it. */
    @Test
    void everyKeyThatChangesAGameChangesItsLines() {
        Rules base = Rules.parse("hole=none,hit-split-aces=yes");
        for (Key<?> key : Keys.ALL) {
            Set<Rules> games = new HashSet<>();
            for (String value : key.type().samples()) {
                try {
                    games.add(base.with(key + "=" + value));
                } catch (BlackjackException clash) {
                    assertThat(clash).hasMessageContaining("does not go with");
                }
            }
            if (key != Keys.CHIP) {
                assertThat(games.stream().map(Rules::lines).distinct())
                        .as("%s", key)
                        .hasSameSizeAs(games);
            }
        }
    }
}
