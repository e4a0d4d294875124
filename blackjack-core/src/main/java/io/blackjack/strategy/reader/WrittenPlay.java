package io.blackjack.strategy.reader;

import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.ImmutableList;
import io.blackjack.strategy.reader.IndexEntry.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The four fields of an index play as they stand in a file, and the reading of each of them. */
record WrittenPlay(String hand, String dealer, String when, String play) {
    private static final Pattern INSURANCE = Pattern.compile("(?i)ins\\.?|insure|insurance");

    /** Besides the words for insurance itself, these say that it is taken. So does a blank. */
    private static final Pattern TAKE_INSURANCE = Pattern.compile("(?i)|i|y|yes|take( it| insurance)?");

    // A condition is matched in capitals and without spaces. Its group is the index.
    private static final String COUNT = "(?:TC|RC|COUNT)?";
    private static final String INDEX = "([+-]?\\d{1,2})(?:[.,]0+)?";
    private static final Pattern FROM_INDEX = Pattern.compile(COUNT + "(?:>=|=>|≥|FROM|ATLEAST)" + INDEX);
    private static final Pattern INDEX_OR_MORE =
            Pattern.compile(COUNT + INDEX + "(?:\\+|(?:OR|AND)(?:MORE|UP|ABOVE|HIGHER))");
    private static final Pattern BELOW_INDEX = Pattern.compile(COUNT + "(?:<|BELOW|UNDER)" + INDEX);

    /** A spreadsheet puts an apostrophe before text that it would otherwise take for a formula. */
    private static final Pattern SPACES_AND_APOSTROPHES = Pattern.compile("[\\s']");

    private static final Pattern SHORT_WITH_A_DIGIT = Pattern.compile(".{0,20}\\d.{0,20}");
    private static final Pattern FINAL_EXCLAMATION_MARK = Pattern.compile("!$");

    /** Counts the fields that look like what they should be, which tells a mistyped play from a title or prose. */
    long plausibleFields() {
        boolean plausibleHand = isInsurance() || !RowNames.rows(hand).isEmpty();
        boolean plausibleDealer = CardNames.upCard(dealer).isPresent() || (isInsurance() && !when.isEmpty());
        boolean plausibleWhen = SHORT_WITH_A_DIGIT.matcher(when).matches();
        boolean plausiblePlay = INSURANCE.matcher(play).matches() || code().isPresent();
        return Stream.of(plausibleHand, plausibleDealer, plausibleWhen, plausiblePlay)
                .filter(plausible -> plausible)
                .count();
    }

    /**
     * Reads the fields. A range of hands or of up cards gives an entry for each. The result means nothing if a fault
     * was added.
     *
     * @param where what a fault's sentence starts with, such as "Line 3: "
     */
    List<IndexEntry> toEntries(boolean doubleAfterSplit, FaultList faults, String where) {
        List<Row> rows = RowNames.rows(hand).stream().filter(Row::isInChart).collect(ImmutableList.toList());
        if (rows.isEmpty() && !isInsurance()) {
            faults.add(
                    where + "\"{text}\" is not a hand. Write a chart's row, such as hard 16, or insurance.",
                    typed(hand));
        }
        List<Column> columns = isInsurance() ? columnOfInsurance() : columns();
        if (columns.isEmpty()) {
            String advice = isInsurance() ? " for insurance. Write A." : ". Write 2 to 10, or A.";
            faults.add(where + "\"{text}\" is not an up card" + advice, typed(dealer));
        }
        Optional<Condition> condition = condition();
        if (!condition.isPresent()) {
            faults.add(
                    where + "\"{text}\" is not a condition. Say on which side of the count the play is made: write"
                            + " >= or < and a whole number from -99 to 99, as in >=3 or <-1.",
                    typed(when));
            return List.of();
        }
        String thePlay = where + "The play for {row} is \"{text}\"";
        if (isInsurance()) {
            if (!takesInsurance()) {
                faults.add(
                        thePlay + ". Write insure, with the counts at which to take it.",
                        IndexEntry.INSURANCE,
                        typed(play));
                return List.of();
            }
            return ImmutableList.map(columns, ace -> IndexEntry.insurance(condition.get()));
        }
        Optional<CellCode> code = code();
        List<IndexEntry> entries = new ArrayList<>();
        for (Row row : rows) {
            Optional<String> fault = CellCode.fault(code, row);
            if (fault.isPresent()) {
                faults.add(thePlay + fault.get(), row, typed(play));
                return List.of();
            }
            Optional<Cell> cell = code.get().toCell(row, doubleAfterSplit);
            boolean givesUpSurrender =
                    play.endsWith("!") && cell.filter(IndexEntry::isHitOrStand).isPresent();
            for (Column column : columns) {
                entries.add(new IndexEntry(Optional.of(row), column, condition.get(), cell, givesUpSurrender));
            }
        }
        return entries;
    }

    private boolean isInsurance() {
        return INSURANCE.matcher(hand).matches();
    }

    private boolean takesInsurance() {
        return INSURANCE.matcher(play).matches() || TAKE_INSURANCE.matcher(play).matches();
    }

    /** Insurance is always against an ace, so its up card may be left out. */
    private List<Column> columnOfInsurance() {
        boolean leftOut = dealer.isEmpty() || dealer.equals("-");
        return leftOut || CardNames.column(dealer).equals(Optional.of(Column.ACE)) ? List.of(Column.ACE) : List.of();
    }

    /** Reads one up card, or a range from left to right such as "2-A". Anything else gives no columns. */
    private List<Column> columns() {
        Optional<Column> single = CardNames.column(dealer);
        if (single.isPresent()) {
            return List.of(single.get());
        }
        String[] ends = dealer.split("-", 2);
        Optional<Column> first = CardNames.column(ends[0]);
        Optional<Column> last = CardNames.column(ends[ends.length - 1]);
        if (!first.isPresent() || !last.isPresent() || last.get().compareTo(first.get()) < 0) {
            return List.of();
        }
        return Column.ALL.subList(first.get().ordinal(), last.get().ordinal() + 1);
    }

    private Optional<Condition> condition() {
        String compact = SPACES_AND_APOSTROPHES
                .matcher(when.toUpperCase(Locale.ROOT).replace('−', '-'))
                .replaceAll("");
        for (Pattern form : List.of(FROM_INDEX, INDEX_OR_MORE, BELOW_INDEX)) {
            Matcher condition = form.matcher(compact);
            if (condition.matches()) {
                return Optional.of(new Condition(!form.equals(BELOW_INDEX), Integer.parseInt(condition.group(1))));
            }
        }
        return Optional.empty();
    }

    private Optional<CellCode> code() {
        return CellCode.read(FINAL_EXCLAMATION_MARK.matcher(play).replaceFirst(""));
    }
}
