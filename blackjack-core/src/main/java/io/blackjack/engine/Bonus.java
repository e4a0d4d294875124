package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.BonusLines;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Ratio;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The hands that a bonus key pays for. A key has three ratios, called its lines. For three named ranks they are for all
 * spades, any other one suit, and mixed suits. For a long 21 they are for seven cards or more, six, and five.
 */
public enum Bonus {
    SEVENS("777", Rank.SEVEN, Rank.SEVEN, Rank.SEVEN),
    SIX_SEVEN_EIGHT("678", Rank.SIX, Rank.SEVEN, Rank.EIGHT),
    LONG_21("long-21");

    /** No rule tells a hand of more cards from a hand of this many. */
    public static final int MOST_CARDS = 7;

    private static final Bonus[] ALL = values();
    private static final int NO_LINE = -1;
    private static final int ALL_SPADES = 0;
    private static final int ONE_SUIT = 1;
    private static final int MIXED_SUITS = 2;

    private final String key;

    /** The ranks that the hand must have, in rising order; none for a bonus that goes by the number of cards. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Rank> ranks;

    Bonus(String key, Rank... ranks) {
        this.key = key;
        this.ranks = List.of(ranks);
    }

    /** Returns the win with the best bonus that the hand earns, unless that pays less. A doubled hand earns none. */
    static Result raise(Rules rules, Hand hand, Result win) {
        if (rules.bonuses().isEmpty() || hand.isDoubled()) {
            return win;
        }
        Result best = win;
        for (Bonus bonus : ALL) {
            List<Ratio> ratios = rules.bonuses().get(bonus.key);
            if (ratios == null) {
                continue;
            }
            int line = bonus.line(hand);
            if (line != NO_LINE && ratios.get(line).toPayout().compareTo(best.payout()) >= 0) {
                best = new Result(win.reason(), ratios.get(line).toPayout(), Optional.of(bonus.key));
            }
        }
        return best;
    }

    /** Returns the name of the line that some cards make, such as {@code 777.spades}, if the key is a bonus's. */
    public static Optional<String> lineName(String key, List<Card> cards, Score score) {
        Hand hand = new Hand(cards, score, false, Hand.Status.ENDED);
        return Stream.of(ALL)
                .filter(bonus -> bonus.key.equals(key) && bonus.line(hand) != NO_LINE)
                .map(bonus -> BonusLines.of(key).get(bonus.line(hand)))
                .findFirst();
    }

    /** Returns whether one of the table's bonuses needs this rank, so that holding it matters beyond its points. */
    public static boolean dependsOn(Rules rules, Rank rank) {
        return anyNeeding(rules, rank, ratios -> true);
    }

    /** Returns whether the suit of a card of that rank can change what a hand pays. */
    public static boolean dependsOnSuitOf(Rules rules, Rank rank) {
        return anyNeeding(rules, rank, ratios -> Set.copyOf(ratios).size() > 1);
    }

    /** Returns whether the cards of a bonus by suit always end their hand, as they do where they count 21. */
    public static boolean endsEachHandPaidBySuit(Rules rules) {
        return Stream.of(ALL)
                .filter(bonus -> Set.copyOf(rules.bonuses().getOrDefault(bonus.key, List.of()))
                                .size()
                        > 1)
                .filter(bonus -> !bonus.ranks.isEmpty()
                        && bonus.ranks.stream().allMatch(rank -> rules.shoe().count(rank) > 0))
                .allMatch(bonus -> Hand.of(rules, Lists.map(bonus.ranks, rank -> new Card(rank, Suit.SPADES)), false)
                        .endsByItself(rules));
    }

    private static boolean anyNeeding(Rules rules, Rank rank, Predicate<List<Ratio>> paying) {
        for (Bonus bonus : ALL) {
            List<Ratio> ratios = rules.bonuses().get(bonus.key);
            if (ratios != null && bonus.ranks.contains(rank) && paying.test(ratios)) {
                return true;
            }
        }
        return false;
    }

    private int line(Hand hand) {
        if (ranks.isEmpty()) {
            return hand.score().total() == 21 && hand.size() >= 5 ? Math.max(0, MOST_CARDS - hand.size()) : NO_LINE;
        }
        if (hand.size() != ranks.size()
                || !Lists.sorted(hand.cards(), Card::rank).equals(ranks)) {
            return NO_LINE;
        }
        Suit suit = hand.first().suit();
        if (hand.cards().stream().anyMatch(card -> card.suit() != suit)) {
            return MIXED_SUITS;
        }
        return suit == Suit.SPADES ? ALL_SPADES : ONE_SUIT;
    }
}
