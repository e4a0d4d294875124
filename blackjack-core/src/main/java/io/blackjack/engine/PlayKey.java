package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;

/**
 * All that the rules can tell of a hand that is about to draw. Two hands with equal keys have
 * the same options and the same results once they have drawn the same cards, so the analysis and the simulator work
 * out only one of them. Whatever a table's rules do not look at is left blank, so that more hands share a key.
 *
 * @param bonusCards the hand's two cards if a third could complete a bonus; otherwise none
 * @param size the number of cards if a charlie, a bonus or a chart counts them; otherwise 0
 * @param future what the scoring and any payout rule make of the hand from here on
 */
public record PlayKey(
        Score score,
        List<Card> bonusCards,
        int size,
        Hand.Status status,
        boolean split,
        boolean splitAce,
        int freeBets,
        HandFuture future) {

    public static PlayKey of(Rules rules, CardKinds kinds, Hand hand) {
        boolean sizeMatters = rules.charlie().isPresent() || !rules.bonuses().isEmpty() || rules.upCards() == 0;
        boolean mayMakeBonus =
                hand.size() == 2 && hand.cards().stream().allMatch(card -> Bonus.dependsOn(rules, card.rank()));
        boolean splitMatters = rules.allowsDoubleAfterHit()
                || rules.losesOriginalBetsOnly()
                || rules.payoutRule().isPresent();
        return new PlayKey(
                hand.score(),
                mayMakeBonus ? hand.cards() : List.of(),
                sizeMatters ? Math.min(hand.size(), Bonus.MOST_CARDS) : 0,
                hand.status(),
                splitMatters && hand.split(),
                splitMatters && hand.isSplitAce(),
                hand.freeBets(),
                kinds.futureOf(hand));
    }
}
