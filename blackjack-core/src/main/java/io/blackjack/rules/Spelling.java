package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.Collection;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Refuses an unknown word with the one that was probably meant. */
final class Spelling {
    private static final int MOST_SLIPS = 2;

    private Spelling() {}

    static BlackjackException unknown(String what, String typed, Collection<String> known) {
        String advice = known.stream()
                .filter(word -> Math.abs(word.length() - typed.length()) <= MOST_SLIPS)
                .filter(word -> slips(typed, word) <= MOST_SLIPS)
                .min(Comparator.comparingInt(word -> slips(typed, word)))
                .map(word -> "Did you mean \"" + word + "\"?")
                .orElse("The " + what + "s are " + String.join(", ", known) + ".");
        return new BlackjackException(INVALID, "Unknown " + what + " \"" + typed + "\". " + advice);
    }

    /** The Levenshtein distance. */
    private static int slips(String typed, String word) {
        int[] above = IntStream.rangeClosed(0, word.length()).toArray();
        for (int i = 0; i < typed.length(); i++) {
            int[] row = new int[above.length];
            row[0] = i + 1;
            for (int j = 0; j < word.length(); j++) {
                int replaced = above[j] + (typed.charAt(i) == word.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replaced, Math.min(above[j + 1], row[j]) + 1);
            }
            above = row;
        }
        return above[word.length()];
    }
}
