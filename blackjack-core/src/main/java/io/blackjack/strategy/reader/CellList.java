package io.blackjack.strategy.reader;

import io.blackjack.internal.Lists;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.reader.DelimitedText.Line;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the rows of a chart that has one cell to a line, such as "hard,16,10,H". */
final class CellList {
    /** Without a header, it takes this many lines that look like cells for a text to be such a chart. */
    private static final int ENOUGH_CELLS = 20;

    private static final int LONGEST_LINE = 300;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\s,;|:\"]+(?:vs?\\.? )?");

    private record WrittenCell(int lineNumber, Section section, String hand, String upCard, String play) {}

    private CellList() {}

    /** Returns the rows in the order in which they first come up, or none if the text has not this shape. */
    static List<WrittenRow> findRows(List<Line> lines, ChartShape shape, FaultList faults) {
        List<WrittenCell> cells = new ArrayList<>();
        Optional<TitledHeader> header = Optional.empty();
        Section section = Section.HARD;
        for (Line line : lines) {
            Optional<TitledHeader> newHeader = TitledHeader.read(line.text(), Title.HAND, Title.DEALER, Title.PLAY);
            if (newHeader.filter(titles -> titles.has(Title.WHEN)).isPresent()) {
                return List.of();
            }
            header = newHeader.isPresent() ? newHeader : header;
            Optional<WrittenCell> cell = newHeader.isPresent() ? Optional.empty() : cell(line, section, header, shape);
            cell.ifPresent(cells::add);
            section = cell.isPresent() ? section : Section.openedBy(line.text()).orElse(section);
        }
        return header.isPresent() || cells.size() >= ENOUGH_CELLS ? rowsOf(cells, shape, faults) : List.of();
    }

    /** Below a header, two fields that can be read make a cell, so that a mistake in the third is reported. */
    private static Optional<WrittenCell> cell(
            Line line, Section section, Optional<TitledHeader> header, ChartShape shape) {
        if (line.text().length() > LONGEST_LINE) {
            return Optional.empty();
        }
        Optional<List<String>> fields = header.flatMap(titles -> titles.fields(line.text()));
        if (!fields.isPresent()) {
            return Optional.of(byOrder(line, section)).filter(cell -> readableFields(cell, shape) == 3);
        }
        TitledHeader titles = header.get();
        WrittenCell cell = new WrittenCell(
                line.number(),
                section,
                titles.hand(fields.get()),
                titles.first(Title.DEALER, fields.get()),
                titles.first(Title.PLAY, fields.get()));
        return Optional.of(cell).filter(written -> readableFields(written, shape) >= 2);
    }

    /** Without a header, the last word is the play, the one before it the up card, and the others name the hand. */
    private static WrittenCell byOrder(Line line, Section section) {
        List<String> words = new ArrayList<>(List.of(BETWEEN_WORDS.split(line.text(), -1)));
        words.removeIf(String::isEmpty);
        int upCard = Math.max(0, words.size() - 2);
        return new WrittenCell(
                line.number(),
                section,
                FreeFormLine.joinHand(words.subList(0, upCard)),
                DelimitedText.fieldAt(words, upCard),
                DelimitedText.fieldAt(words, upCard + 1));
    }

    private static int readableFields(WrittenCell cell, ChartShape shape) {
        return (RowNames.couldBeAName(WrittenRow.withoutSurrender(cell.hand())) ? 1 : 0)
                + (upCard(cell, shape).isPresent() ? 1 : 0)
                + (CellCode.read(cell.play()).isPresent() ? 1 : 0);
    }

    /** No up card counts 1 but the ace. */
    private static Optional<Heading> upCard(WrittenCell cell, ChartShape shape) {
        return Heading.read(cell.upCard().equals("1") ? "A" : cell.upCard(), shape);
    }

    private static List<WrittenRow> rowsOf(List<WrittenCell> cells, ChartShape shape, FaultList faults) {
        Map<String, WrittenRow> rows = new LinkedHashMap<>();
        for (WrittenCell cell : cells) {
            String place = "line " + cell.lineNumber();
            Optional<Heading> upCard = upCard(cell, shape)
                    .filter(heading -> shape.columnKind() != Column.Kind.HAND_SIZE
                            || Lists.map(shape.columns(), Heading::of).contains(heading));
            if (!upCard.isPresent()) {
                faults.addRecurring(
                        "up card",
                        place,
                        "The up card \"{text}\" on line {line} is unknown. Write 2 to 10, or A.",
                        cell.upCard(),
                        cell.lineNumber());
                continue;
            }
            WrittenRow row = rows.computeIfAbsent(
                    cell.section() + CardNames.compact(cell.hand()), name -> blankRow(cell, shape));
            String earlier = row.cell(upCard.get());
            row.cells().put(upCard.get(), cell.play());
            if (!earlier.isEmpty() && !earlier.equalsIgnoreCase(cell.play())) {
                faults.addRecurring(
                        "cell twice",
                        place,
                        "The cell on line {line} was given before, with another play. Keep one.",
                        cell.lineNumber());
            }
        }
        return List.copyOf(rows.values());
    }

    /** Every column is there from the start, so that a cell which no line gives is found missing. */
    private static WrittenRow blankRow(WrittenCell first, ChartShape shape) {
        Map<Heading, String> cells = new HashMap<>();
        shape.columns().forEach(column -> cells.put(Heading.of(column), ""));
        return WrittenRow.of(first.lineNumber(), first.section(), first.hand(), cells, false);
    }
}
