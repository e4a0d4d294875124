package io.blackjack.cli.study;

import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.strategy.Chart;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "chart", description = "Work out the basic strategy chart.")
public final class ChartCommand extends StudyCommand {
    private static final int LABEL_WIDTH = 10;

    @Option(names = "--csv", description = "Print CSV, which simulate --chart reads.")
    boolean csv;

    @Override
    public void run() {
        Chart chart = Analysis.basicStrategy(rules());
        if (csv) {
            terminal().say(chart.toCsv().lines().toList());
            return;
        }
        introduceRules();
        String section = "";
        for (String row : chart.rowNames()) {
            String kind = row.substring(0, row.indexOf(' '));
            if (!kind.equals(section)) {
                terminal().say(terminal().style().bold(line(section.isEmpty() ? "Dealer" : "", ChartCommand::padded)));
                section = kind;
            }
            terminal().say(line(row, column -> painted(chart.cell(row, column))));
        }
        terminal()
                .say(List.of(
                        "",
                        "H hit, S stand, P split, D double, R surrender.",
                        "A small letter is for when that is not allowed: Ds is double, or else stand."));
        if (chart.rowNames().size() > Chart.rows().size()) {
            terminal().say("The rescue rows are for a hand that has doubled to that total, or to less than 12.");
        }
    }

    private static String line(String label, UnaryOperator<String> cell) {
        return (Words.padEnd(label, LABEL_WIDTH)
                        + Chart.columns().stream().map(cell).collect(Collectors.joining()))
                .stripTrailing();
    }

    private String painted(String cell) {
        Style.Colour colour = switch (cell.charAt(0)) {
            case 'H' -> Style.Colour.ON_RED;
            case 'S' -> Style.Colour.ON_YELLOW;
            case 'D' -> Style.Colour.ON_CYAN;
            case 'P' -> Style.Colour.ON_GREEN;
            default -> Style.Colour.ON_WHITE;
        };
        return terminal().style().paint(colour, padded(cell));
    }

    private static String padded(String cell) {
        return Words.padEnd(" " + cell, 4);
    }
}
