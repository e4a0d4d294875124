package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.engine.Counting;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.reader.DelimitedText.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads an index file in five stages. The three in the middle are gone through for each line in turn.
 *
 * <ol>
 *   <li>{@link DelimitedText} cuts the text into lines.
 *   <li>A line is cut into the hand, the up card, the condition and the play. The last {@link TitledHeader} above it
 *       does that by its columns, and where that fails {@link FreeFormLine} does it by the look of the words.
 *   <li>The line is skipped if it is {@link Prose}.
 *   <li>{@link WrittenPlay} reads the fields into plays, or says what is wrong with them.
 *   <li>{@link OtherSide} turns round the plays that only say what the chart does.
 * </ol>
 */
public final class IndexReader {
    /** The most plays in one set of indices. */
    public static final int MOST_PLAYS = 2000;

    /** Only the start of a longer line is searched for a free-form play. */
    static final int LONGEST_LINE = 300;

    private static final int MOST_LINES = 2 * MOST_PLAYS;

    /** A header's columns fit a line if this many of its four fields are then plausible. */
    private static final int PLAUSIBLE_BELOW_A_HEADER = 2;

    /** A number sign before a digit numbers a line, and is no comment. */
    private static final Pattern COMMENT = Pattern.compile("\\s*\"?#(?![0-9]).*");

    /** A spreadsheet may put quotes around this comment, and separators after it. */
    private static final Pattern COMMENT_ON_THE_COUNT =
            Pattern.compile("(?i)[\\s\",;]*#\\s*count\\s*:([\\w .+-]{1,100})");

    private static final Pattern LEADING_NUMBER = Pattern.compile("[\\s|\"]*([0-9]{1,4})[.)]?[\\s,;|\"]");

    private final boolean doubleAfterSplit;
    private final FaultList faults = new FaultList();
    private final Notes notes = new Notes();
    private final List<ReadPlay> plays = new ArrayList<>();

    private Optional<TitledHeader> header = Optional.empty();
    private Optional<String> count = Optional.empty();
    private int skipped;

    private IndexReader(Rules rules) {
        doubleAfterSplit = rules.allowsDoubleAfterSplit();
    }

    /**
     * Reads a file's text, or refuses it with all of its faults.
     *
     * @param rules decide what codes such as Ph mean
     * @param chart what the plays depart from; without one, every line is taken literally
     * @param listener is given a sentence for each kind of thing that was skipped or taken for granted
     */
    public static Indices read(String text, Rules rules, Optional<Chart> chart, Consumer<String> listener) {
        Counting.requireUsualGame(rules);
        List<Line> lines = DelimitedText.lines(text);
        if (lines.size() > MOST_LINES) {
            throw new BlackjackException(
                    INVALID, "The text has more than {most} lines. An index file has one for each play.", MOST_LINES);
        }
        IndexReader reader = new IndexReader(rules);
        List<String> unnumbered = withoutRowNumbers(lines);
        // Reading stops once there are too many plays, which Indices then refuses.
        for (int index = 0; index < lines.size() && reader.plays.size() <= MOST_PLAYS; index++) {
            reader.readLine(lines.get(index), unnumbered.get(index));
        }
        return reader.finish(chart, listener);
    }

    private void readLine(Line line, String unnumbered) {
        Optional<TitledHeader> titles = TitledHeader.read(line.text(), Title.HAND, Title.WHEN);
        Matcher aboutTheCount = COMMENT_ON_THE_COUNT.matcher(line.text());
        if (titles.isPresent()) {
            header = titles;
        } else if (aboutTheCount.lookingAt()) {
            count = Optional.of(aboutTheCount.group(1).trim());
        } else if (!COMMENT.matcher(line.text()).matches()) {
            Optional<WrittenPlay> byColumns = header.flatMap(
                            known -> known.fields(line.text()).map(fields -> WrittenPlay.below(known, fields)))
                    .filter(play -> play.plausibleFields() >= PLAUSIBLE_BELOW_A_HEADER);
            WrittenPlay play = byColumns.orElseGet(() -> FreeFormLine.cut(unnumbered));
            if (byColumns.isPresent() || !Prose.is(unnumbered, play)) {
                plays.addAll(play.toPlays(doubleAfterSplit, new WrittenPlay.Line(line.number(), faults, notes)));
            } else {
                skipped++;
            }
        }
    }

    private Indices finish(Optional<Chart> chart, Consumer<String> listener) {
        faults.refuseIfAny();
        // A header alone is how a list of no plays is written.
        if (plays.isEmpty() && (!header.isPresent() || skipped > 0)) {
            faults.add("There is no index play in the text. Write one to a line, such as: hard 16,10,>=0,S");
            faults.refuseIfAny();
        }
        Indices indices = Indices.of(chart.map(usual -> OtherSide.whereMeant(plays, usual, notes))
                .orElseGet(() -> Lists.map(plays, ReadPlay::play)));
        if (plays.isEmpty()) {
            listener.accept("There is only a header, and so no index play.");
        }
        notes.reportTo(listener);
        if (skipped > 0) {
            listener.accept(
                    "Skipped " + skipped + (skipped == 1 ? " line that is" : " lines that are") + " no index play.");
        }
        return count.map(indices::forCount).orElse(indices);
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
