package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;

/** What the dealer must do. The dealer has no choices. */
public final class Dealer {
    /** Under a built-in scoring, no other second card can make 21. */
    private static final List<Card> ACE_AND_TEN = List.of(Kinds.card(Kinds.ACE), Kinds.card(Kinds.TEN));

    private Dealer() {}

    /** Whether the dealer takes another card. The second is always taken. */
    public static boolean draws(Rules rules, Hand hand) {
        Score score = hand.score();
        return hand.size() < 2
                || switch (rules.dealer()) {
                    case STANDS_ON_SOFT_17 -> score.total() < 17;
                    case HITS_SOFT_17 -> score.total() < 17 || (score.total() == 17 && score.isSoft());
                    case NEVER_DRAWS -> false;
                };
    }

    /** Whether a player's finished hand makes the dealer draw beyond two cards. */
    public static boolean mustPlayAgainst(Rules rules, Hand hand) {
        return !hand.score().isBust()
                && hand.status() != Hand.Status.SURRENDERED
                && !hand.isBlackjack(rules)
                && !hand.isCharlie(rules);
    }

    public static boolean peeks(Rules rules, Card upCard) {
        return rules.hasHoleCard() && mayHaveBlackjack(rules, upCard);
    }

    public static boolean offersInsurance(Rules rules, Card upCard) {
        return rules.offersInsurance() && upCard.rank() == Rank.ACE && mayHaveBlackjack(rules, upCard);
    }

    /** Whether so much of the shoe has been dealt that it is shuffled before the next round. */
    public static boolean reachedCutCard(Rules rules, int dealt, int size) {
        return dealt > 0 && 100 * dealt >= rules.penetration() * size;
    }

    private static boolean mayHaveBlackjack(Rules rules, Card upCard) {
        if (rules.blackjackPays().isPresent()) {
            for (Card second : Kinds.suffice(rules) ? ACE_AND_TEN : Cards.deck()) {
                if (rules.scoring()
                                .score(Frozen.plus(Frozen.of(upCard), second))
                                .total()
                        == 21) {
                    return true;
                }
            }
        }
        return false;
    }
}
