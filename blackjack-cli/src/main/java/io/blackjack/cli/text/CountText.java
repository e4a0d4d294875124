package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cards.Pile;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Shows a counting system: its name, its tags, and the count that it gives at a table. */
public final class CountText {
    private static final List<String> CARDS = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10");
    private static final int LABEL_WIDTH = 9;
    private static final int CELL_WIDTH = 5;

    private CountText() {}

    /** Returns two sentences: the present count at this table, and the decks that are unseen. */
    public static String currentCount(Count count, TableView view, Messages words) {
        Rules rules = view.rules();
        Pile unseen = view.unseen();
        double decksUnseen =
                (double) unseen.total() * rules.decks() / rules.shoe().total();
        String counts = words.text(
                count.isRunning() ? "console.count.running" : "console.count.running-and-true",
                Map.of(
                        "system",
                        name(count),
                        "running",
                        Phrases.signed(count.runningCount(rules, unseen), words),
                        "true",
                        Phrases.signed(count.current(rules, unseen), words)));
        boolean isOfNextShoe = view.isShuffleDue() && !view.phase().isInRound();
        String key = isOfNextShoe ? "console.count.unseen-after-shuffle" : "console.count.unseen";
        return counts + " " + words.text(key, Map.of("decks", Phrases.rounded(decksUnseen, 1)));
    }

    /**
     * Returns the count's notation, with the name of its system in place of its tags if it has one, as in "hi-lo from
     * 4". KO's tags get that name only when they are used as a running count, as KO uses them.
     */
    public static String name(Count count) {
        String notation = count.toString();
        String tags = notation.replaceFirst(" .*", "");
        return count.name()
                .filter(name -> count.isRunning() || count.equals(Count.parse(name)))
                .map(name -> notation.replace(tags, name))
                .orElse(notation);
    }

    /** Returns a sentence for where a running count starts, or none for a true count, which starts at 0. */
    public static List<String> start(Count count, Rules rules) {
        return count.isRunning()
                ? List.of("The running count starts at " + Phrases.signed(count.current(rules, rules.shoe()))
                        + " in a fresh shoe.")
                : List.of();
    }

    /** Returns "running count" or "true count", whichever this system goes by. */
    public static String kind(Count count) {
        return count.isRunning() ? "running count" : "true count";
    }

    /** Returns two lines: the cards, and each one's tag under it. */
    public static List<String> tagTable(Count count) {
        return List.of(cardRow(), tagRow("Tag", count));
    }

    public static String cardRow() {
        return row("Card", CARDS);
    }

    public static String tagRow(String label, Count count) {
        return row(label, count.tags().stream().map(Phrases::signed).toList());
    }

    /** Returns a row whose ten cells line up under {@link #cardRow}. */
    public static String row(String label, List<String> cells) {
        return Layout.padEnd(label, LABEL_WIDTH)
                + cells.stream().map(cell -> Layout.padStart(cell, CELL_WIDTH)).collect(Collectors.joining());
    }
}
