package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.strategy.reader.DelimitedText.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an index file in four stages. The last three are gone through for each line in turn.
 *
 * <ol>
 *   <li>{@link DelimitedText} cuts the text into lines.
 *   <li>A line is cut into the hand, the up card, the condition and the play. The last {@link TitledHeader} above it
 *       does that by its columns, and where that fails {@link FreeFormLine} does it by the look of the words.
 *   <li>The line is skipped as a title or prose if too few of those four fields are plausible.
 *   <li>{@link WrittenPlay} reads the fields into entries, or says what is wrong with them.
 * </ol>
 */
public final class IndexReader {
    /** The most plays in one set of indices. */
    public static final int MOST_PLAYS = 2000;

    /** Only the start of a longer line is searched for a free-form play. */
    static final int LONGEST_LINE = 300;

    private static final int MOST_LINES = 2 * MOST_PLAYS;
    private static final Pattern COMMENT = Pattern.compile("\\s*\"?#.*");

    private static final Pattern LEADING_NUMBER = Pattern.compile("[\\s|\"]*([0-9]{1,4})[.)]?[\\s,;|\"]");

    // A line is a play if this many of its four fields are plausible. Plays are expected below a header, not above it.
    private static final int PLAUSIBLE_BELOW_A_HEADER = 2;
    private static final int PLAUSIBLE_WITHOUT_A_HEADER = 3;
    private static final int PLAUSIBLE_ABOVE_THE_HEADER = 4;

    private IndexReader() {}

    /**
     * Reads a file's text, or refuses it with all of its faults. Reading stops once there are more than {@link
     * #MOST_PLAYS}, and the caller refuses such a list.
     *
     * @param doubleAfterSplit whether a split hand may double, on which codes such as Ph depend
     * @param listener is given a sentence for each kind of thing that was skipped or taken for granted
     */
    public static List<IndexEntry> read(String text, boolean doubleAfterSplit, Consumer<String> listener) {
        List<Line> lines = DelimitedText.lines(text);
        if (lines.size() > MOST_LINES) {
            throw Refusal.of(
                    INVALID, "The text has more than {most} lines. An index file has one for each play.", MOST_LINES);
        }
        List<Optional<TitledHeader>> headers =
                ImmutableList.map(lines, line -> TitledHeader.read(line.text(), Title.HAND, Title.WHEN));
        boolean hasHeader = headers.stream().anyMatch(Optional::isPresent);

        FaultList faults = new FaultList();
        Notes notes = new Notes();
        List<IndexEntry> entries = new ArrayList<>();
        List<String> unnumbered = withoutRowNumbers(lines);
        Optional<TitledHeader> header = Optional.empty();
        int fieldsNeeded = hasHeader ? PLAUSIBLE_ABOVE_THE_HEADER : PLAUSIBLE_WITHOUT_A_HEADER;
        int skipped = 0;
        for (int index = 0; index < lines.size() && entries.size() <= MOST_PLAYS; index++) {
            Line line = lines.get(index);
            if (headers.get(index).isPresent()) {
                header = headers.get(index);
                fieldsNeeded = PLAUSIBLE_BELOW_A_HEADER;
            } else if (!COMMENT.matcher(line.text()).matches()) {
                String freeForm = unnumbered.get(index);
                WrittenPlay play = cut(line.text(), header).orElseGet(() -> FreeFormLine.cut(freeForm));
                if (play.plausibleFields() >= fieldsNeeded) {
                    entries.addAll(
                            play.toEntries(doubleAfterSplit, new WrittenPlay.Line(line.number(), faults, notes)));
                } else {
                    skipped++;
                }
            }
        }
        faults.refuseIfAny();

        // A header alone is how a list of no plays is written.
        if (entries.isEmpty() && (!hasHeader || skipped > 0)) {
            faults.add("There is no index play in the text. Write one to a line, such as: hard 16,10,>=0,S");
            faults.refuseIfAny();
        }
        if (entries.isEmpty()) {
            listener.accept("There is only a header, and so no index play.");
        }
        notes.reportTo(listener);
        if (skipped > 0) {
            listener.accept(
                    "Skipped " + skipped + (skipped == 1 ? " line that is" : " lines that are") + " no index play.");
        }
        return entries;
    }

    /** Reads one play from its four fields, or refuses it. A split hand is taken to be allowed to double. */
    public static IndexEntry readOne(String hand, String dealer, String when, String play) {
        FaultList faults = new FaultList();
        List<IndexEntry> entries = new WrittenPlay(hand, dealer, when, List.of(play))
                .toEntries(true, new WrittenPlay.Line(0, faults, new Notes()));
        faults.refuseIfAny();
        if (entries.size() != 1) {
            throw new BlackjackException(INVALID, "One index play is for one hand against one card.");
        }
        return entries.get(0);
    }

    private static Optional<WrittenPlay> cut(String line, Optional<TitledHeader> header) {
        return header.flatMap(titles -> titles.fields(line).map(fields -> WrittenPlay.below(titles, fields)))
                .filter(play -> play.plausibleFields() >= PLAUSIBLE_BELOW_A_HEADER);
    }

    /** Numbers that count up from 1 at the starts of lines are no hands, since no hand is a 1. */
    private static List<String> withoutRowNumbers(List<Line> lines) {
        List<String> texts = new ArrayList<>();
        int last = 0;
        for (Line line : lines) {
            Matcher start = LEADING_NUMBER.matcher(line.text());
            int number = start.lookingAt() ? Integer.parseInt(start.group(1)) : 0;
            boolean countsOn = number == 1 || number == last + 1;
            last = countsOn ? number : last;
            texts.add(countsOn ? line.text().substring(start.end()) : line.text());
        }
        return texts;
    }
}
