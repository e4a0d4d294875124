package io.blackjack.strategy.reader;

import static io.blackjack.strategy.reader.DelimitedText.fieldAt;

import io.blackjack.internal.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The line of titles in an index file. It tells in which field, counted from 0, the lines below it have the hand, the
 * dealer's card, the condition and the play.
 *
 * @param width how many fields it has, with any others such as notes
 */
record IndexHeader(char separator, int handField, int dealerField, int whenField, int playField, int width) {
    // Titles are compared in lower case, by their letters alone and without a remark in brackets.
    private static final Pattern IGNORED_IN_A_TITLE = Pattern.compile("\\(.*|[^a-z]");
    private static final Pattern HAND_TITLE = Pattern.compile("(your|my|players?)?(hand|cards|total)|player");
    private static final Pattern DEALER_TITLE =
            Pattern.compile("dealers?(up|upcard|card|shows)?|up|upcard|vs|versus|against");
    private static final Pattern WHEN_TITLE =
            Pattern.compile("when|if|condition|index|count|truecount|runningcount|tc|rc");
    private static final Pattern PLAY_TITLE = Pattern.compile("play|action|decision|move|deviation|do");

    /** Reads a line as a header, with the first separator that gives it all four titles. */
    static Optional<IndexHeader> read(String line) {
        if (line.length() > IndexReader.LONGEST_LINE) {
            return Optional.empty();
        }
        for (char separator : DelimitedText.SEPARATORS) {
            List<String> titles = ImmutableList.map(
                    DelimitedText.fields(line, separator),
                    title -> IGNORED_IN_A_TITLE
                            .matcher(title.toLowerCase(Locale.ROOT))
                            .replaceAll(""));
            int hand = firstMatch(titles, HAND_TITLE);
            int dealer = firstMatch(titles, DEALER_TITLE);
            int when = firstMatch(titles, WHEN_TITLE);
            int play = firstMatch(titles, PLAY_TITLE);
            if (hand >= 0 && dealer >= 0 && when >= 0 && play >= 0) {
                return Optional.of(new IndexHeader(separator, hand, dealer, when, play, titles.size()));
            }
        }
        return Optional.empty();
    }

    /** Picks the four fields out of a line below this header. */
    WrittenPlay cut(String line) {
        List<String> fields = new ArrayList<>(DelimitedText.fields(line, separator));
        // Without quotes, a comma cuts a hand such as 10,10 in two, and every later field is one place too far right.
        String twoCards = fieldAt(fields, handField) + "," + fieldAt(fields, handField + 1);
        if (isShiftedRight(fields) && RowNames.single(twoCards).isPresent()) {
            fields.remove(handField + 1);
            fields.set(handField, twoCards);
        }
        return new WrittenPlay(
                fieldAt(fields, handField),
                fieldAt(fields, dealerField),
                fieldAt(fields, whenField),
                fieldAt(fields, playField));
    }

    /** A shift shows in where the condition is. If the condition comes before the hand, only the length shows it. */
    private boolean isShiftedRight(List<String> fields) {
        if (whenField < handField) {
            return fields.size() > width;
        }
        return !FreeFormLine.hasCondition(fieldAt(fields, whenField))
                && FreeFormLine.hasCondition(fieldAt(fields, whenField + 1));
    }

    /** Returns the position of the first title that matches, or -1. */
    private static int firstMatch(List<String> titles, Pattern wanted) {
        for (int field = 0; field < titles.size(); field++) {
            if (wanted.matcher(titles.get(field)).matches()) {
                return field;
            }
        }
        return -1;
    }
}
