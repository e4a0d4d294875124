package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.cards.shuffle.LazyDraws;
import io.blackjack.cards.shuffle.ShuffleRandom;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The cards between two shuffles, in the order in which they are dealt. That order follows from the seed, the shoe's
 * number and the top cards, so a save needs no more than those.
 *
 * <p>At an infinite deck each round has a shoe of its own, whose top is the stacked cards that are still left.
 *
 * @param number how many shoes the seed has dealt before this one, or {@link #BEFORE_THE_FIRST}
 * @param top the cards that lie above the shuffled ones: the stacked cards of the first shoe, or those that were on
 *     the table when the last shoe ran out
 * @param refilled whether this shoe was made from the discards in mid-round
 * @param rest the other cards, which are shuffled only as far as they are looked at
 */
public record Shoe(Seed seed, long number, List<Card> top, boolean refilled, List<Card> rest) {
    /** The number of a shoe that is never dealt from. It only holds a finished round's cards while a new seed waits. */
    public static final long BEFORE_THE_FIRST = -1;

    /** The number of a shoe of which only the top is known. */
    static final long UNKNOWN = -2;

    /**
     * An infinite deck gives no hand more cards than this, and the round is void if one needs more. Only a program's
     * own scoring can get so far, and might otherwise have the dealer draw for ever.
     */
    public static final int LONGEST_HAND = 64;

    /** This is enough for the longest hands of a full table: seven seats of three spots, each split to four. */
    private static final int DRAWS_OF_A_ROUND = (7 * 3 * 4 + 1) * LONGEST_HAND;

    /** More stacked cards would make a save too long to be read. */
    private static final int MOST_STACKED = 10_000;

    /**
     * Lays the top cards first, and shuffles the rules' other cards below them.
     *
     * @throws BlackjackException {@code INVALID} if the rules' shoe does not hold the top cards
     */
    public static Shoe of(Rules rules, Seed seed, long number, List<Card> top, boolean refilled) {
        if (rules.isInfinite()) {
            return infinite(rules, seed, number, top);
        }
        List<Card> rest = top.isEmpty()
                ? rules.shoe().toList()
                : new ArrayList<>(rules.shoe().toList());
        for (Card card : top) {
            if (!rest.remove(card)) {
                throw tooMany(rules, card);
            }
        }
        return new Shoe(seed, number, List.copyOf(top), refilled, Cards.shuffled(rest, seed, number));
    }

    private static Shoe infinite(Rules rules, Seed seed, long number, List<Card> top) {
        if (top.size() > MOST_STACKED) {
            throw new BlackjackException(
                    INVALID, "At most {most} cards can be stacked, not {count}.", MOST_STACKED, top.size());
        }
        for (Card card : top) {
            if (rules.shoe().count(card) == 0) {
                throw new BlackjackException(INVALID, "The deck has no {card} to stack.", card);
            }
        }
        ShuffleRandom random = new ShuffleRandom(Hex.toBytes(seed.toHex()), number);
        List<Card> draws = new LazyDraws<>(rules.shoe().toList(), random, DRAWS_OF_A_ROUND);
        return new Shoe(seed, number, List.copyOf(top), false, draws);
    }

    /** Returns whether this holds all the cards of its rules, as every shoe does that a table deals from. */
    public boolean isWhole() {
        return number != UNKNOWN;
    }

    /** Returns whether playing a round from this shoe is what left a table with the other. */
    public boolean leadsTo(Shoe later) {
        return isWhole() && later.number != BEFORE_THE_FIRST;
    }

    public int size() {
        return top.size() + rest.size();
    }

    /** Returns the cards from one depth up to another, which is not included. */
    public List<Card> cards(int from, int to) {
        return Lists.generate(to - from, index -> card(from + index));
    }

    /** Returns the cards that nobody has seen once so many have been dealt. */
    public Pile unseen(Rules rules, int dealt, List<Card> holeCards) {
        if (rules.isInfinite() || (dealt == 0 && isWhole())) {
            return rules.shoe();
        }
        Pile unseen = Pile.of(cards(dealt, size()));
        for (Card hidden : holeCards) {
            unseen = unseen.plus(hidden);
        }
        return unseen;
    }

    /** Returns whether the next round needs a new shoe. Stacked cards put that off until they are used up. */
    public boolean isShuffleDue(Rules rules, int dealt) {
        boolean reachedCutCard = dealt >= top.size() && Dealer.reachedCutCard(rules, dealt, size());
        return refilled || (reachedCutCard && !rules.isInfinite());
    }

    public Card card(int depth) {
        return depth < top.size() ? top.get(depth) : rest.get(depth - top.size());
    }

    /** Returns the table's next shoe. */
    public Shoe shuffled(Rules rules) {
        return of(rules, seed, number + 1, List.of(), false);
    }

    /** Returns the shoe for the next round at an infinite deck, when this round has taken so many cards. */
    public Shoe forNextRound(Rules rules, int dealt) {
        return of(rules, seed, number + 1, top.subList(Math.min(dealt, top.size()), top.size()), false);
    }

    /** Returns the next shoe in mid-round. The cards on the table lie on top, where they count as dealt already. */
    public Shoe refilledAround(Rules rules, List<Card> onTable) {
        return of(rules, seed, number + 1, onTable, true);
    }

    /** The rest follows from the other fields and the rules, and comparing it would work out every card. */
    @Override
    public boolean equals(Object other) {
        return other instanceof Shoe shoe
                && seed.equals(shoe.seed)
                && number == shoe.number
                && top.equals(shoe.top)
                && refilled == shoe.refilled;
    }

    @Override
    public int hashCode() {
        return Objects.hash(seed, number, top, refilled);
    }

    private static BlackjackException tooMany(Rules rules, Card card) {
        return new BlackjackException(
                INVALID,
                "Too many stacked cards of rank {rank}: with decks={decks} the shoe holds {ofRank}, and"
                        + " {ofCard} of {card}.",
                String.valueOf(card.rank().letter()),
                rules.decks(),
                rules.shoe().count(card.rank()),
                rules.shoe().count(card),
                card);
    }
}
