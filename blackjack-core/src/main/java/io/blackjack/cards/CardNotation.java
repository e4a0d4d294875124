package io.blackjack.cards;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads cards as people type them. */
final class CardNotation {
    private static final Pattern BETWEEN = Pattern.compile("[\\s\\h,]+");

    // Phones and chat programs put a variation selector after a suit symbol.
    private static final Pattern CARD = Pattern.compile(
            "(10|[" + Rank.LETTERS + "])(?:([" + Suit.LETTERS + Suit.SYMBOLS + "])[\\x{FE0E}\\x{FE0F}]?)?",
            Pattern.CASE_INSENSITIVE);
    private static final int SUITS = Suit.LETTERS.length();

    private CardNotation() {}

    static Card readOne(String text) {
        // A log holds millions of cards, all written the one way.
        int rank = text.length() == 2 ? Rank.LETTERS.indexOf(text.charAt(0)) : -1;
        int suit = rank < 0 ? -1 : Suit.LETTERS.indexOf(text.charAt(1));
        if (suit >= 0) {
            return Cards.deck().get(suit * Rank.LETTERS.length() + rank);
        }
        List<Card> cards = read(text);
        if (cards.size() != 1) {
            throw Refusal.of(INVALID, "\"{text}\" is not one card. Write a card such as AS or 9.", typed(text));
        }
        return cards.get(0);
    }

    static List<Card> read(String text) {
        List<Matcher> typed = new ArrayList<>();
        int[][] used = new int[Rank.LETTERS.length()][SUITS];
        for (String word : BETWEEN.split(text, -1)) {
            if (!word.isEmpty()) {
                Matcher card = match(word);
                typed.add(card);
                if (card.group(2) != null) {
                    used[rank(card)][suit(card)]++;
                }
            }
        }
        return ImmutableList.generate(typed.size(), place -> {
            Matcher card = typed.get(place);
            int suit = card.group(2) == null ? takeLeastUsed(used[rank(card)], place) : suit(card);
            return new Card(Rank.values()[rank(card)], Suit.values()[suit]);
        });
    }

    private static Matcher match(String word) {
        Matcher card = CARD.matcher(word);
        if (!card.matches()) {
            throw Refusal.of(
                    INVALID,
                    "\"{text}\" is not a card. Write a rank (A, 2 to 10, T, J, Q, K) and, if it matters, a suit"
                            + " (S, H, D, C), such as AS or 9.",
                    typed(word));
        }
        return card;
    }

    private static int rank(Matcher card) {
        return Rank.LETTERS.indexOf(card.group(1).replace("10", "T").toUpperCase(Locale.ROOT));
    }

    private static int suit(Matcher card) {
        return (Suit.LETTERS + Suit.SYMBOLS).indexOf(card.group(2).toUpperCase(Locale.ROOT)) % SUITS;
    }

    /** Taking the least used suit fits any shoe that has enough of the rank. The position only varies the look. */
    private static int takeLeastUsed(int[] used, int position) {
        int best = position % SUITS;
        for (int step = 1; step < SUITS; step++) {
            int suit = (position + step) % SUITS;
            if (used[suit] < used[best]) {
                best = suit;
            }
        }
        used[best]++;
        return best;
    }
}
