package io.blackjack.table;

import io.blackjack.internal.PlayerNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Some trimmed text, to be taken apart at its spaces while a name in it keeps its own. */
record Line(String text) {
    static Line of(String typed) {
        return new Line(PlayerNames.trimmed(typed));
    }

    boolean isEmpty() {
        return text.isEmpty();
    }

    Line firstWord() {
        return before(endOfWord(0));
    }

    Line afterFirstWord() {
        return from(endOfWord(0));
    }

    /** Where each word but the last ends. */
    List<Integer> gaps() {
        List<Integer> gaps = new ArrayList<>();
        for (int end = endOfWord(0); end < text.length(); end = endOfWord(end)) {
            gaps.add(end);
        }
        return gaps;
    }

    Line before(int gap) {
        return of(text.substring(0, gap));
    }

    Line from(int gap) {
        return of(text.substring(gap));
    }

    String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }

    /** Without a closing "!" or ".". */
    Line unpunctuated() {
        int end = text.length();
        while (end > 0 && "!.".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return before(end);
    }

    /** As a keyword is looked up: unpunctuated, in lower case and with single spaces. */
    String plain() {
        return unpunctuated().lowerCase().replaceAll("[\\s\\p{Z}]+", " ");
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
