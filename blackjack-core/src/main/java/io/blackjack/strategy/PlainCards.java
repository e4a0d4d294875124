package io.blackjack.strategy;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.table.TakenDecision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Chooses cards that stand for all those which play alike, for decisions whose very cards are unknown or no matter. */
final class PlainCards {
    private PlainCards() {}

    /**
     * Returns a hand's cards followed by the up card, with all that cannot change the advice made uniform: suits,
     * pictures and the order of drawing. The card that was split stays first, and the one drawn by a double stays last.
     */
    static List<Card> of(Rules rules, TakenDecision decision, Card upCard) {
        List<Card> cards = decision.cards();
        boolean suitsMatter =
                cards.size() == 2 && cards.stream().allMatch(card -> Bonus.dependsOnSuitOf(rules, card.rank()));
        if (suitsMatter || !CardKinds.hasBuiltInScoring(rules)) {
            return Lists.plus(cards, upCard);
        }
        List<Card> plain = new ArrayList<>(Lists.map(cards, PlainCards::ofKind));
        int from = decision.hands() > 1 ? 1 : 0;
        int to = Math.max(from, decision.isDoubled() ? plain.size() - 1 : plain.size());
        plain.subList(from, to).sort(Comparator.comparing(Card::rank));
        return Lists.plus(plain, ofKind(upCard));
    }

    /** Returns two cards of the shoe that make a score: no pair if that can be helped, and the highest first card. */
    static Optional<List<Card>> making(Score score, Rules rules) {
        List<Card> ranks = Stream.of(Rank.values())
                .map(rank -> new Card(rank, Suit.SPADES))
                .filter(card -> rules.shoe().count(card) > 0)
                .collect(Lists.toList());
        Comparator<List<Card>> pairsLast = Comparator.comparing(cards -> points(cards.get(0)) == points(cards.get(1)));
        return ranks.stream()
                .flatMap(first -> ranks.stream().map(second -> List.of(first, second)))
                .filter(cards -> OwnRuleCalls.score(rules, cards).equals(score))
                .min(pairsLast.thenComparing(cards -> -points(cards.get(0))));
    }

    private static Card ofKind(Card card) {
        return CardKinds.card(CardKinds.of(card.rank()));
    }

    private static int points(Card card) {
        return ScoringStrategy.standard().score(List.of(card)).total();
    }
}
