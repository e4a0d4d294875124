package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads cards as people type them. */
final class CardNotation {
    private static final Pattern BETWEEN_CARDS = Pattern.compile("[\\s\\h,]+");

    // Phones and chat programs put a variation selector after a suit symbol.
    private static final Pattern CARD = Pattern.compile(
            "(10|[" + Rank.LETTERS + "])(?:([" + Suit.LETTERS + Suit.SYMBOLS + "])[\\x{FE0E}\\x{FE0F}]?)?",
            Pattern.CASE_INSENSITIVE);
    private static final int SUITS = Suit.LETTERS.length();

    /** A card as it was typed, which may lack its suit. */
    private record TypedCard(Rank rank, Optional<Suit> suit) {}

    private CardNotation() {}

    static Card readOne(String text) {
        // A log holds millions of cards, all written as Card.toString does, so that form skips the pattern.
        int rank = text.length() == 2 ? Rank.LETTERS.indexOf(text.charAt(0)) : -1;
        int suit = rank < 0 ? -1 : Suit.LETTERS.indexOf(text.charAt(1));
        if (suit >= 0) {
            return Cards.deck().get(suit * Rank.LETTERS.length() + rank);
        }
        List<Card> cards = read(text);
        if (cards.size() != 1) {
            throw new BlackjackException(INVALID, "\"{text}\" is not one card. Write a card such as AS or 9.", text);
        }
        return cards.get(0);
    }

    /** Reads all the cards before it chooses any missing suit, so that a later card keeps the suit that it names. */
    static List<Card> read(String text) {
        List<TypedCard> cards = new ArrayList<>();
        int[][] usesByRankAndSuit = new int[Rank.LETTERS.length()][SUITS];
        for (String word : BETWEEN_CARDS.split(text, -1)) {
            if (!word.isEmpty()) {
                TypedCard card = readWord(word);
                cards.add(card);
                card.suit().ifPresent(suit -> usesByRankAndSuit[card.rank().ordinal()][suit.ordinal()]++);
            }
        }
        return Lists.generate(cards.size(), position -> {
            TypedCard card = cards.get(position);
            int[] usesBySuit = usesByRankAndSuit[card.rank().ordinal()];
            return new Card(card.rank(), card.suit().orElseGet(() -> takeLeastUsedSuit(usesBySuit, position)));
        });
    }

    private static TypedCard readWord(String word) {
        Matcher card = CARD.matcher(word);
        if (!card.matches()) {
            throw new BlackjackException(
                    INVALID,
                    "\"{text}\" is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and, if it matters, a suit"
                            + " (S, H, D, C), such as AS or 9.",
                    word);
        }
        return new TypedCard(
                rank(card.group(1)), Optional.ofNullable(card.group(2)).map(CardNotation::suit));
    }

    private static Rank rank(String typed) {
        return Rank.values()[Rank.LETTERS.indexOf(typed.replace("10", "T").toUpperCase(Locale.ROOT))];
    }

    private static Suit suit(String typed) {
        int letter = Suit.LETTERS.indexOf(typed.toUpperCase(Locale.ROOT));
        return Suit.values()[letter >= 0 ? letter : Suit.SYMBOLS.indexOf(typed)];
    }

    /**
     * Chooses a suit and counts it as used. With the least used suit, the cards fit into any shoe that has enough of
     * their rank. Ties go by the card's position, only so that a hand is not all spades.
     */
    private static Suit takeLeastUsedSuit(int[] usesBySuit, int position) {
        int best = position % SUITS;
        for (int step = 1; step < SUITS; step++) {
            int suit = (position + step) % SUITS;
            if (usesBySuit[suit] < usesBySuit[best]) {
                best = suit;
            }
        }
        usesBySuit[best]++;
        return Suit.values()[best];
    }
}
