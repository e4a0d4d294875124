package io.blackjack.strategy.reader;

import static io.blackjack.strategy.reader.DelimitedText.fieldAt;

import io.blackjack.internal.English;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.reader.DelimitedText.Line;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the rows of a chart among the headers, titles and prose of a file. What they mean is left to later stages. */
final class ChartLayout {
    /** Without quotes, commas cut a name into this many fields at most, as they do "A,2-A,3". */
    private static final int MOST_PIECES_OF_A_NAME = 3;

    /** Text of this length looks like a cell even if it is no known code. */
    private static final int LONGEST_PRIVATE_CODE = 2;

    /** A line with an unknown name is still a row if this share of its fields look like cells. */
    private static final double SHARE_OF_CELLS_IN_A_ROW = 0.7;

    /** A line below a header, cut into fields. It is a row or prose. */
    private record BodyLine(int number, Section section, ChartHeader header, List<String> fields) {}

    private ChartLayout() {}

    /** Returns the rows in the order of the file. There are none in a file without a header. */
    static List<WrittenRow> findRows(List<Line> lines, ChartShape shape, FaultList faults) {
        List<BodyLine> body = linesBelowHeaders(lines, shape, faults);
        Map<ChartHeader, Integer> nameFields = nameFields(body);
        List<WrittenRow> rows = new ArrayList<>();
        for (BodyLine line : body) {
            WrittenRow row = toRow(line, nameFields.getOrDefault(line.header(), 0));
            if (!isProse(row) && !isOfANarrowerTable(line, row)) {
                rows.add(row);
            }
        }
        return comesInBlocks(shape) ? ChartBlocks.joined(rows, shape) : rows;
    }

    /** Each line belongs to the last title and the last header before it. */
    private static List<BodyLine> linesBelowHeaders(List<Line> lines, ChartShape shape, FaultList faults) {
        List<BodyLine> body = new ArrayList<>();
        Optional<ChartHeader> header = Optional.empty();
        Section section = Section.HARD;
        for (Line line : lines) {
            section = Section.openedBy(line.text()).orElse(section);
            boolean mayLackColumns = section == Section.SURRENDER;
            Optional<ChartHeader> newHeader = ChartHeader.read(line.text(), shape, mayLackColumns);
            if (newHeader.isPresent()) {
                header = newHeader;
                checkColumns(newHeader.get(), shape, mayLackColumns || comesInBlocks(shape), faults);
            } else if (header.isPresent()) {
                body.add(new BodyLine(
                        line.number(), section, header.get(), header.get().fields(line.text())));
            }
        }
        return body;
    }

    /** The dealer's totals are too many for one grid on a page. */
    private static boolean comesInBlocks(ChartShape shape) {
        return shape.columnKind() == Column.Kind.DEALER_TOTAL;
    }

    private static void checkColumns(ChartHeader header, ChartShape shape, boolean mayLackColumns, FaultList faults) {
        // A chart of up cards has a 2, a 3 and a 4 too, which would be taken for numbers of cards.
        if (shape.columnKind() == Column.Kind.HAND_SIZE
                && header.headings().stream().filter(Optional::isPresent).count()
                        > shape.columns().size()) {
            faults.add(
                    "The chart has more columns than these rules. With no up card, they are {columns and}.",
                    shape.columns());
        }
        for (Column column : shape.columns()) {
            int times = Collections.frequency(header.headings(), Optional.of(Heading.of(column)));
            if (times > 1) {
                faults.add("The chart has column {column} twice. Keep one.", column.toString());
            } else if (times == 0 && !mayLackColumns) {
                faults.add(
                        "The chart has no column {column}. Its header needs each of "
                                + English.list(shape.columns(), "and") + ".",
                        column.toString());
            }
        }
    }

    /** Finds the field that holds the rows' names below each header. A header that is repeated counts as one. */
    private static Map<ChartHeader, Integer> nameFields(List<BodyLine> body) {
        Map<ChartHeader, List<BodyLine>> linesByHeader = new HashMap<>();
        body.forEach(line -> linesByHeader
                .computeIfAbsent(line.header(), header -> new ArrayList<>())
                .add(line));
        Map<ChartHeader, Integer> nameFields = new HashMap<>();
        linesByHeader.forEach((header, lines) -> nameFields.put(header, fieldWithMostNames(header, lines)));
        return nameFields;
    }

