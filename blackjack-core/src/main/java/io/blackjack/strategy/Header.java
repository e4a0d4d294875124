package io.blackjack.strategy;

import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Spaces;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The line of up cards above some rows, which tells how to take those apart.
 *
 * @param columns the up card over each field, or empty; between spaces, the name is one field before them
 * @param middles between spaces, twice the place in the line of each up card's middle
 */
record Header(char separator, List<String> columns, List<Integer> middles) {
    /** A line with this many up cards is a header, so that a missing one can be named. */
    private static final int ENOUGH = 6;

    private static final Pattern WORD = Pattern.compile("(?i)double down\\S*|\\S+");

    /** One for surrender may have only the few columns that it needs. */
    static Optional<Header> of(String line, boolean mayBeShort) {
        for (char separator : Sheet.SEPARATORS.toCharArray()) {
            List<String> titles = line.indexOf(separator) < 0 ? List.of() : Sheet.fields(line, separator);
            if (titles.size() > 1) {
                List<String> columns = new ArrayList<>(
                        ImmutableList.map(titles, title -> Rows.column(title).orElse("")));
                if (!columns.contains("A") && titles.contains("1") && columns.contains("10")) {
                    columns.set(titles.indexOf("1"), "A");
                }
                long cards = columns.stream()
                        .filter(card -> !card.isEmpty())
                        .distinct()
                        .count();
                long others = titles.size() - Collections.frequency(titles, "") - cards;
                // A sentence may name many cards too.
                if (cards >= ENOUGH
                        ? separator != ' ' || others <= 4
                        : mayBeShort && cards > 1 && others <= 1 && endsInACard(titles)) {
                    return Optional.of(of(line, separator, columns));
                }
            }
        }
        return Optional.empty();
    }

    private static boolean endsInACard(List<String> titles) {
        return titles.stream()
                .filter(title -> !title.isEmpty())
                .reduce((earlier, later) -> later)
                .flatMap(Rows::column)
                .isPresent();
    }

    private static Header of(String line, char separator, List<String> columns) {
        List<Integer> middles = new ArrayList<>();
        if (separator == ' ') {
            Matcher word = WORD.matcher(line);
            for (int index = 0; index < columns.size() && word.find(); index++) {
                if (!columns.get(index).isEmpty()) {
                    middles.add(word.start() + word.end());
                }
            }
            columns.removeIf(String::isEmpty);
        }
        if (!columns.contains("")) {
            columns.add(0, "");
        }
        return new Header(separator, columns, middles);
    }

    /** A line's fields, in the places of the {@link #columns}. */
    List<String> fields(String line) {
        if (separator != ' ') {
            return Sheet.fields(line, separator);
        }
        List<String> words = new ArrayList<>();
        List<String> aligned = new ArrayList<>(Collections.nCopies(columns.size(), ""));
        for (Matcher word = WORD.matcher(line); word.find() && words.size() < 100; ) {
            words.add(word.group());
            int under = nearest(word.start() + word.end());
            aligned.set(under, Spaces.trim(aligned.get(under) + " " + word.group()));
        }
        // Where no cell is blank, the words need not be lined up.
        int nameLength = words.size() - middles.size();
        String name = String.join(" ", words.subList(0, Math.max(0, nameLength)));
        if (nameLength < 1 || (isName(aligned.get(0)) && !isName(name))) {
            return aligned;
        }
        words.subList(0, nameLength).clear();
        words.add(0, name);
        return words;
    }

    private static boolean isName(String text) {
        return !Rows.named(text, "").isEmpty() || !Rows.named(text, "pair").isEmpty();
    }

    /** The place among the fields, where 0 is the name. */
    private int nearest(int middle) {
        int under = 0;
        while (under < middles.size()
                && middle
                        > (under == 0
                                        ? 3 * middles.get(0) - middles.get(1)
                                        : middles.get(under - 1) + middles.get(under))
                                / 2) {
            under++;
        }
        return under;
    }
}
