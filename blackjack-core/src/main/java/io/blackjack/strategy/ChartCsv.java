package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Frozen;
import io.blackjack.internal.Spaces;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds a chart's cells in a CSV file, as spreadsheets and people save one. */
final class ChartCsv {
    private static final int LONGEST = 1 << 20;
    private static final Pattern QUOTED_CELL = Pattern.compile("(?<![^,;\\s])\"[^\"]{0,200}+\"");

    /** A line with this many up cards is the header, so that a missing one can be named. */
    private static final int ENOUGH_FOR_A_HEADER = 6;

    private final Map<String, Map<String, String>> rows = new HashMap<>();

    ChartCsv(String csv) {
        if (csv.length() > LONGEST) {
            throw new BlackjackException(INVALID, "The chart is above 1 MB. A whole chart takes about 1 kB.");
        }
        // This form turns no-break spaces and full-width letters into plain ones.
        String plain = Normalizer.normalize(csv, Normalizer.Form.NFKC).replace((char) 0xFEFF, ' ');
        StringBuffer unbroken = new StringBuffer();
        Matcher cell = QUOTED_CELL.matcher(plain);
        while (cell.find()) {
            cell.appendReplacement(
                    unbroken, Matcher.quoteReplacement(cell.group().replaceAll("\\R", " ")));
        }
        List<String> lines = List.of(cell.appendTail(unbroken).toString().split("\r\n|\r|\n", -1));
        for (int number = 0; number < lines.size(); number++) {
            for (char separator : new char[] {',', ';', '\t'}) {
                if (isHeader(split(lines.get(number), separator))) {
                    read(lines.stream().map(line -> split(line, separator)).collect(Frozen.toList()), number);
                    return;
                }
            }
        }
        throw new BlackjackException(
                INVALID,
                "The chart has no header. It needs a line such as hand," + String.join(",", Rows.COLUMNS) + ".");
    }

    boolean hasRescueRows() {
        return Rows.RESCUE.stream().anyMatch(rows::containsKey);
    }

    String cell(String row, String column) {
        Map<String, String> cells = rows.get(row);
        if (cells == null) {
            throw new BlackjackException(
                    INVALID, "The chart has no row " + row + ". Add it, with a cell for each column from 2 to A.");
        }
        return cells.getOrDefault(column, "");
    }

    private void read(List<List<String>> lines, int headerAt) {
        Header header = header(lines, headerAt);
        for (int number = headerAt + 1; number < lines.size(); number++) {
            List<String> line = lines.get(number);
            // Some charts repeat the header above the soft hands and the pairs.
            if (!header.isRepeatedBy(line)) {
                readRow(header, withNameRejoined(line, header.nameAt), number + 1);
            }
        }
    }

    private void readRow(Header header, List<String> line, int number) {
        String name = at(line, header.nameAt);
        Map<String, String> cells = new HashMap<>();
        header.columns.forEach((column, index) -> cells.put(column, at(line, index)));
        Optional<String> known = Rows.row(name);
        if (!known.isPresent()) {
            if (cells.values().stream().allMatch(String::isEmpty)) {
                return;
            }
            throw new BlackjackException(
                    INVALID,
                    "The chart's row \"" + name + "\" on line " + number + " is unknown. The rows are hard 5 to 21,"
                            + " soft 13 to 21 and pair 2 to A.");
        }
        String row = known.get();
        if (line.stream().skip(header.width).anyMatch(cell -> !cell.isEmpty())) {
            throw new BlackjackException(
                    INVALID, "The chart's row " + row + " has a cell beyond its last column. Remove the extra one.");
        }
        if (rows.put(row, cells) != null) {
            throw new BlackjackException(
                    INVALID, "The chart has row " + row + " twice, the second time on line " + number + ". Keep one.");
        }
    }

    private record Header(Map<String, Integer> columns, int nameAt, int width) {
        boolean isRepeatedBy(List<String> line) {
            return columns.entrySet().stream()
                    .allMatch(column -> Rows.column(at(line, column.getValue())).equals(Optional.of(column.getKey())));
        }
    }

    private static Header header(List<List<String>> lines, int headerAt) {
        List<String> titles = new ArrayList<>(lines.get(headerAt));
        if (titles.stream().allMatch(title -> Rows.column(title).isPresent())) {
            titles.add(0, "");
        }
        Map<String, Integer> columns = new HashMap<>();
        for (int index = 0; index < titles.size(); index++) {
            Optional<String> column = Rows.column(titles.get(index));
            if (column.isPresent() && columns.put(column.get(), index) != null) {
                throw new BlackjackException(INVALID, "The chart has column " + column.get() + " twice. Keep one.");
            }
        }
        for (String column : Rows.COLUMNS) {
            if (!columns.containsKey(column)) {
                throw new BlackjackException(
                        INVALID, "The chart has no column " + column + ". Its header needs each of 2 to 10 and A.");
            }
        }
        return new Header(columns, nameColumn(lines, columns, titles.size()), titles.size());
    }

    /** The column with the most row names in it: a sheet may also have row numbers, notes or an empty margin. */
    private static int nameColumn(List<List<String>> lines, Map<String, Integer> columns, int width) {
        int[] names = new int[width];
        for (List<String> line : lines) {
            for (int index = 0; index < Math.min(width, line.size()); index++) {
                names[index] += Rows.row(line.get(index)).isPresent() ? 1 : 0;
            }
        }
        columns.values().forEach(index -> names[index] = -1);
        int best = 0;
        for (int index = 1; index < width; index++) {
            best = names[index] > names[best] ? index : best;
        }
        return best;
    }

    /** Without quotes, a comma cuts a name such as A,7 in two. No cell of a chart looks like a card. */
    private static List<String> withNameRejoined(List<String> line, int nameAt) {
        if (!Rows.column(at(line, nameAt)).isPresent()
                || !Rows.column(at(line, nameAt + 1)).isPresent()) {
            return line;
        }
        List<String> rejoined = new ArrayList<>(line);
        rejoined.set(nameAt, line.get(nameAt) + "," + rejoined.remove(nameAt + 1));
        return rejoined;
    }

    private static boolean isHeader(List<String> line) {
        return line.size() >= ENOUGH_FOR_A_HEADER
                && line.stream()
                                .map(Rows::column)
                                .filter(Optional::isPresent)
                                .distinct()
                                .count()
                        >= ENOUGH_FOR_A_HEADER;
    }

    private static String at(List<String> line, int index) {
        return index < line.size() ? line.get(index) : "";
    }

    private static List<String> split(String line, char separator) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (c == '"') {
                quoted = !quoted;
            } else if (c == separator && !quoted) {
                cells.add(Spaces.trim(cell.toString()));
                cell.setLength(0);
            } else {
                cell.append(c);
            }
        }
        cells.add(Spaces.trim(cell.toString()));
        return cells;
    }
}
