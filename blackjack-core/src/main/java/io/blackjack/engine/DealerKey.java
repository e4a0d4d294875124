package io.blackjack.engine;

import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;

/**
 * All that {@link Payouts} looks at in the dealer's last hand. Whatever the rules do not look at is left blank.
 *
 * @param score hard, and the same for all busts that are paid alike, unless a payout rule goes by it
 * @param size the number of cards if a payout rule goes by it; otherwise 0
 */
public record DealerKey(Score score, int size, boolean blackjack) {
    /** This is the lowest bust that no key treats in a way of its own. */
    private static final int PLAIN_BUST = 23;

    public static DealerKey of(Rules rules, CardKinds kinds, Hand hand) {
        boolean isPlainBust = hand.score().isBust() && !Dealer.pushesWith(rules, hand);
        Score plain = Score.hard(isPlainBust ? PLAIN_BUST : hand.score().total());
        return new DealerKey(
                kinds.payouts().filter(PayoutSurvey::goesByDealerScore).isPresent() ? hand.score() : plain,
                sizeIfItMatters(kinds, hand),
                hand.isBlackjack(rules));
    }

    /**
     * All that the future of a dealer's hand depends on while it draws.
     *
     * @param upCardAlone whether the next card could make a blackjack
     */
    public record Drawing(Score score, int futureScores, int size, boolean upCardAlone) {
        public static Drawing of(CardKinds kinds, Hand hand) {
            return new Drawing(
                    hand.score(), kinds.futureOf(hand).scores, sizeIfItMatters(kinds, hand), hand.size() == 1);
        }
    }

    private static int sizeIfItMatters(CardKinds kinds, Hand hand) {
        return kinds.payouts().filter(PayoutSurvey::goesByDealerSize).isPresent() ? hand.size() : 0;
    }
}
