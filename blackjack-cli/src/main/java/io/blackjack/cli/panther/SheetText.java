package io.blackjack.cli.panther;

import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows a score sheet: each round's scores with the running totals in brackets, then the totals and any winner. */
final class SheetText {
    private SheetText() {}

    static List<String> of(ScoreSheet sheet, TerminalStyle style) {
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
            boolean isHeaderOrTotal = index == 0 || index == rows.size() - 1;
            lines.add(isHeaderOrTotal ? style.bold(line) : line);
        }
        if (sheet.isOver()) {
            lines.add(style.paint(Colour.GREEN, gameOver(sheet)));
        }
        return lines;
    }

    private static String gameOver(ScoreSheet sheet) {
        List<String> winners = sheet.winners();
        String verb = winners.size() == 1 ? "wins" : "share the win";
        return "Game over. " + Phrases.list(winners, "and") + " " + verb + " with " + Collections.max(sheet.totals())
                + ".";
    }

    private static List<String> row(String label, ScoreSheet sheet, IntFunction<String> cell) {
        return Stream.concat(
                        Stream.of(label),
                        IntStream.range(0, sheet.players().size()).mapToObj(cell))
                .toList();
    }

    private static String aligned(List<String> row, List<List<String>> rows) {
        return IntStream.range(0, row.size())
                .mapToObj(column -> Layout.padStart(row.get(column), columnWidth(rows, column)))
                .collect(Collectors.joining("  "));
    }

    private static int columnWidth(List<List<String>> rows, int column) {
        return Layout.maxWidth(rows.stream().map(row -> row.get(column)).toList());
    }
}
