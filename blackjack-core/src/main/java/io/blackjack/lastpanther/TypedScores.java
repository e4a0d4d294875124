package io.blackjack.lastpanther;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import io.blackjack.internal.Spaces;
import java.util.ArrayList;
import java.util.List;

/** Reads scores as people and their keyboards write them. */
final class TypedScores {
    /** No score is further from 0 than this. */
    static final int LIMIT = 9999;

    private static final String MINUS_SIGNS = "-\u2212\u2010\u2011\u2012\u2013\u2014\uFE63\uFF0D";
    private static final String SIGNS = MINUS_SIGNS + "+\uFF0B";
    /** The zeros that number pads type: Western, Arabic, Persian, Devanagari, Bengali and full-width. */
    private static final String ZEROS = "0\u0660\u06F0\u0966\u09E6\uFF10";

    private TypedScores() {}

    /** Reads one score, or refuses it in a sentence that names the player. */
    static int read(String player, String typed) {
        String text = Spaces.trim(typed);
        int firstDigit = afterSign(text, 0);
        if (firstDigit == text.length()) {
            throw new BlackjackException(
                    Code.INVALID, player + " has no score. Enter a whole number, such as -10 or 0.");
        }
        int magnitude = 0;
        for (int i = firstDigit; i < text.length(); i++) {
            int digit = digit(text.charAt(i));
            if (digit < 0) {
                throw new BlackjackException(
                        Code.INVALID, player + "'s score must be a whole number, such as -10, not \"" + text + "\".");
            }
            // Stopping just above the limit keeps a very long number from overflowing.
            magnitude = Math.min(10 * magnitude + digit, LIMIT + 1);
        }
        return requireInRange(player, MINUS_SIGNS.indexOf(text.charAt(0)) >= 0 ? -magnitude : magnitude);
    }

    static int requireInRange(String player, int score) {
        if (!isInRange(score)) {
            throw new BlackjackException(
                    Code.INVALID, player + "'s score is too large. Enter one from -" + LIMIT + " to " + LIMIT + ".");
        }
        return score;
    }

    static boolean isInRange(int score) {
        return score >= -LIMIT && score <= LIMIT;
    }

    /**
     * Cuts a line into scores at spaces and commas. A sign stays with the number after it, and two commas in a row have
     * a blank score between them.
     */
    static List<String> split(String line) {
        List<String> fields = new ArrayList<>();
        int at = Spaces.skip(line, 0);
        while (at < line.length()) {
            int end = afterSign(line, at);
            while (end < line.length() && line.charAt(end) != ',' && !Spaces.isSpace(line.charAt(end))) {
                end++;
            }
            fields.add(line.substring(at, end));
            at = Spaces.skip(line, end);
            if (line.startsWith(",", at)) {
                at = Spaces.skip(line, at + 1);
            }
        }
        return fields;
    }

    /** Skips a sign and the spaces after it, if there is a sign at that index. */
    private static int afterSign(String text, int at) {
        return at < text.length() && SIGNS.indexOf(text.charAt(at)) >= 0 ? Spaces.skip(text, at + 1) : at;
    }

    /** Returns a digit's value in any of the known scripts, or -1 for another character. */
    private static int digit(char c) {
        for (int i = 0; i < ZEROS.length(); i++) {
            int digit = c - ZEROS.charAt(i);
            if (digit >= 0 && digit <= 9) {
                return digit;
            }
        }
        return -1;
    }

    /** Returns whether nothing has been typed yet, or only a sign. */
    static boolean isBlank(String typed) {
        String text = Spaces.trim(typed);
        return afterSign(text, 0) == text.length();
    }
}
