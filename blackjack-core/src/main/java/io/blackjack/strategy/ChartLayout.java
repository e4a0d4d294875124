package io.blackjack.strategy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the rows of a chart among its headers, titles and prose, and leaves their meaning to {@link ChartReading}. */
final class ChartLayout {
    static final String SURRENDER = "surrender";

    private static final Pattern TITLE = Pattern.compile("(?i)\\W*(?:(?:player|your|late|early)\\W*s?\\W*)?"
            + "(hard|soft|pair|split|surrender|rescue)"
            + "(?:\\W|_|s|totals?|hands?|splitting|ting|splits?|strategy|chart|table|\\(.*\\)){0,12}");

    private final List<Line> lines = new ArrayList<>();
    private final Map<Header, int[]> names = new HashMap<>();

    /**
     * A row as it was written.
     *
     * @param section the kind of row that the last title named, or {@link #SURRENDER}, or empty
     * @param cells by the up cards of its header, with any of J, Q and K
     * @param overfull whether it goes on beyond its header
     */
    record Row(int line, String name, String section, Map<String, String> cells, boolean overfull) {}

    private record Line(int number, Header header, List<String> fields, String section) {}

    ChartLayout(String text, Faults faults) {
        Optional<Header> header = Optional.empty();
        String section = "";
        int number = 0;
        for (String line : Sheet.lines(text)) {
            number++;
            if (line.chars().noneMatch(Character::isLetterOrDigit)) {
                continue;
            }
            section = section(line).orElse(section);
            Optional<Header> next = Header.of(line, section.equals(SURRENDER));
            if (next.isPresent()) {
                header = next;
                check(next.get(), section, faults);
            } else if (header.isPresent()) {
                add(new Line(number, header.get(), header.get().fields(line), section));
            }
        }
        if (!header.isPresent()) {
            faults.add("The chart has no header. It needs a line such as hand," + String.join(",", Rows.COLUMNS) + ".");
            faults.refuseIfAny();
        }
    }

    List<Row> rows() {
        List<Row> rows = new ArrayList<>();
        for (Line line : lines) {
            List<String> columns = line.header.columns();
            int nameAt = nameAt(line.header);
            List<String> fields = Sheet.withNameRejoined(line.fields, nameAt);
            Map<String, String> cells = new LinkedHashMap<>();
            for (int index = 0; index < columns.size(); index++) {
                if (!columns.get(index).isEmpty()) {
                    cells.put(columns.get(index), Sheet.at(fields, index));
                }
            }
            boolean overfull = fields.stream().skip(columns.size()).anyMatch(field -> !field.isEmpty());
            Row row = new Row(line.number, Sheet.at(fields, nameAt), line.section, cells, overfull);
            if (!isProse(row)) {
                rows.add(row);
            }
        }
        return rows;
    }

    /** A title may have a line of its own, or be the first field of a header or a row. */
    private static Optional<String> section(String line) {
        String first = line.substring(0, Math.min(line.length(), 200))
                .replaceFirst("^\\W+", "")
                .split("[,;\t|]| {2}| (?=2 3)", 2)[0];
        Matcher title = TITLE.matcher(first);
        return title.matches()
                ? Optional.of(title.group(1).toLowerCase(Locale.ROOT).replace("split", "pair"))
                : Optional.empty();
    }

    private void check(Header header, String section, Faults faults) {
        names.putIfAbsent(header, new int[header.columns().size()]);
        for (String column : Rows.COLUMNS) {
            int times = Collections.frequency(header.columns(), column);
            if (times > 1) {
                faults.add("The chart has column {column} twice. Keep one.", column);
            } else if (times == 0 && !section.equals(SURRENDER)) {
                faults.add("The chart has no column {column}. Its header needs each of 2 to 10 and A.", column);
            }
        }
    }

    private void add(Line line) {
        lines.add(line);
        int[] counts = Objects.requireNonNull(names.get(line.header));
        for (int index = 0; index < Math.min(counts.length, line.fields.size()); index++) {
            if (line.header.columns().get(index).isEmpty()
                    && !Rows.named(line.fields.get(index), "").isEmpty()) {
                counts[index]++;
            }
        }
    }

    /** The column with the most row names in it: a sheet may also have row numbers, notes or an empty margin. */
    private int nameAt(Header header) {
        int[] counts = Objects.requireNonNull(names.get(header));
        int best = header.columns().indexOf("");
        for (int index = best + 1; index < counts.length; index++) {
            best = counts[index] > counts[best] ? index : best;
        }
        return best;
    }

    /** A row has a name that is known or cells that look like a row's, so that a fault in either is told. */
    private static boolean isProse(Row row) {
        Collection<String> cells = row.cells.values();
        int written = cells.size() - Collections.frequency(cells, "");
        long likely = cells.stream()
                .filter(cell -> !cell.isEmpty()
                        && (cell.length() <= 2 || !Marks.of(cell).isEmpty()))
                .count();
        if (Rows.named(row.name, "").isEmpty() && Rows.named(row.name, "pair").isEmpty()) {
            return likely < 0.7 * cells.size() && (likely == 0 || likely < written);
        }
        return 2 * likely < written
                && (written < cells.size() || String.join("", cells).contains(" "));
    }
}
