package io.blackjack.cli.panther;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A score sheet as a table: each round's score with the running total in brackets, then the totals and any winner. */
final class SheetText {
    private SheetText() {}

    static List<String> of(ScoreSheet sheet, Style style) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("Round", sheet, sheet.players()::get));
        for (int round = 0; round < sheet.rounds().size(); round++) {
            List<Integer> scores = sheet.rounds().get(round);
            List<Integer> totals = sheet.runningTotals().get(round);
            rows.add(row(
                    String.valueOf(round + 1), sheet, player -> scores.get(player) + " (" + totals.get(player) + ")"));
        }
        rows.add(row("Total", sheet, player -> sheet.totals().get(player).toString()));

        List<String> lines = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            String line = aligned(rows.get(index), rows);
            lines.add(index == 0 || index == rows.size() - 1 ? style.bold(line) : line);
        }
        if (sheet.isOver()) {
            List<String> winners = sheet.winners();
            lines.add(style.paint(
                    Style.Colour.GREEN,
                    "Game over. " + Words.list(winners, "and") + (winners.size() == 1 ? " wins" : " share the win")
                            + " with " + Collections.max(sheet.totals()) + "."));
        }
        return lines;
    }

    private static List<String> row(String label, ScoreSheet sheet, IntFunction<String> cell) {
        return Stream.concat(
                        Stream.of(label),
                        IntStream.range(0, sheet.players().size()).mapToObj(cell))
                .toList();
    }

    private static String aligned(List<String> row, List<List<String>> rows) {
        return IntStream.range(0, row.size())
                .mapToObj(column -> Words.padStart(
                        row.get(column),
                        rows.stream()
                                .mapToInt(any -> Words.width(any.get(column)))
                                .max()
                                .orElseThrow()))
                .collect(Collectors.joining("  "));
    }
}
