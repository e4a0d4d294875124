package io.blackjack.internal;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;

/** Finds the word that was probably meant. */
public final class Spelling {
    private static final int MOST_SLIPS = 2;

    private Spelling() {}

    /**
     * Finds the known word that is fewest slips away, or the earlier of two that are equally near. A short word allows
     * fewer slips, since anything would otherwise be near it.
     */
    public static Optional<String> nearest(String typed, Collection<String> known) {
        String word = typed.toLowerCase(Locale.ROOT);
        return known.stream()
                .filter(other -> Math.abs(other.length() - word.length()) <= MOST_SLIPS)
                .filter(other -> slips(word, other) <= Math.min(MOST_SLIPS, (other.length() - 1) / 2))
                .min(Comparator.comparingInt(other -> slips(word, other)));
    }

    /** Finds the known word that is fewest slips away, however many those are. There must be a known word. */
    public static String closest(String typed, Collection<String> known) {
        String closest = "";
        int fewestSlips = Integer.MAX_VALUE;
        for (String other : known) {
            // Each letter of a difference in length is a slip, which rules out most words without counting theirs.
            if (Math.abs(other.length() - typed.length()) < fewestSlips) {
                int slips = slips(typed, other);
                if (slips < fewestSlips) {
                    closest = other;
                    fewestSlips = slips;
                }
            }
        }
        return closest;
    }

    /** Counts the letters that were added, left out, replaced, or swapped with their neighbour. */
    private static int slips(String typed, String word) {
        int[][] slips = new int[typed.length() + 1][word.length() + 1];
        for (int i = 0; i <= typed.length(); i++) {
            for (int j = 0; j <= word.length(); j++) {
                if (i == 0 || j == 0) {
                    slips[i][j] = i + j;
                    continue;
                }
                int replaced = slips[i - 1][j - 1] + (typed.charAt(i - 1) == word.charAt(j - 1) ? 0 : 1);
                slips[i][j] = Math.min(replaced, Math.min(slips[i - 1][j], slips[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && typed.charAt(i - 1) == word.charAt(j - 2)
                        && typed.charAt(i - 2) == word.charAt(j - 1)) {
                    slips[i][j] = Math.min(slips[i][j], slips[i - 2][j - 2] + 1);
                }
            }
        }
        return slips[typed.length()][word.length()];
    }
}
