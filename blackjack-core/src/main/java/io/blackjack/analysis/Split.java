package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;

/**
 * The exact value of splitting a pair, when each hand is then played by a fixed policy, and a pair is split again
 * whenever it may be. With the best unsplit play as the policy, that is the convention CDZ-.
 *
 * <p>Under fixed play, cards are exchangeable: a hand is worth the same as if it were played first. All that the
 * other hands tell it is whether their second cards were pair cards, since that decides how many hands there are. And
 * "not a pair card" is "any card", which tells nothing, less "a pair card". So every case comes down to one hand with a
 * known number of further pair cards gone.
 */
final class Split {
    private final HandValues values;
    private final Policy policy;
    private final Rules rules;
    private final Holding pair;
    private final int kind;
    private final int mostHands;
    private final Map<Integer, Playout> byExtra = new HashMap<>();
    private final Map<List<Object>, OneHand> known = new HashMap<>();

    /** One split hand's value, in two parts: where its second card is another pair card, and where it is not. */
    private record OneHand(double paired, double unpaired) {}

    /** The seat has so many hands before this split. */
    Split(HandValues values, Policy policy, Holding pair, int hands) {
        this.values = values;
        this.policy = policy;
        this.rules = values.rules;
        this.pair = pair;
        this.kind = CardKinds.of(pair.hand().first().rank());
        Hand again = Hand.of(rules, pair.hand().cards(), true);
        this.mostHands = HandOptions.ignoringChips(rules, again, values.upCard, hands + 1)
                        .allows(Action.SPLIT)
                ? rules.maxHands() - hands + 1
                : 2;
    }

    /** For the pair in these suits, which the pile is without. Every call is about one shoe. */
    double value(List<Card> cards, Pile rest) {
        return new InSuits(cards, rest).value(0, 0, 1) + values.forBeingFirst(pair);
    }

    private long gone(int extra) {
        return pair.drawn + extra * Pool.one(kind);
    }

    private final class InSuits {
        private final List<Card> cards;
        private final Pile rest;

        InSuits(List<Card> cards, Pile rest) {
            this.cards = cards;
            this.rest = rest;
        }

        /**
         * Sums over the second cards still to come, after so many that were pair cards and so many that were not. The
         * pair's own cards lie in the first hand and in the one at the given index.
         */
        double value(int pairCards, int others, int partnerAt) {
            int hands = 2 + pairCards;
            if (others < hands && hands < mostHands) {
                return value(pairCards + 1, others, partnerAt + (others < partnerAt ? 1 : 0))
                        + value(pairCards, others + 1, partnerAt);
            }
            double value = 0;
            for (int index = 0; index < hands; index++) {
                Optional<Card> first = index == 0 || index == partnerAt
                        ? Optional.of(cards.get(Math.min(index, 1)))
                        : Optional.empty();
                value += index < others
                        ? given(pairCards, others - 1, extra -> oneHand(first, extra, false))
                        : given(pairCards, others, extra -> oneHand(first, extra, true));
            }
            return value;
        }

        /** A hand's value, times the chance that other hands drew so many pair cards and so many others. */
        private double given(int pairCards, int others, IntToDoubleFunction hand) {
            if (others > 0) {
                return given(pairCards, others - 1, hand) - given(pairCards + 1, others - 1, hand);
            }
            double chance = 1;
            for (int extra = 0; extra < pairCards && chance > 0; extra++) {
                chance *= values.pool.chance(gone(extra), kind);
            }
            return chance == 0 ? 0 : chance * hand.applyAsDouble(pairCards);
        }

        private double oneHand(Optional<Card> first, int extra, boolean mayPair) {
            if (!values.suits.matter(cards)) {
                return part(CardKinds.card(kind), rest, extra, mayPair);
            }
            return first.map(card -> part(card, rest, extra, mayPair))
                    .orElseGet(() ->
                            values.suits.mean(rest, kind, drawn -> part(drawn, rest.minus(drawn), extra, mayPair)));
        }

        private double part(Card first, Pile left, int extra, boolean mayPair) {
            OneHand hand = known.computeIfAbsent(List.of(first, left, extra), key -> play(first, left, extra));
            return hand.unpaired + (mayPair ? hand.paired : 0);
        }

        private OneHand play(Card first, Pile left, int extra) {
            Playout playout = byExtra.computeIfAbsent(
                    extra, key -> Playout.split(values, policy, first, (extra + 1) * Pool.one(kind)));
            double paired = 0;
            double unpaired = 0;
            for (int second = 0; second < CardKinds.COUNT; second++) {
                double chance = values.pool.chance(gone(extra), second);
                double value = chance == 0
                        ? 0
                        : chance * values.suits.mean(left, second, card -> twoCards(playout, first, card, left));
                if (second == kind) {
                    paired = value;
                } else {
                    unpaired += value;
                }
            }
            return new OneHand(paired, unpaired);
        }

        /** The policy knows the suits of its own hand, and not those of the seat's others. */
        private double twoCards(Playout playout, Card first, Card second, Pile left) {
            List<Card> hand = List.of(first, second);
            if (!values.suits.matter(hand)) {
                return playout.value(values.holdings.of(hand));
            }
            Pile before = rest.plus(cards.get(0)).plus(cards.get(1));
            return playout.value(hand, left.minus(second), before.minus(first).minus(second));
        }
    }
}
