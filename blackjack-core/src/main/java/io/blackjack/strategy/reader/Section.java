package io.blackjack.strategy.reader;

import io.blackjack.strategy.Row;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A part of a chart's file under a title, such as "Soft totals". The rows before any title count as hard totals. */
enum Section {
    HARD(Row.Kind.HARD),
    SOFT(Row.Kind.SOFT),
    PAIRS(Row.Kind.PAIR),
    RESCUE(Row.Kind.RESCUE),
    FREE_HARD(Row.Kind.FREE_HARD),
    FREE_SOFT(Row.Kind.FREE_SOFT),
    /** A table beside the main chart, which only marks the cells that surrender. */
    SURRENDER(Row.Kind.HARD);

    /** A title is a keyword, with nothing around it but punctuation and words such as "your" and "totals". */
    private static final Pattern TITLE = Pattern.compile("(?i)\\W*(?:(?:player|your|late|early)\\W*s?\\W*)?"
            + "(free[- ]?hard|free[- ]?soft|free(?=[- ]?hands?)|hard|soft|pair|split|surrender|rescue)"
            + "(?:\\W|_|s|totals?|hands?|splitting|ting|splits?|strategy|chart|table|\\(.*\\)){0,12}");

    private static final Pattern LEADING_PUNCTUATION = Pattern.compile("^\\W+");

    /** The first field ends at a separator, at two spaces, or where the up cards begin. */
    private static final Pattern END_OF_FIRST_FIELD = Pattern.compile("[,;\t|]| {2}| (?=2 3)");

    private static final int LONGEST_TITLE = 200;

    private final Row.Kind bareNumber;

    Section(Row.Kind bareNumber) {
        this.bareNumber = bareNumber;
    }

    /** Returns the section that a line opens. A title has a line of its own, or is the first field of a longer one. */
    static Optional<Section> openedBy(String line) {
        String start = line.substring(0, Math.min(line.length(), LONGEST_TITLE));
        String firstField =
                END_OF_FIRST_FIELD.split(LEADING_PUNCTUATION.matcher(start).replaceFirst(""), 2)[0];
        Matcher title = TITLE.matcher(firstField);
        if (!title.matches()) {
            return Optional.empty();
        }
        return Optional.of(
                switch (title.group(1).toLowerCase(Locale.ROOT).replaceAll("[- ]", "")) {
                    case "free", "freehard" -> FREE_HARD;
                    case "freesoft" -> FREE_SOFT;
                    case "soft" -> SOFT;
                    case "pair", "split" -> PAIRS;
                    case "rescue" -> RESCUE;
                    case "surrender" -> SURRENDER;
                    default -> HARD;
                });
    }

    /** Returns the kind of row that a name such as "18" is in this section. */
    Row.Kind bareNumber() {
        return bareNumber;
    }
}
