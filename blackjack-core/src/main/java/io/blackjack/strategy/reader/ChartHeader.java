package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.strategy.reader.DelimitedText.SPACES;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Spaces;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The line of up cards above a chart's rows, which tells how to cut those rows into fields.
 *
 * @param headings the card above each field. At least one field has none, and is left for the row's name.
 * @param centres where the separator is spaces, the {@link #centre} of each up card in the line; otherwise empty
 */
record ChartHeader(char separator, List<Optional<Heading>> headings, List<Integer> centres) {
    /** A line with this many different up cards is a header, so that a refusal can name those that it lacks. */
    private static final int ENOUGH_UP_CARDS = 6;

    /** A sentence may name many cards too, so a header that is lined up with spaces has few other words. */
    private static final int MOST_OTHER_WORDS = 4;

    private static final int MOST_COLUMNS = 200;
    private static final int MOST_WORDS_IN_A_ROW = 100;
    private static final Pattern WORD = Pattern.compile("(?i)double down\\S*|\\S+");

    /**
     * Reads a line as a header, with the first separator that makes it one.
     *
     * @param mayBeShort whether a few up cards are enough, as they are in the section for surrender
     */
    static Optional<ChartHeader> read(String line, ChartShape shape, boolean mayBeShort) {
        for (char separator : DelimitedText.SEPARATORS) {
            if (line.indexOf(separator) >= 0) {
                List<String> titles = titles(line, separator);
                List<Optional<Heading>> headings = headingsOf(titles, shape);
                if (isHeader(titles, headings, separator, shape, mayBeShort)) {
                    return Optional.of(separator == SPACES ? linedUp(line, headings) : delimited(separator, headings));
                }
            }
        }
        return Optional.empty();
    }

    /** Cuts a line below this header into fields, which match {@link #headings} place by place. */
    List<String> fields(String line) {
        return separator == SPACES ? linedUpFields(line) : DelimitedText.fields(line, separator);
    }

    /** A spreadsheet may add any number of empty columns, and a paragraph may have any number of words. */
    private static List<String> titles(String line, char separator) {
        List<String> titles = DelimitedText.fields(line, separator);
        if (separator != SPACES && !titles.stream().skip(MOST_COLUMNS).allMatch(String::isEmpty)) {
            throw new BlackjackException(
                    INVALID, "The text has a line of more than {most} columns. A chart has 11.", MOST_COLUMNS);
        }
        return titles.subList(0, Math.min(titles.size(), MOST_COLUMNS));
    }

    private static List<Optional<Heading>> headingsOf(List<String> titles, ChartShape shape) {
        List<Optional<Heading>> headings = new ArrayList<>(Lists.map(titles, title -> Heading.read(title, shape)));
        // A 1 is the ace only beside a ten, and where nothing else is.
        if (shape.columnKind() == Column.Kind.UP_CARD
                && titles.contains("1")
                && headings.contains(Optional.of(Heading.of(Rank.TEN)))
                && !headings.contains(Optional.of(Heading.of(Rank.ACE)))) {
            headings.set(titles.indexOf("1"), Optional.of(Heading.of(Rank.ACE)));
        }
        return headings;
    }

    private static boolean isHeader(
            List<String> titles,
            List<Optional<Heading>> headings,
            char separator,
            ChartShape shape,
            boolean mayBeShort) {
        long differentCards =
                headings.stream().filter(Optional::isPresent).distinct().count();
        long otherTitles = titles.size() - Collections.frequency(titles, "") - differentCards;
        if (shape.columns().size() == 1) {
            // The name of a row, such as hard 4, would pass for a dealer's total.
            return differentCards == 1 && endsInACard(titles, shape);
        }
        if (differentCards >= Math.min(ENOUGH_UP_CARDS, shape.columns().size())) {
            return separator != SPACES || otherTitles <= MOST_OTHER_WORDS;
        }
        // A short header has two cards or more, after one other title at most.
        return mayBeShort && differentCards > 1 && otherTitles <= 1 && endsInACard(titles, shape);
    }

    private static boolean endsInACard(List<String> titles, ChartShape shape) {
        return titles.stream()
                .filter(title -> !title.isEmpty())
                .reduce((earlier, later) -> later)
                .flatMap(title -> Heading.read(title, shape))
                .isPresent();
    }

    /** Where every title is a card, the rows have their names in one more field before them. */
    private static ChartHeader delimited(char separator, List<Optional<Heading>> headings) {
        List<Optional<Heading>> aboveFields = new ArrayList<>(headings);
        if (headings.stream().allMatch(Optional::isPresent)) {
            aboveFields.add(0, Optional.empty());
        }
        return new ChartHeader(separator, aboveFields, List.of());
    }

    /** Where the separator is spaces, the fields are the name and then the up cards, whatever else the header says. */
    private static ChartHeader linedUp(String line, List<Optional<Heading>> headings) {
        List<Integer> centres = new ArrayList<>();
        Matcher word = WORD.matcher(line);
        for (int index = 0; index < headings.size() && word.find(); index++) {
            if (headings.get(index).isPresent()) {
                centres.add(centre(word));
            }
        }
        List<Optional<Heading>> aboveFields = new ArrayList<>(headings);
        aboveFields.removeIf(card -> !card.isPresent());
        aboveFields.add(0, Optional.empty());
        return new ChartHeader(SPACES, aboveFields, centres);
    }

    /**
     * Cuts a row at spaces, in one of two ways. Where no cell is blank, the last words are the cells and those before
     * them are the name, however they are lined up. Otherwise each word belongs to the up card that stands above it.
     */
    private List<String> linedUpFields(String line) {
        List<String> words = new ArrayList<>();
        List<String> byPosition = new ArrayList<>(Collections.nCopies(headings.size(), ""));
        Matcher word = WORD.matcher(line);
        while (words.size() < MOST_WORDS_IN_A_ROW && word.find()) {
            words.add(word.group());
            int field = fieldAround(centre(word));
            byPosition.set(field, Spaces.trim(byPosition.get(field) + " " + word.group()));
        }
        int wordsInName = words.size() - centres.size();
        if (wordsInName < 1) {
            return byPosition;
        }
        String name = String.join(" ", words.subList(0, wordsInName));
        if (RowNames.couldBeAName(byPosition.get(0)) && !RowNames.couldBeAName(name)) {
            return byPosition;
        }
        List<String> byCounting = new ArrayList<>(words.subList(wordsInName, words.size()));
        byCounting.add(0, name);
        return byCounting;
    }

    /** Returns the field that a word with this centre lies in, where field 0 is the name. */
    private int fieldAround(int centre) {
        int field = 0;
        while (field < centres.size() && centre > leftEdgeOfUpCard(field)) {
            field++;
        }
        return field;
    }

    /** An up card's field begins halfway from the card before it. The first is as wide to its left as to its right. */
    private int leftEdgeOfUpCard(int card) {
        int previous = card > 0 ? centres.get(card - 1) : 2 * centres.get(0) - centres.get(1);
        return (previous + centres.get(card)) / 2;
    }

    /** Returns where the middle of a word is in its line. It counts in half characters, so as to be a whole number. */
    private static int centre(Matcher word) {
        return word.start() + word.end();
    }
}
