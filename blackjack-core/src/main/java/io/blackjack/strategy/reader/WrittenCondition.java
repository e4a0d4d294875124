package io.blackjack.strategy.reader;

import io.blackjack.strategy.IndexPlay.Condition;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The condition of an index play as it was written, such as "-2 or lower".
 *
 * @param number the count that it names
 */
record WrittenCondition(Form form, int number) {
    private static final int HIGHEST_INDEX = 99;

    /** A spreadsheet puts an apostrophe before text that it would otherwise take for a formula. */
    private static final Pattern SPACES_AND_APOSTROPHES = Pattern.compile("[\\s']");

    /** Each form is matched in capitals and without spaces, by what may stand before the number and what after it. */
    enum Form {
        FROM(">=|=>|≥|FROM|ATLEAST|ATORABOVE", "\\+|(?:OR|AND)(?:MORE|UP|ABOVE|HIGHER|OVER|GREATER)"),
        BELOW("<|BELOW|UNDER|LESSTHAN", "(?!)"),
        ABOVE(">|ABOVE|OVER|MORETHAN", "(?!)"),
        UP_TO("<=|=<|≤|ATMOST|ATORBELOW", "-|(?:OR|AND)(?:LESS|LOWER|BELOW|UNDER)"),
        /** A number alone, which does not say on which side of it the play is made. */
        BARE("", "");

        private final Pattern pattern;

        Form(String before, String after) {
            String number = "([+-]?[0-9]{1,2})(?:[.,]0+)?";
            pattern = Pattern.compile(
                    "(?:TC|RC|COUNT)?(?:(?:" + before + ")" + number + "|" + number + "(?:" + after + "))");
        }
    }

    static Optional<WrittenCondition> read(String text) {
        String compact = SPACES_AND_APOSTROPHES
                .matcher(text.toUpperCase(Locale.ROOT).replace('−', '-'))
                .replaceAll("");
        for (Form form : Form.values()) {
            Matcher match = form.pattern.matcher(compact);
            if (match.matches()) {
                int number = Integer.parseInt(match.group(match.group(1) != null ? 1 : 2));
                return Optional.of(new WrittenCondition(form, number))
                        .filter(read -> read.meaning().index() <= HIGHEST_INDEX);
            }
        }
        return Optional.empty();
    }

    /** Counts are whole, so above 2 is from 3. A bare number is taken as the lowest count at which the play is made. */
    Condition meaning() {
        return switch (form) {
            case FROM, BARE -> new Condition(true, number);
            case BELOW -> new Condition(false, number);
            case ABOVE -> new Condition(true, number + 1);
            case UP_TO -> new Condition(false, number + 1);
        };
    }

    void noteAnyAssumption(Notes notes, String place) {
        if (form == Form.BARE) {
            notes.add("A bare number is taken to mean that count or higher", place);
        } else if (form == Form.ABOVE || form == Form.UP_TO) {
            notes.add("Counts are whole, so that >2 is taken as >=3, and <=2 as <3", place);
        }
    }
}
