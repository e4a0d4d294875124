package io.blackjack.internal;

/** What counts as a space. The list is our own because the JDK's, Android's and a browser's differ. */
public final class Spaces {
    private static final String OTHERS = " \u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF";

    private Spaces() {}

    public static boolean isSpace(char c) {
        return (c >= '\t' && c <= '\r') || (c >= 0x2000 && c <= 0x200B) || OTHERS.indexOf(c) >= 0;
    }

    public static String trim(String text) {
        int start = skip(text, 0);
        int end = text.length();
        while (end > start && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** Drops the mark that some editors put at the start of a file. */
    public static String withoutByteOrderMark(String text) {
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** Returns the index of the first character from there on that is no space. */
    public static int skip(String text, int from) {
        int at = from;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at;
    }
}
