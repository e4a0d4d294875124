package io.blackjack.strategy;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.StandIns;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.table.TakenDecision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Chooses cards that stand for all those which play alike, for decisions whose very cards are unknown or no matter. */
final class PlainCards {
    private PlainCards() {}

    /**
     * Returns a hand's cards with all that cannot change the advice made uniform: suits, pictures and the order of
     * drawing. The card that was split stays first, and the one drawn by a double stays last.
     */
    static List<Card> ofHand(Rules rules, TakenDecision decision) {
        if (!canBePlain(rules, decision)) {
            return decision.cards();
        }
        List<Card> plain = new ArrayList<>(Lists.map(decision.cards(), PlainCards::ofKind));
        int from = decision.hands() > 1 ? 1 : 0;
        int to = Math.max(from, decision.isDoubled() ? plain.size() - 1 : plain.size());
        plain.subList(from, to).sort(Comparator.comparing(Card::rank));
        return plain;
    }

    static List<Card> ofDealer(Rules rules, TakenDecision decision, List<Card> upCards) {
        return canBePlain(rules, decision) ? Lists.map(upCards, PlainCards::ofKind) : upCards;
    }

    private static boolean canBePlain(Rules rules, TakenDecision decision) {
        List<Card> cards = decision.cards();
        boolean suitsMatter =
                cards.size() == 2 && cards.stream().allMatch(card -> Bonus.dependsOnSuitOf(rules, card.rank()));
        return !suitsMatter && StandIns.areTensAlike(rules) && !rules.allowsHitAfterDouble();
    }

    /** Returns two cards of the shoe that make a score: no pair if that can be helped, and the highest first card. */
    static Optional<List<Card>> making(Score score, Rules rules) {
        List<Card> ranks = Lists.map(dealtRanks(rules), rank -> new Card(rank, Suit.SPADES));
        ToIntFunction<Card> points = card -> score(rules, card.rank()).total();
        Comparator<List<Card>> pairsLast =
                Comparator.comparing(cards -> points.applyAsInt(cards.get(0)) == points.applyAsInt(cards.get(1)));
        return ranks.stream()
                .flatMap(first -> ranks.stream().map(second -> List.of(first, second)))
                .filter(cards -> OwnRuleCalls.score(rules, cards).equals(score))
                .min(pairsLast.thenComparing(cards -> -points.applyAsInt(cards.get(0))));
    }

    private static Card ofKind(Card card) {
        return CardKinds.STANDARD.card(CardKinds.STANDARD.of(card.rank()));
    }

    static List<Rank> dealtRanks(Rules rules) {
        return Stream.of(Rank.values())
                .filter(rank -> rules.shoe().count(rank) > 0)
                .collect(Lists.toList());
    }

    static Score score(Rules rules, Rank... ranks) {
        return OwnRuleCalls.score(rules, Lists.map(List.of(ranks), rank -> new Card(rank, Suit.SPADES)));
    }

    /** Groups the shoe's ranks by what their cards score alone. */
    static List<List<Rank>> alikeAlone(Rules rules) {
        return CardKinds.alikeAlone(cards -> OwnRuleCalls.score(rules, cards), dealtRanks(rules));
    }

    /** Returns what the dealer can show with two cards that are no blackjack: the hard totals, and then the soft. */
    static List<Score> totalsOfTwoCards(Rules rules) {
        List<Card> cards = Lists.map(dealtRanks(rules), rank -> new Card(rank, Suit.SPADES));
        return cards.stream()
                .flatMap(first -> cards.stream().map(second -> Hand.of(rules, List.of(first, second), false)))
                .filter(hand -> !hand.isBlackjack(rules))
                .map(Hand::score)
                .distinct()
                .sorted(Comparator.comparing(Score::isSoft).thenComparing(Score::total))
                .collect(Lists.toList());
    }

    /** Returns the scores that two or three of the shoe's cards make. */
    static Set<Score> scoresOfShortHands(Rules rules) {
        Set<Score> scores = new HashSet<>();
        List<Rank> ranks = dealtRanks(rules);
        for (Rank first : ranks) {
            for (Rank second : ranks) {
                scores.add(score(rules, first, second));
                ranks.forEach(third -> scores.add(score(rules, first, second, third)));
            }
        }
        return scores;
    }
}
