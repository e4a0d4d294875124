package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.IndexPlay.Choice;
import io.blackjack.strategy.IndexPlay.Condition;
import io.blackjack.strategy.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The four fields of an index play as they stand in a file, and the reading of each of them.
 *
 * @param plays the play, or several texts if nothing tells which of them it is
 */
record WrittenPlay(String hand, String dealer, String when, List<String> plays) {
    private static final Pattern INSURANCE = Pattern.compile("(?i)ins\\.?|insure|insurance");

    /** Besides the words for insurance itself, these say that it is taken. So does a blank. */
    private static final Pattern TAKE_INSURANCE = Pattern.compile("(?i)|i|y|yes|take( it| insurance)?");

    private static final String THE_PLAY = "The play for {row} is \"{text}\"";
    private static final Pattern SHORT_WITH_A_DIGIT = Pattern.compile(".{0,20}[0-9].{0,20}");
    private static final Pattern FINAL_EXCLAMATION_MARK = Pattern.compile("!$");

    /** Index plays go by a count, and so are for the standard card values. They may name any row. */
    private static final ChartShape SHAPE = ChartShape.standard().withRows(true, true);

    /** Where the faults and the notes of one line go. */
    record Line(int number, FaultList faults, Notes notes) {
        String place() {
            return "line " + number;
        }

        void fault(String cause, String template, Object... arguments) {
            faults.addRecurring(cause, place(), "Line " + number + ": " + template, arguments);
        }
    }

    /** Picks the fields out of a line below a header. A column for the usual play is never the play. */
    static WrittenPlay below(TitledHeader header, List<String> fields) {
        String hand = header.hand(fields);
        String dealer = header.has(Title.DEALER) ? header.first(Title.DEALER, fields) : FreeFormLine.afterVersus(hand);
        List<String> written =
                Lists.map(header.all(titleOfThePlay(header, fields), fields), FreeFormLine::withoutRemarks);
        List<String> plays = written.stream().filter(WrittenPlay::isPlay).collect(Lists.toList());
        List<String> unreadable =
                header.has(Title.INSTEAD) || header.has(Title.PLAY) ? written.subList(0, 1) : List.of();
        return new WrittenPlay(
                FreeFormLine.beforeVersus(hand),
                dealer,
                header.first(Title.WHEN, fields),
                plays.isEmpty() ? unreadable : plays);
    }

    /** A column of deviations may only name them, as in "16 vs 10". Without a title, any column may be the play. */
    private static Title titleOfThePlay(TitledHeader header, List<String> fields) {
        boolean onlyNames = header.has(Title.PLAY)
                && SHORT_WITH_A_DIGIT
                        .matcher(header.first(Title.INSTEAD, fields))
                        .matches();
        if (header.has(Title.INSTEAD) && !onlyNames) {
            return Title.INSTEAD;
        }
        return header.has(Title.PLAY) ? Title.PLAY : Title.OTHER;
    }

    static boolean isPlay(String text) {
        return INSURANCE.matcher(text).matches()
                || text.equalsIgnoreCase("decline")
                || code(text).isPresent();
    }

    /** Counts the fields that look like what they should be, which tells a mistyped play from a title or prose. */
    long plausibleFields() {
        boolean plausibleHand = isInsurance() || !RowNames.rows(hand).isEmpty();
        boolean plausibleDealer = CardNames.upCard(dealer).isPresent() || (isInsurance() && !when.isEmpty());
        boolean plausibleWhen = SHORT_WITH_A_DIGIT.matcher(when).matches();
        boolean plausiblePlay = isPlay(play());
        return Stream.of(plausibleHand, plausibleDealer, plausibleWhen, plausiblePlay)
                .filter(plausible -> plausible)
                .count();
    }

