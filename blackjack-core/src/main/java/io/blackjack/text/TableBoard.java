package io.blackjack.text;

import io.blackjack.internal.Lists;
import io.blackjack.rules.Outcome;
import java.util.List;
import java.util.Optional;

/**
 * A table in a few short lines, as {@link Narrator#board} draws it.
 *
 * <pre>
 * Dealer: 6♥ 10♣ 5♦ (21)
 * Ada: 10♠ 2♦ (12), bet 25, lost 25 (12 against 21)
 * Ada, Perfect Pairs: bet 5, lost 5
 * </pre>
 *
 * @param rows the dealer's, and then seat by seat one for each hand, insurance and side bet; none before a deal
 */
public record TableBoard(List<Row> rows) {
    /**
     * One line of a board.
     *
     * @param text its owner, any cards with their total, any stake, and at the end of the round a brief result
     * @param player whose it is; empty for the dealer
     * @param outcome how it came out for that player; empty until the round is finished
     * @param explanation its result in whole sentences, with the reason; empty until the round is finished
     */
    public record Row(String text, Optional<String> player, Optional<Outcome> outcome, Optional<String> explanation) {}

    /**
     * Makes a board.
     *
     * @param rows its lines, in order
     */
    public TableBoard {
        rows = List.copyOf(rows);
    }

    /** {@return the text of the rows, with a line feed between them} */
    @Override
    public String toString() {
        return String.join("\n", Lists.map(rows, Row::text));
    }
}
