package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import java.util.Map;

/**
 * A row of a chart as it stands in a file, before its name or its cells have been read.
 *
 * @param cells the text below each up card of the row's header, which may lack some cards and may have the pictures
 * @param hasExtraCell whether the row goes on beyond the last field of its header
 */
record WrittenRow(int lineNumber, Section section, String name, Map<Rank, String> cells, boolean hasExtraCell) {
    /** Returns the text below an up card, which is blank if the header lacks that card. */
    String cell(Rank upCard) {
        return cells.getOrDefault(upCard, "");
    }
}
