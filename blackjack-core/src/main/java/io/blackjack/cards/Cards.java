package io.blackjack.cards;

import io.blackjack.BlackjackException;
import io.blackjack.cards.shuffle.LazyShuffle;
import io.blackjack.cards.shuffle.ShuffleRandom;
import io.blackjack.internal.Lists;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** Makes, reads, writes and shuffles lists of cards. Every list returned is unmodifiable. */
public final class Cards {
    private static final List<Card> DECK = Arrays.stream(Suit.values())
            .flatMap(suit -> Arrays.stream(Rank.values()).map(rank -> new Card(rank, suit)))
            .collect(Lists.toList());

    private Cards() {}

    /** {@return the 52 cards in order: spades, hearts, diamonds, clubs, each from ace to king} */
    public static List<Card> deck() {
        return DECK;
    }

    /**
     * Reads cards separated by spaces or commas. A card is a rank and a suit in any letter case; {@code 10} stands for
     * {@code T}, and a suit may be its symbol. A card without a suit is given the suit that the other cards of its rank
     * use least.
     *
     * @param text cards such as {@code "AS 10h"} or {@code "A, 9, K"}; blank for no cards
     * @return the cards in the order written
     * @throws BlackjackException {@code INVALID} if a word is not a card
     */
    public static List<Card> parse(String text) {
        return CardNotation.read(text);
    }

    /**
     * Writes cards so that {@link #parse} reads them back.
     *
     * @param cards any cards
     * @return text such as {@code "AS TH"}
     */
    public static String format(List<Card> cards) {
        return cards.stream().map(Card::toString).collect(Collectors.joining(" "));
    }

    /**
     * Shuffles cards. The same cards and seed give the same order in every release and on every platform.
     *
     * @param cards the cards, which are left as they are
     * @param seed the seed that decides the order
     * @return the same as {@code shuffled(cards, seed, 0)}
     */
    public static List<Card> shuffled(List<Card> cards, Seed seed) {
        return shuffled(cards, seed, 0);
    }

    /**
     * Makes one of a seed's many shuffles. Without the seed, one of them tells nothing about another.
     *
     * @param cards the cards, which are left as they are
     * @param seed the seed that decides the order
     * @param number which of the seed's shuffles to make; a table numbers its shoes from 0
     * @return the cards in their new order
     */
    public static List<Card> shuffled(List<Card> cards, Seed seed, long number) {
        return new LazyShuffle<>(cards, new ShuffleRandom(seed.bytes(), number));
    }
}