    /**
     * Reads the fields. A range of hands or of up cards gives a play for each. The result means nothing if a fault
     * was added.
     */
    List<ReadPlay> toPlays(boolean doubleAfterSplit, Line line) {
        List<Row> rows = RowNames.inColumnsOf(SHAPE, RowNames.rows(hand)).stream()
                .filter(SHAPE::has)
                .collect(Lists.toList());
        if (rows.isEmpty() && !isInsurance()) {
            line.fault("hand", "\"{text}\" is not a hand. Write a chart's row, such as hard 16, or insurance.", hand);
        }
        List<Column> columns = isInsurance() ? columnOfInsurance() : columns();
        if (columns.isEmpty()) {
            String advice = isInsurance() ? " for insurance. Write A." : ". Write 2 to 10, or A.";
            line.fault("up card", "\"{text}\" is not an up card" + advice, dealer);
        }
        Optional<Condition> condition = condition(line);
        if (!condition.isPresent() || !hasOnePlay(line)) {
            return List.of();
        }
        if (isInsurance()) {
            if (!takesInsurance()) {
                line.fault(
                        "insurance",
                        THE_PLAY + ". Write insure, with the counts at which to take it.",
                        "insurance",
                        play());
            }
            return List.of(new ReadPlay(IndexPlay.insurance(condition.get()), false));
        }
        List<ReadPlay> read = new ArrayList<>();
        boolean isInsisted = play().endsWith("!");
        for (Row row : rows) {
            Optional<String> fault = CellCode.fault(code(play()), row);
            if (fault.isPresent()) {
                line.fault("play " + play(), THE_PLAY + fault.get(), row, play());
                return List.of();
            }
            Choice choice = code(play())
                    .get()
                    .toCell(row, SHAPE, doubleAfterSplit)
                    .map(Choice::of)
                    .orElse(Choice.NO_SPLIT);
            for (Column column : columns) {
                read.add(new ReadPlay(
                        IndexPlay.of(row, column, condition.get(), isInsisted ? withoutSurrender(choice) : choice),
                        isInsisted));
            }
        }
        return read;
    }

    private static Choice withoutSurrender(Choice choice) {
        if (choice == Choice.HIT) {
            return Choice.HIT_WITHOUT_SURRENDER;
        }
        return choice == Choice.STAND ? Choice.STAND_WITHOUT_SURRENDER : choice;
    }

    /** Most plays are made from their index up. Books disagree on whether a hit is made at its index or only below. */
    private Optional<Condition> condition(Line line) {
        Optional<WrittenCondition> written = WrittenCondition.read(when);
        if (!written.isPresent()) {
            line.fault(
                    "condition",
                    "\"{text}\" is not a condition. Write >= or < and a whole number from -99 to 99, as in >=3 or <-1.",
                    when);
            return Optional.empty();
        }
        boolean isMadeAtLowCounts = code(play())
                .filter(code -> code == CellCode.H || code == CellCode.N)
                .isPresent();
        if (written.get().form() == WrittenCondition.Form.BARE && isMadeAtLowCounts && !isInsurance()) {
            int index = written.get().number();
            line.fault(
                    "bare number",
                    "\"{text}\" could mean <" + index + " or <=" + index + " for that play. Write one of them.",
                    when);
            return Optional.empty();
        }
        written.get().noteAnyAssumption(line.notes(), line.place());
        return written.map(WrittenCondition::meaning);
    }

    /** For insurance only one play is ever written, so another beside it is the usual one. */
    private boolean hasOnePlay(Line line) {
        boolean isClear = isInsurance()
                || plays.stream().map(WrittenPlay::code).distinct().count() <= 1;
        if (!isClear) {
            line.fault(
                    "two plays",
                    "Either \"{text}\" or \"{other}\" could be the play. Title their columns usual and instead.",
                    plays.get(0),
                    plays.get(1));
        }
        return isClear;
    }

    boolean isInsurance() {
        return INSURANCE.matcher(hand).matches();
    }

    private boolean takesInsurance() {
        return plays.isEmpty()
                || plays.stream()
                        .anyMatch(play -> INSURANCE.matcher(play).matches()
                                || TAKE_INSURANCE.matcher(play).matches());
    }

    /** Insurance is always against an ace, so its up card may be left out. */
    private List<Column> columnOfInsurance() {
        boolean leftOut = dealer.isEmpty() || dealer.equals("-");
        Optional<Column> ace = SHAPE.column(Rank.ACE);
        return leftOut || CardNames.column(dealer).equals(ace) ? List.of(ace.get()) : List.of();
    }

    /** Reads one up card, or a range from left to right such as "2-A". Anything else gives no columns. */
    private List<Column> columns() {
        Optional<Column> single = CardNames.column(dealer);
        if (single.isPresent()) {
            return List.of(single.get());
        }
        String[] ends = dealer.split("-", 2);
        int first = CardNames.column(ends[0]).map(SHAPE.columns()::indexOf).orElse(-1);
        int last = CardNames.column(ends[ends.length - 1])
                .map(SHAPE.columns()::indexOf)
                .orElse(-1);
        return first < 0 || last < first ? List.of() : SHAPE.columns().subList(first, last + 1);
    }

    private String play() {
        return DelimitedText.fieldAt(plays, 0);
    }

    private static Optional<CellCode> code(String play) {
        return CellCode.read(FINAL_EXCLAMATION_MARK.matcher(play).replaceFirst(""));
    }
}
