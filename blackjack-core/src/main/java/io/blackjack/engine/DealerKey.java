package io.blackjack.engine;

import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;

/**
 * All that {@link Payouts} looks at in the dealer's last hand. Whatever the rules do not look at is left blank.
 *
 * @param score hard, and the same for all busts that are paid alike, unless a payout rule goes by it
 * @param size the number of cards if a payout rule goes by it; otherwise 0
 */
public record DealerKey(Score score, int size, boolean blackjack, boolean charlie) {
    /** This is the lowest bust that no key treats in a way of its own. */
    private static final int PLAIN_BUST = 23;

    public static DealerKey of(Rules rules, CardKinds kinds, Hand hand) {
        boolean isPlainBust = hand.score().isBust() && !Dealer.pushesWith(rules, hand);
        Score plain = Score.hard(isPlainBust ? PLAIN_BUST : hand.score().total());
        return new DealerKey(
                goesByScore(kinds) ? hand.score() : plain,
                sizeIfItMatters(kinds, hand),
                hand.isBlackjack(rules),
                Dealer.hasCharlie(rules, hand));
    }

    /**
     * Returns the key of two cards on which the dealer stops because no result is open. Their total settles nothing.
     */
    public static DealerKey ofStopped(Rules rules, CardKinds kinds, Hand hand) {
        return new DealerKey(goesByScore(kinds) ? hand.score() : Score.hard(0), 0, hand.isBlackjack(rules), false);
    }

    /**
     * All that the future of a dealer's hand depends on while it draws.
     *
     * @param size the number of cards, or 2 for any more where no rule counts them
     */
    public record Drawing(Score score, int futureScores, int size) {
        public static Drawing of(Rules rules, CardKinds kinds, Hand hand) {
            int size = rules.hasDealerCharlie()
                    ? hand.size()
                    : Math.max(sizeIfItMatters(kinds, hand), Math.min(hand.size(), 2));
            return new Drawing(hand.score(), kinds.futureOf(hand).scores, size);
        }
    }

    private static boolean goesByScore(CardKinds kinds) {
        return kinds.payouts().filter(PayoutSurvey::goesByDealerScore).isPresent();
    }

    private static int sizeIfItMatters(CardKinds kinds, Hand hand) {
        return kinds.payouts().filter(PayoutSurvey::goesByDealerSize).isPresent() ? hand.size() : 0;
    }
}