    /** Several fields may have no up card, since a spreadsheet may also have row numbers, notes or an empty margin. */
    private static int fieldWithMostNames(ChartHeader header, List<BodyLine> lines) {
        List<Optional<Heading>> headings = header.headings();
        int[] names = new int[headings.size()];
        for (BodyLine line : lines) {
            for (int field = 0; field < Math.min(names.length, line.fields().size()); field++) {
                if (!headings.get(field).isPresent()
                        && !RowNames.rows(line.fields().get(field)).isEmpty()) {
                    names[field]++;
                }
            }
        }
        int best = headings.indexOf(Optional.<Heading>empty());
        for (int field = best + 1; field < names.length; field++) {
            if (names[field] > names[best]) {
                best = field;
            }
        }
        return best;
    }

    private static WrittenRow toRow(BodyLine line, int nameField) {
        List<Optional<Heading>> headings = line.header().headings();
        List<String> fields = withNameRejoined(line.fields(), nameField);
        Map<Heading, String> cells = new HashMap<>();
        for (int field = 0; field < headings.size(); field++) {
            if (headings.get(field).isPresent()) {
                cells.put(headings.get(field).get(), fieldAt(fields, field));
            }
        }
        boolean hasExtraCell = fields.stream().skip(headings.size()).anyMatch(field -> !field.isEmpty());
        return WrittenRow.of(line.number(), line.section(), fieldAt(fields, nameField), cells, hasExtraCell);
    }

    /** Joins the pieces of a name such as A,7 that was not quoted. That is safe, since no cell looks like a card. */
    private static List<String> withNameRejoined(List<String> fields, int nameField) {
        for (int end = Math.min(nameField + MOST_PIECES_OF_A_NAME, fields.size()); end > nameField + 1; end--) {
            String name = String.join(",", fields.subList(nameField, end));
            if (!RowNames.rows(name).isEmpty()) {
                List<String> rejoined = new ArrayList<>(fields);
                rejoined.subList(nameField, end).clear();
                rejoined.add(nameField, name);
                return rejoined;
            }
        }
        return fields;
    }

    /** A legend or a list of tags may follow the chart. Its lines end early, and lack either a hand or a play. */
    private static boolean isOfANarrowerTable(BodyLine line, WrittenRow row) {
        int middle = line.header().headings().size() / 2;
        boolean endsEarly = line.fields().stream().skip(middle).allMatch(String::isEmpty);
        boolean hasAPlay = row.cells().values().stream()
                .anyMatch(cell -> CellCode.read(cell).isPresent());
        return endsEarly && !(hasAPlay && RowNames.couldBeAName(row.name()));
    }

    /**
     * Tells prose from a row. A row needs only a known name or fields that look like cells, so that a mistake in the
     * other is reported instead of the row being skipped.
     */
    private static boolean isProse(WrittenRow row) {
        Collection<String> fields = row.cells().values();
        int filled = fields.size() - Collections.frequency(fields, "");
        long likeCells = fields.stream().filter(ChartLayout::looksLikeACell).count();
        if (RowNames.couldBeAName(row.name())) {
            // A sentence may begin like a row, as "16, 15 and 17 may surrender" does.
            boolean mostlyOtherWords = 2 * likeCells < filled;
            boolean oneWordInEveryField =
                    filled == fields.size() && fields.stream().noneMatch(field -> field.contains(" "));
            return mostlyOtherWords && !oneWordInEveryField;
        }
        if (fields.stream().filter(field -> field.endsWith(",")).count() > 1) {
            // A legend such as "H hit, S stand, P split" may happen to line up with the columns.
            return true;
        }
        boolean mostlyCells = likeCells >= SHARE_OF_CELLS_IN_A_ROW * fields.size();
        boolean nothingButCells = likeCells > 0 && likeCells == filled;
        return !mostlyCells && !nothingButCells;
    }

    private static boolean looksLikeACell(String text) {
        return !text.isEmpty()
                && (text.length() <= LONGEST_PRIVATE_CODE || CellCode.read(text).isPresent());
    }
}
