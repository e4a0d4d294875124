package io.blackjack.internal;

/**
 * Knows how users' text shows on a screen. It uses none of the JDK's Unicode tables, so that it gives the same answers
 * when the core is compiled for a browser.
 */
public final class ScreenText {
    /**
     * The first and last code point of each range that draws nothing: Unicode's default ignorable code points, the
     * blank Braille pattern, the annotation marks and the null note head.
     */
    private static final int[] INVISIBLE = {
        0xAD, 0xAD, 0x34F, 0x34F, 0x61C, 0x61C, 0x115F, 0x1160, 0x17B4, 0x17B5, 0x180B, 0x180F, 0x200B, 0x200F, 0x202A,
        0x202E, 0x2060, 0x206F, 0x2800, 0x2800, 0x3164, 0x3164, 0xFE00, 0xFE0F, 0xFEFF, 0xFEFF, 0xFFA0, 0xFFA0, 0xFFF0,
        0xFFFB, 0x1BCA0, 0x1BCA3, 0x1D159, 0x1D159, 0x1D173, 0x1D17A, 0xE0000, 0xE0FFF
    };

    private ScreenText() {}

    /** Returns what can be seen of a name. New names must differ in that. */
    public static String visible(String name) {
        StringBuilder visible = new StringBuilder();
        for (int i = 0; i < name.length(); i = name.offsetByCodePoints(i, 1)) {
            if (!isInvisible(name.codePointAt(i))) {
                visible.appendCodePoint(name.codePointAt(i));
            }
        }
        return Spaces.trim(visible.toString());
    }

    /** Returns whether the text has no control character, direction override, line separator or half of a character. */
    public static boolean isPrintable(String text) {
        return printable(text).equals(text);
    }

    /** Returns the text with a question mark for each character that {@link #isPrintable} objects to. */
    public static String printable(String text) {
        StringBuilder printable = new StringBuilder();
        for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
            int c = text.codePointAt(i);
            boolean breaksOrReordersTheLine = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            boolean halfACharacter = c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE;
            printable.appendCodePoint(Character.isISOControl(c) || breaksOrReordersTheLine || halfACharacter ? '?' : c);
        }
        return printable.toString();
    }

    /** Returns a long text without its middle, so that both its start and any advice at its end remain. */
    public static String shortened(String text, int keptAtEachEnd) {
        int tail = text.length() - keptAtEachEnd;
        return tail <= keptAtEachEnd ? text : text.substring(0, keptAtEachEnd) + "..." + text.substring(tail);
    }

    private static boolean isInvisible(int c) {
        for (int run = 0; run < INVISIBLE.length; run += 2) {
            if (c >= INVISIBLE[run] && c <= INVISIBLE[run + 1]) {
                return true;
            }
        }
        return false;
    }
}
