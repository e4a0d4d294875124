package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Asks a payout rule about a hand in every way that it can finish, against every hand that the dealer can end with, and
 * numbers the hands by the answers.
 *
 * <p>The rule is pure, so where it answers without looking at the dealer, that answer holds for every dealer's hand
 * with the same usual result. That spares most rules all but a few questions.
 */
final class PayoutSurvey {
    /** Under no key does a hand of more cards finish in other ways than a hand of this many. */
    private static final int LONG_HAND = 4;

    private final Rules rules;

    /** A dealer's hand for each score and size: of those that have drawn to the end, and of those of two cards too. */
    private final Map<List<Object>, Hand> playedOut = new LinkedHashMap<>();

    private final Map<List<Object>, Hand> playedOutOrNot = new LinkedHashMap<>();

    private final Map<Situation, List<Question>> questions = new HashMap<>();
    private final Map<Answers, Integer> numbers = new HashMap<>();
    private final Set<Long> denominators = new HashSet<>();
    private boolean goesByDealerScore;
    private boolean goesByDealerSize;

    private record Situation(SettlementKey usual, int size) {}

    /** One way to finish, with the dealer's hands against which the keys alone pay it the same. */
    private record Question(Hand.Status status, boolean split, Result usual, List<Hand> dealers) {}

    /**
     * What the rule says of a hand.
     *
     * @param bonusRanks the hand's ranks if its usual result may depend on suits, which the questions do not vary
     * @param byQuestion one payout for all of a question's dealers, or else one for each
     */
    private record Answers(Situation situation, List<Rank> bonusRanks, List<List<Payout>> byQuestion) {}

    PayoutSurvey(Rules rules, HandWalk walk) {
        this.rules = rules;
        walk.visitAll(hand -> Dealer.draws(rules, hand), dealer -> {
            List<Object> shown = List.of(dealer.score(), dealer.size());
            if (!Dealer.draws(rules, dealer)) {
                playedOut.putIfAbsent(shown, dealer);
            }
            if (!Dealer.draws(rules, dealer) || dealer.size() == 2) {
                playedOutOrNot.putIfAbsent(shown, dealer);
            }
            return true;
        });
    }

    /** Returns a number above 0 that a hand shares with those which the rule pays alike. */
    int numberOf(Hand hand) {
        Situation situation =
                new Situation(SettlementKey.byTheKeysAlone(rules, hand), Math.min(hand.size(), LONG_HAND));
        boolean mayBeBonus =
                hand.size() == 3 && hand.cards().stream().allMatch(card -> Bonus.dependsOnSuitOf(rules, card.rank()));
        Answers answers = new Answers(
                situation,
                mayBeBonus ? Lists.sorted(hand.cards(), Card::rank) : List.of(),
                Lists.map(
                        questions.computeIfAbsent(situation, added -> questionsAbout(hand)),
                        question -> answer(question, hand)));
        return numbers.computeIfAbsent(answers, added -> numbers.size() + 1);
    }

    /** Frees what only numbering needs. */
    void forgetQuestions() {
        questions.clear();
        numbers.clear();
    }

    boolean goesByDealerScore() {
        return goesByDealerScore;
    }

    boolean goesByDealerSize() {
        return goesByDealerSize;
    }

    private List<Question> questionsAbout(Hand hand) {
        List<Question> all = new ArrayList<>();
        for (Hand.Status status : waysToFinish(hand)) {
            all.addAll(questionsAbout(hand.finishedAs(status, false), List.of(true)));
            if (rules.maxHands() > 1 && status != Hand.Status.SURRENDERED) {
                all.addAll(questionsAbout(hand.finishedAs(status, true), List.of(true, false)));
            }
        }
        return all;
    }

    private List<Hand.Status> waysToFinish(Hand hand) {
        if (hand.size() == 2) {
            return List.of(Hand.Status.ENDED, Hand.Status.SURRENDERED);
        }
        if (rules.doubling() == DoubleRule.NONE
                || (hand.size() > 3 && !rules.allowsDoubleAfterHit() && !rules.allowsHitAfterDouble())) {
            return List.of(Hand.Status.ENDED);
        }
        return rules.allowsRescue()
                ? List.of(Hand.Status.ENDED, Hand.Status.DOUBLED, Hand.Status.RESCUED)
                : List.of(Hand.Status.ENDED, Hand.Status.DOUBLED);
    }

    /** Against a hand that is decided, the dealer draws only if some other hand at the table is not. */
    private List<Question> questionsAbout(Hand finished, List<Boolean> firstOfItsSpot) {
        Map<Result, Set<Hand>> dealersByUsual = new LinkedHashMap<>();
        for (Hand dealer : (Dealer.mustPlayAgainst(rules, finished) ? playedOut : playedOutOrNot).values()) {
            for (boolean first : firstOfItsSpot) {
                dealersByUsual
                        .computeIfAbsent(
                                Payouts.byTheBuiltInRules(rules, finished, first, dealer),
                                usual -> new LinkedHashSet<>())
                        .add(dealer);
            }
        }
        List<Question> all = new ArrayList<>();
        dealersByUsual.forEach((usual, dealers) ->
                all.add(new Question(finished.status(), finished.split(), usual, List.copyOf(dealers))));
        return all;
    }

    private List<Payout> answer(Question question, Hand hand) {
        Hand finished = hand.finishedAs(question.status(), question.split());
        ShownHands shown = new ShownHands(finished, question.dealers().get(0), question.usual());
        Payout first = ask(shown);
        if (!shown.sawDealerScore() && !shown.sawDealerCards()) {
            return List.of(first);
        }
        List<ShownHands> all =
                Lists.map(question.dealers(), dealer -> new ShownHands(finished, dealer, question.usual()));
        List<Payout> payouts = Lists.map(all, this::ask);
        if (Collections.frequency(payouts, first) == payouts.size()) {
            return List.of(first);
        }
        goesByDealerScore |= all.stream().anyMatch(ShownHands::sawDealerScore);
        goesByDealerSize |= all.stream().anyMatch(ShownHands::sawDealerCards);
        return payouts;
    }

    private Payout ask(ShownHands shown) {
        Payout payout = OwnRuleCalls.ask(rules, shown);
        if (payout.staked() > 1 && !payout.equals(shown.usual())) {
            denominators.add(payout.staked());
        }
        return payout;
    }

    /** Returns the denominator of every payout that the rule has put in the place of the usual one. */
    Set<Long> denominators() {
        return denominators;
    }
}
