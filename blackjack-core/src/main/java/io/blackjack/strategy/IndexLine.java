package io.blackjack.strategy;

import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The four fields of an index play, as typed. A range of hands or of up cards stands for a play for each. */
record IndexLine(String hand, String dealer, String when, String play) {
    private static final String NUMBER = "([+-]?\\d{1,2})(?:[.,]0+)?";
    private static final Pattern CONDITION = Pattern.compile("(?:TC|RC|COUNT)?(?:(?:>=|=>|≥|FROM|ATLEAST)" + NUMBER
            + "|" + NUMBER + "(?:\\+|(?:OR|AND)(?:MORE|UP|ABOVE|HIGHER))|(?:<|BELOW|UNDER)" + NUMBER + ")");

    static boolean isInsurance(String hand) {
        return hand.matches("(?i)ins\\.?|insure|insurance");
    }

    /** How many of the fields look like what they should be, which tells a mistyped play from a title. */
    int likeness() {
        boolean insurance = isInsurance(hand);
        return (insurance || !Rows.named(hand, "").isEmpty() ? 1 : 0)
                + (column(dealer).isPresent() || (insurance && !when.isEmpty()) ? 1 : 0)
                + (when.matches(".{0,20}\\d.{0,20}") ? 1 : 0)
                + (isInsurance(play) || !mark().isEmpty() ? 1 : 0);
    }

    /**
     * Reads the fields, for plays that count only if no fault was added.
     *
     * @param place what a fault starts with, such as "Line 3: "
     */
    List<IndexPlay> plays(boolean doubleAfterSplit, Faults faults, String place) {
        List<String> rows = rows();
        if (rows.isEmpty()) {
            faults.add(
                    place + "\"{text}\" is not a hand. Write a chart's row, such as hard 16, or insurance.",
                    typed(hand));
        }
        List<String> columns = columns();
        if (columns.isEmpty()) {
            String right = isInsurance(hand) ? " for insurance. Write A." : ". Write 2 to 10, or A.";
            faults.add(place + "\"{text}\" is not an up card" + right, typed(dealer));
        }
        // A spreadsheet keeps an apostrophe before what would be a formula.
        Matcher condition = CONDITION.matcher(
                when.toUpperCase(Locale.ROOT).replace('−', '-').replaceAll("[\\s']", ""));
        if (!condition.matches()) {
            faults.add(
                    place + "\"{text}\" is not a condition. Say on which side of the count the play is made: write"
                            + " >= or < and a whole number from -99 to 99, as in >=3 or <-1.",
                    typed(when));
            return List.of();
        }
        boolean upward = condition.group(3) == null;
        int index = Integer.parseInt(condition.group(!upward ? 3 : condition.group(1) == null ? 2 : 1));
        List<IndexPlay> plays = new ArrayList<>();
        for (String row : rows) {
            String fault = fault(row);
            if (!fault.isEmpty()) {
                faults.add(place + "The play for {row} is \"{text}\"" + fault, row, typed(play));
                return List.of();
            }
            String cell = isInsurance(hand) ? IndexPlay.INSURE : cell(row, doubleAfterSplit);
            columns.forEach(
                    column -> plays.add(new IndexPlay(row, column, upward, index, cell, OptionalDouble.empty())));
        }
        return plays;
    }

    private List<String> rows() {
        return isInsurance(hand)
                ? List.of(IndexPlay.INSURANCE)
                : Rows.named(hand, "").stream().filter(Rows.ALL::contains).collect(ImmutableList.toList());
    }

    private List<String> columns() {
        Optional<String> one = column(dealer);
        if (isInsurance(hand)) {
            return dealer.matches("-?") || one.equals(Optional.of("A")) ? List.of("A") : List.of();
        }
        String[] ends = dealer.split("-", 2);
        int from = Rows.COLUMNS.indexOf(one.orElse(column(ends[0]).orElse("")));
        int to = one.isPresent()
                ? from
                : Rows.COLUMNS.indexOf(column(ends[ends.length - 1]).orElse(""));
        return from < 0 || to < from ? List.of() : Rows.COLUMNS.subList(from, to + 1);
    }

    static Optional<String> column(String typed) {
        return Rows.column(typed).map(card -> card.matches("[JQK]") ? "10" : card);
    }

    private String fault(String row) {
        if (!isInsurance(hand)) {
            return Marks.fault(mark(), row);
        }
        return isInsurance(play) || play.matches("(?i)|i|y|yes|take( it| insurance)?")
                ? ""
                : ". Write insure, with the counts at which to take it.";
    }

    private String cell(String row, boolean doubleAfterSplit) {
        String cell =
                Marks.cell(mark(), row, doubleAfterSplit).map(Cell::toString).orElse("N");
        return play.endsWith("!") && cell.matches("[HS]") ? cell + "!" : cell;
    }

    private String mark() {
        return Marks.of(play.replaceFirst("!$", ""));
    }
}
