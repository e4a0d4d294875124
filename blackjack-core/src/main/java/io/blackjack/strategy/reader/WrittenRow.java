package io.blackjack.strategy.reader;

import java.util.Map;
import java.util.regex.Pattern;

/**
 * A row of a chart as it stands in a file, before its name or its cells have been read.
 *
 * @param cells the text below each up card of the row's header, which may lack some cards and may have the pictures
 * @param hasExtraCell whether the row goes on beyond the last field of its header
 */
record WrittenRow(int lineNumber, Section section, String name, Map<Heading, String> cells, boolean hasExtraCell) {
    private static final Pattern SURRENDER = Pattern.compile("(?i)^surrender[-_ ]*(?=.)");

    /** Makes a row. One with a name such as "surrender 16" belongs to the section for surrender, wherever it stands. */
    static WrittenRow of(
            int lineNumber, Section section, String name, Map<Heading, String> cells, boolean hasExtraCell) {
        String hand = withoutSurrender(name);
        return new WrittenRow(lineNumber, hand.equals(name) ? section : Section.SURRENDER, hand, cells, hasExtraCell);
    }

    static String withoutSurrender(String name) {
        return SURRENDER.matcher(name).replaceFirst("");
    }

    /** Returns the text below an up card, which is blank if the header lacks that card. */
    String cell(Heading upCard) {
        return cells.getOrDefault(upCard, "");
    }
}
