package io.blackjack.internal;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Some trimmed text that can be taken apart between its words. Unlike a list of words, a part keeps the spaces within
 * it, which a player's name needs.
 */
public record TypedLine(String text) {
    public static TypedLine of(String typed) {
        return new TypedLine(PlayerNames.trimmed(typed));
    }

    public boolean isOneWord() {
        return !isEmpty() && gaps().isEmpty();
    }

    public String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    public boolean isEmpty() {
        return text.isEmpty();
    }

    public TypedLine firstWord() {
        return before(endOfWord(0));
    }

    public TypedLine afterFirstWord() {
        return after(endOfWord(0));
    }

    /** Returns each index at which the line can be cut in two, which is the end of every word but the last. */
    public List<Integer> gaps() {
        List<Integer> gaps = new ArrayList<>();
        for (int end = endOfWord(0); end < text.length(); end = endOfWord(end)) {
            gaps.add(end);
        }
        return gaps;
    }

    public TypedLine before(int gap) {
        return of(text.substring(0, gap));
    }

    public TypedLine after(int gap) {
        return of(text.substring(gap));
    }

    /** Returns the line without any "!" or "." at its end. */
    public TypedLine unpunctuated() {
        int end = text.length();
        while (end > 0 && "!.".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return before(end);
    }

    /** Returns the form in which keywords are looked up: unpunctuated, in lower case and with single spaces. */
    public String asKeyword() {
        // Spanish opens an exclamation with a mark of its own, and Turkish İ becomes an i with a second dot.
        String word = unpunctuated().lowerCase().replaceFirst("^¡+", "").replace("i\u0307", "i");
        return Normalizer.normalize(word, Normalizer.Form.NFC).replaceAll("[\\s\\p{Z}]+", " ");
    }

    /**
     * Returns a keyword in a form that is the same for all its capitals and small letters, and is not for showing. In
     * capitals, ß is SS, the dotless ı is I, and Greek has no accents.
     */
    public String folded() {
        String letters = Normalizer.normalize(PlayerNames.folded(asKeyword()), Normalizer.Form.NFD);
        return Normalizer.normalize(letters.replaceAll("([α-ω])[\u0301\u0308]+", "$1"), Normalizer.Form.NFC)
                .replace('ς', 'σ');
    }

    private int endOfWord(int from) {
        int end = from;
        while (end < text.length() && PlayerNames.isSpace(text.charAt(end))) {
            end++;
        }
        while (end < text.length() && !PlayerNames.isSpace(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
