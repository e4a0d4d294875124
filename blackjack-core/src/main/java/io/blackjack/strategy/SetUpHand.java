package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.StandIns;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A hand that is dealt without a table, from cards that were typed or recorded. Whatever no table could have led to is
 * refused here.
 *
 * @param unseen the full shoe less these cards
 */
record SetUpHand(List<Card> cards, List<Card> upCards, Pile unseen) {
    /** Takes the cards out of a full shoe, with a stand-in for any that it lacks. */
    static SetUpHand fromFullShoe(Rules rules, List<Card> cards, List<Card> upCards) {
        List<Card> named = new ArrayList<>(cards);
        named.addAll(upCards);
        Pile left = rules.shoe();
        List<Card> dealt = new ArrayList<>();
        for (Card typed : named) {
            Card taken = StandIns.standIn(rules, left, typed);
            left = rules.isInfinite() ? left : left.minus(taken);
            // Where a stand-in plays just the same, the decision shows the card that was asked for.
            boolean playsTheSame = taken.rank() == typed.rank() && !Bonus.dependsOnSuitOf(rules, typed.rank());
            dealt.add(playsTheSame ? typed : taken);
        }
        return new SetUpHand(
                List.copyOf(dealt.subList(0, cards.size())),
                List.copyOf(dealt.subList(cards.size(), dealt.size())),
                left);
    }

    static void requirePlayAgainst(Rules rules, List<Card> upCards) {
        if (upCards.size() != rules.upCards()) {
            throw new BlackjackException(
                    INVALID,
                    "With up-cards={shown}, give that many of the dealer's cards, and not {given}.",
                    rules.upCards(),
                    upCards.size());
        }
        if (upCards.size() == 2 && Hand.of(rules, upCards, false).isBlackjack(rules)) {
            throw new BlackjackException(INVALID, "There is nothing to decide: the dealer's blackjack ends the round.");
        }
    }

    static void requireOfferOfInsurance(Rules rules, List<Card> cards, Card upCard) {
        if (cards.size() != 2 || !Dealer.offersInsurance(rules, List.of(upCard))) {
            throw new BlackjackException(
                    INVALID, "Insurance is offered on two cards against an ace, and only with insurance=yes.");
        }
    }

    static void requireChoiceAfterDouble(Rules rules, List<Card> cards, List<Card> upCards, int hands) {
        int fewestBefore = rules.allowsHitAfterDouble() ? 2 : Math.max(2, cards.size() - 1);
        boolean couldDouble = IntStream.range(fewestBefore, cards.size())
                .mapToObj(size -> Hand.of(rules, cards.subList(0, size), hands > 1))
                .anyMatch(before ->
                        HandOptions.ignoringChips(rules, before, upCards, hands).allows(Action.DOUBLE));
        if (!(rules.allowsRescue() || rules.allowsHitAfterDouble()) || !couldDouble) {
            throw new BlackjackException(
                    INVALID,
                    "A doubled hand has a choice only with rescue=yes or hit-after-double=yes. Give cards that may"
                            + " double, and then those drawn.");
        }
    }

    /** Returns 2 for two cards that have a choice only after a split, as a soft 21 may, and otherwise 1. */
    static int fewestHands(Rules rules, List<Card> cards) {
        boolean onlyAfterSplit = cards.size() == 2
                && rules.maxHands() > 1
                && rules.charliePays().isPresent()
                && Hand.of(rules, cards, false).endsByItself(rules)
                && !Hand.of(rules, cards, true).endsByItself(rules);
        return onlyAfterSplit ? 2 : 1;
    }

    /** Returns the actions of a player who can pay for anything, and refuses a hand that has none. */
    static Set<Action> legalActions(Rules rules, List<Card> cards, List<Card> upCards, int hands, boolean doubled) {
        if (cards.size() < 2) {
            throw new BlackjackException(INVALID, "A hand has two or more cards, such as \"T 6\".");
        }
        Hand hand = Hand.of(rules, cards, hands > 1);
        HandOptions options = HandOptions.ignoringChips(rules, doubled ? hand.doubled(rules) : hand, upCards, hands);
        if (options.isOver()) {
            throw new BlackjackException(
                    INVALID,
                    "There is nothing to decide: {cards} cards that make {total} end the hand by themselves."
                            + " Give a hand that is still open.",
                    cards.size(),
                    hand.score().total());
        }
        return options.actions();
    }
}
