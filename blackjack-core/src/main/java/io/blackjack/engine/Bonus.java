package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Ratio;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The hands that a bonus key pays for. Each has three lines, and a hand gets the first that it fits. */
public enum Bonus {
    SEVENS("777", Rank.SEVEN, Rank.SEVEN, Rank.SEVEN),
    SIX_SEVEN_EIGHT("678", Rank.SIX, Rank.SEVEN, Rank.EIGHT),
    LONG_21("long-21");

    /** No key tells a hand of more cards from one of this many. */
    public static final int MOST_CARDS = 7;

    private static final Bonus[] ALL = values();
    private static final int NO_LINE = -1;

    final String key;

    /** None for a bonus that goes by the number of cards. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<Rank> ranks;

    Bonus(String key, Rank... ranks) {
        this.key = key;
        this.ranks = List.of(ranks);
    }

    /** The win with a bonus in place of its payout, if the hand has one that pays no less. */
    static Result raise(Rules rules, Hand hand, Result win) {
        Result best = win;
        for (int index = 0; index < ALL.length && !rules.bonuses().isEmpty() && !hand.isDoubled(); index++) {
            List<Ratio> ratios = rules.bonuses().get(ALL[index].key);
            int line = ratios == null ? NO_LINE : ALL[index].line(hand);
            if (ratios != null && line != NO_LINE && ratios.get(line).toPayout().compareTo(best.payout()) >= 0) {
                best = new Result(win.reason(), ratios.get(line).toPayout(), Optional.of(ALL[index].key));
            }
        }
        return best;
    }

    /** Whether a bonus on three cards names the rank, so that holding it can matter beyond its points. */
    public static boolean names(Rules rules, Rank rank) {
        return any(rules, rank, ratios -> true);
    }

    /** Whether the suit of a card of that rank can change what a hand pays. */
    public static boolean tellsSuitsOf(Rules rules, Rank rank) {
        return any(rules, rank, ratios -> Set.copyOf(ratios).size() > 1);
    }

    private static boolean any(Rules rules, Rank rank, Predicate<List<Ratio>> paying) {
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
                || !hand.cards().stream()
                        .map(Card::rank)
                        .sorted()
                        .collect(Frozen.toList())
                        .equals(ranks)) {
            return NO_LINE;
        }
        Suit suit = hand.first().suit();
        return hand.cards().stream().anyMatch(card -> card.suit() != suit) ? 2 : suit == Suit.SPADES ? 0 : 1;
    }
}
