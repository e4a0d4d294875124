package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;

/** What the dealer must do. The dealer has no choices. */
public final class Dealer {

    // Under standard values, no other cards make 21 between two of them.
    private static final List<Card> ACE = Cards.parse("AS");
    private static final List<Card> TENS = Cards.parse("TS JS QS KS");

    private Dealer() {}

    /** Returns whether the dealer takes another card. Even a dealer who never draws takes a second. */
    public static boolean draws(Rules rules, Hand hand) {
        Score score = hand.score();
        int stands = rules.dealerStands();
        if (hasCharlie(rules, hand)) {
            return false;
        }
        return hand.size() < 2
                || switch (rules.dealer()) {
                    case STANDS_ON_SOFT_17 -> score.total() < stands;
                    case HITS_SOFT_17 -> score.total() < stands || (score.total() == stands && score.isSoft());
                    case NEVER_DRAWS -> false;
                };
    }

    /** Returns whether the result of a player's finished hand depends on the dealer's drawing beyond two cards. */
    public static boolean mustPlayAgainst(Rules rules, Hand hand) {
        return !hand.score().isBust()
                && !hand.isSurrendered()
                && !hand.isBlackjack(rules)
                && ((!hand.isCharlie(rules) && !hand.isWinningTwentyOne(rules)) || rules.hasDealerCharlie());
    }

    /**
     * Returns whether the dealer's hand has the number of cards that wins, at a table where that counts for the dealer.
     */
    public static boolean hasCharlie(Rules rules, Hand hand) {
        return hand.isCharlie(rules) && rules.hasDealerCharlie();
    }

    /** Returns whether the dealer's hand is a 22 that draws, where any other bust would lose. */
    public static boolean pushesWith(Rules rules, Hand hand) {
        return hand.score().total() == 22 && rules.dealerPushesOn22();
    }

    /** Returns whether the dealer looks at the cards that lie face down for a blackjack before anybody plays. */
    public static boolean peeks(Rules rules, List<Card> upCards) {
        if (upCards.isEmpty()) {
            return Cards.deck().stream()
                    .anyMatch(first -> rules.shoe().count(first) > 0 && mayHaveBlackjack(rules, first));
        }
        return upCards.size() == 1 && rules.hasHoleCard() && mayHaveBlackjack(rules, upCards.get(0));
    }

    public static boolean offersInsurance(Rules rules, List<Card> upCards) {
        return rules.offersInsurance()
                && upCards.size() == 1
                && upCards.get(0).rank() == Rank.ACE
                && mayHaveBlackjack(rules, upCards.get(0));
    }

    /** Returns how many cards it takes to begin a round with so many spots. */
    public static int cardsOfTheDeal(Rules rules, int spots) {
        return 2 * spots + (rules.hasHoleCard() ? 2 : 1);
    }

    /** Returns whether so much of the shoe has been dealt that it is shuffled before the next round. */
    public static boolean reachedCutCard(Rules rules, int dealt, int size) {
        return dealt > 0 && 100 * dealt >= rules.penetration() * size;
    }

    /** Returns whether the shoe has any card that would make a blackjack with the up card. */
    private static boolean mayHaveBlackjack(Rules rules, Card upCard) {
        if (!rules.blackjackPays().isPresent()) {
            return false;
        }
        List<Card> seconds = Cards.deck();
        if (CardKinds.hasStandardValues(rules)) {
            seconds = upCard.rank() == Rank.ACE ? TENS : upCard.rank().points() == 10 ? ACE : List.of();
        }
        for (int index = 0; index < seconds.size(); index++) {
            Card second = seconds.get(index);
            if (rules.shoe().count(second) > 0
                    && Hand.of(rules, List.of(upCard, second), false).isBlackjack(rules)) {
                return true;
            }
        }
        return false;
    }

    /** Returns how many cards of the full shoe have been dealt when the cut card is reached. */
    public static int cutCardDepth(Rules rules) {
        int size = rules.shoe().total();
        int depth = 0;
        while (!reachedCutCard(rules, depth, size)) {
            depth++;
        }
        return depth;
    }
}
