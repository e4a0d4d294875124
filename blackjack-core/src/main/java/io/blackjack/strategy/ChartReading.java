package io.blackjack.strategy;

import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Spaces;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.ChartLayout.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;

/** Works out what the rows of a file mean, fills in those that are obvious, and refuses whatever would be a guess. */
final class ChartReading {
    private static final String CELL = "The chart's cell in row {row}, column {column} ";

    private final Faults faults = new Faults();
    private final boolean doubleAfterSplit;

    /** What was written in each row, by column. */
    private final Map<String, Map<String, String>> written = new HashMap<>();

    private final Map<String, Map<String, String>> surrenders = new HashMap<>();

    /** What to say, each with the rows that it is about. */
    private final Map<String, Set<String>> notes = new LinkedHashMap<>();

    ChartReading(Rules rules) {
        doubleAfterSplit = rules.allowsDoubleAfterSplit();
    }

    List<Cell> of(List<String> rows, BinaryOperator<String> cells) {
        for (String row : rows) {
            Map<String, String> byColumn = new HashMap<>();
            Rows.COLUMNS.forEach(column -> byColumn.put(column, cells.apply(row, column)));
            written.put(row, byColumn);
        }
        return cells();
    }

    List<Cell> of(String text) {
        List<Row> rows = new ChartLayout(text, faults).rows();
        // Where the names alone give each row once, what looked like the title of a section was none.
        List<String> alone =
                ImmutableList.map(rows, row -> Rows.alone(row.name()).orElse(""));
        boolean whole =
                alone.containsAll(Rows.NAMES) && Set.copyOf(alone).size() == alone.size() && !alone.contains("");
        boolean main = rows.stream().allMatch(row -> row.section().equals(ChartLayout.SURRENDER));
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            boolean aside = row.section().equals(ChartLayout.SURRENDER);
            take(
                    row,
                    whole ? List.of(alone.get(index)) : Rows.named(row.name(), aside ? "" : row.section()),
                    aside && !whole && !main ? surrenders : written);
        }
        return cells();
    }

    List<String> notes() {
        return ImmutableList.map(
                List.copyOf(notes.entrySet()),
                note -> note.getKey() + ": " + English.list(note.getValue(), "and") + ".");
    }

    private void take(Row row, List<String> names, Map<String, Map<String, String>> rows) {
        if (names.isEmpty()) {
            faults.add(
                    "The chart's row \"{text}\" on line {line} is unknown. "
                            + (row.section().equals("pair")
                                    ? "Name a pair by its cards, as in 8,8, and not by its total."
                                    : "The rows are hard 5 to 21, soft 13 to 21 and pair 2 to A."),
                    typed(row.name()),
                    row.line());
            return;
        }
        String label = names.size() == 1 ? names.get(0) : names.get(0) + " to " + names.get(names.size() - 1);
        if (row.overfull()) {
            faults.add("The chart's row {row} has a cell beyond its last column. Remove the extra one.", label);
        }
        String ten = row.cells().getOrDefault("10", "");
        for (String picture : List.of("J", "Q", "K")) {
            String cell = row.cells().getOrDefault(picture, "");
            if (!cell.isEmpty() && !agree(cell, ten, names.get(0))) {
                faults.add(
                        CELL + "is \"{text}\", but column 10 has \"{ten}\". They count the same, so make them agree.",
                        label,
                        picture,
                        typed(cell),
                        typed(ten));
            }
        }
        for (String name : names) {
            Map<String, String> earlier = rows.putIfAbsent(name, row.cells());
            if (earlier != null
                    && !Rows.COLUMNS.stream()
                            .allMatch(column -> agree(
                                    earlier.getOrDefault(column, ""),
                                    row.cells().getOrDefault(column, ""),
                                    name))) {
                faults.add(
                        "The chart has row {row} twice, the second time on line {line}. Keep one.", name, row.line());
            }
            if (!Rows.ALL.contains(name)
                    && !row.cells().values().stream()
                            .allMatch(cell -> cell.isEmpty() || Marks.of(cell).equals("H"))) {
                note("Skipped, since a chart has no such row and plays it as its lowest", name);
            }
        }
    }

    private static boolean agree(String one, String other, String row) {
        return one.equalsIgnoreCase(other)
                || (!Marks.of(one).isEmpty() && inFull(one, row).equals(inFull(other, row)));
    }

    private static String inFull(String cell, String row) {
        String mark = Marks.of(cell);
        return mark.matches("[DR]") ? mark + Marks.fallback(mark, row) : mark.equals("Y") ? "P" : mark;
    }

    private List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (String row : Rows.RESCUE.stream().anyMatch(written::containsKey) ? Rows.ALL : Rows.NAMES) {
            Rows.COLUMNS.forEach(column -> cells.add(withSurrender(row, column)));
        }
        faults.refuseIfAny();
        return cells;
    }

    private Cell withSurrender(String row, String column) {
        Cell main = main(row, column);
        String typed = surrenders.getOrDefault(row, Map.of()).getOrDefault(column, "");
        String mark = typed.matches("[Xx✓✔]") ? "Y" : Marks.of(typed);
        if (mark.matches("R.?|Y")) {
            return main.surrendering();
        }
        // An S there may be short for either word.
        if (!typed.matches("[-.·]*")
                && !mark.equals("N")
                && !(mark.isEmpty() ? "?" : mark.substring(0, 1))
                        .equals(main.name().substring(0, 1))) {
            faults.add(
                    CELL + "is \"{text}\" in the section for surrender. Write R, or leave it empty.",
                    row,
                    column,
                    typed(typed));
        }
        return main;
    }

    /** After a fault any cell will do. */
    private Cell main(String row, String column) {
        Map<String, String> cells = written.get(row);
        if (cells == null) {
            return leftOut(row, column);
        }
        String typed = cells.getOrDefault(column, "H");
        String mark = Marks.of(typed);
        String fault = Marks.fault(mark, row);
        if (Spaces.trim(typed).isEmpty()) {
            faults.add(CELL + "is missing" + fault, row, column);
        } else if (!fault.isEmpty()) {
            faults.add(CELL + "is \"{text}\"" + fault, row, column, typed(typed));
        } else if (mark.matches("[DR]")
                && !Rows.RESCUE.contains(row)
                && !Marks.fallback(mark, row).equals("H")) {
            String otherwise = Marks.fallback(mark, row).equals("S") ? "standing" : "splitting";
            note("A plain " + mark + " falls back on " + otherwise, row);
        }
        return fault.isEmpty() ? Marks.cell(mark, row, doubleAfterSplit).orElseGet(() -> byTotal(row, column)) : Cell.H;
    }

    private Cell leftOut(String row, String column) {
        if (Rows.kind(row).equals("pair")) {
            note("Left out, and played by the total", row);
            return byTotal(row, column);
        }
        if (row.matches("hard [5-8]")) {
            note("Left out, and taken to hit", row);
            return Cell.H;
        }
        if (row.matches("hard 1[89]|(hard|soft) 2.")) {
            note("Left out, and taken to stand", row);
        } else {
            faults.add("The chart has no row {row}. Add it, with a cell for each column from 2 to A.", row);
        }
        return Cell.S;
    }

    private Cell byTotal(String pair, String column) {
        String total = Rows.total(pair);
        if (!Rows.ALL.contains(total)) {
            return main(Rows.kind(total) + " " + (Rows.number(total) + 1), column)
                    .fallback();
        }
        // Whoever lists 16 for surrender does not mean two eights.
        return pair.equals("pair 8") ? main(total, column) : withSurrender(total, column);
    }

    private void note(String words, String row) {
        notes.computeIfAbsent(words, key -> new LinkedHashSet<>()).add(row);
    }
}
