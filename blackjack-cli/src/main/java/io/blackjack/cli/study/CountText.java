package io.blackjack.cli.study;

import io.blackjack.cards.CardCounts;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.stream.Collectors;

/** Card counts in words. */
public final class CountText {
    private static final List<String> CARDS = List.of("A", "2", "3", "4", "5", "6", "7", "8", "9", "10");

    private CountText() {}

    public static String of(Count count, TableView view) {
        Rules rules = view.rules();
        CardCounts unseen = view.unseen();
        return Words.format(
                "By %s the running count is %s%s, with %.1f decks unseen%s.",
                name(count),
                Words.signed(count.runningCount(rules, unseen)),
                count.isRunning() ? "" : " and the true count " + Words.signed(count.current(rules, unseen)),
                (double) unseen.total() * rules.decks() / rules.shoe().total(),
                view.isShuffleDue() && !view.phase().isInRound() ? " after the shuffle" : "");
    }

    /** KO's tags are KO only as a running count. */
    public static String name(Count count) {
        String tags = count.toString().replaceFirst(" .*", "");
        return count.name()
                .filter(name -> count.isRunning() || count.equals(Count.parse(name)))
                .map(name -> count.toString().replace(tags, name))
                .orElse(count.toString());
    }

    /** Two lines: the cards, and the tags under them. */
    public static List<String> tags(Count count) {
        return List.of(cards(), tags("Tag", count));
    }

    public static String kind(Count count) {
        return count.isRunning() ? "running count" : "true count";
    }

    static String cards() {
        return row("Card", CARDS);
    }

    static String tags(String label, Count count) {
        return row(label, count.tags().stream().map(Words::signed).toList());
    }

    static String row(String label, List<String> cells) {
        return Words.padEnd(label, 9)
                + cells.stream().map(cell -> Words.padStart(cell, 5)).collect(Collectors.joining());
    }
}
