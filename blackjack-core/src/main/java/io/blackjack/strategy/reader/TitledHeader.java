package io.blackjack.strategy.reader;

import static io.blackjack.strategy.reader.DelimitedText.SPACES;
import static io.blackjack.strategy.reader.DelimitedText.fieldAt;

import io.blackjack.internal.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The line of titles in a file that has one play to a line: a list of index plays, or a chart that lists its cells.
 *
 * @param separator what the titles are separated by; spaces count only where there are two or more
 */
record TitledHeader(char separator, List<Title> titles) {
    /** A longer line is no header. */
    private static final int LONGEST = 300;

    private static final Pattern GAP = Pattern.compile(" {2,}|\\t");

    /** Reads a line as a header, with the first separator that gives it three columns and the titles needed. */
    static Optional<TitledHeader> read(String line, Title... needed) {
        if (line.length() > LONGEST) {
            return Optional.empty();
        }
        for (char separator : DelimitedText.SEPARATORS) {
            List<String> words = cut(line, separator);
            if (separator == SPACES && words.size() == 1) {
                words = DelimitedText.fields(line, SPACES);
            }
            List<Title> titles = titlesOf(words);
            // With single spaces, a sentence such as "Play each hand by the count" has such words too.
            boolean isSentence = separator == SPACES && 2 * Collections.frequency(titles, Title.OTHER) >= titles.size();
            if (titles.size() >= 3 && titles.containsAll(List.of(needed)) && !isSentence) {
                return Optional.of(new TitledHeader(separator, titles));
            }
        }
        return Optional.empty();
    }

    boolean has(Title title) {
        return titles.contains(title);
    }

    /** Cuts a line below this header into fields. Lined up with spaces, it may not have enough gaps for that. */
    Optional<List<String>> fields(String line) {
        List<String> fields = new ArrayList<>(cut(line, separator));
        if (separator == SPACES && fields.size() != titles.size()) {
            return Optional.empty();
        }
        if (separator == ',' && isHandCutInTwo(fields)) {
            int hand = titles.indexOf(Title.HAND);
            fields.set(hand, fields.get(hand) + "," + fields.remove(hand + 1));
        }
        return Optional.of(fields);
    }

    /** Returns the fields under every title of one kind. */
    List<String> all(Title wanted, List<String> fields) {
        return IntStream.range(0, titles.size())
                .filter(index -> titles.get(index) == wanted)
                .mapToObj(index -> fieldAt(fields, index))
                .collect(Lists.toList());
    }

    /** Returns the field under the first title of one kind, or a blank if there is none. */
    String first(Title wanted, List<String> fields) {
        return fieldAt(all(wanted, fields), 0);
    }

    /** Returns the name of the hand, with its kind in front where another column gives that. */
    String hand(List<String> fields) {
        String hand = first(Title.HAND, fields);
        if (isYes(first(Title.IS_PAIR, fields))) {
            return "pair " + hand;
        }
        String kind = isYes(first(Title.IS_SOFT, fields)) ? "soft" : first(Title.KIND, fields);
        boolean namesAKind = Section.openedBy(kind).isPresent() || kind.matches("(?i)[hsp]");
        boolean saysItItself = hand.toLowerCase(Locale.ROOT).startsWith(kind.toLowerCase(Locale.ROOT));
        return namesAKind && !saysItItself ? kind + " " + hand : hand;
    }

    /**
     * Without quotes, a comma cuts a hand such as 10,10 in two, and every later field is one place too far right. That
     * shows in where a condition is, and otherwise in the length of the line.
     */
    private boolean isHandCutInTwo(List<String> fields) {
        int hand = titles.indexOf(Title.HAND);
        int when = titles.indexOf(Title.WHEN);
        String twoCards = fieldAt(fields, hand) + "," + FreeFormLine.beforeVersus(fieldAt(fields, hand + 1));
        if (!RowNames.single(twoCards).isPresent() || hand + 1 >= fields.size()) {
            return false;
        }
        if (when > hand && FreeFormLine.hasCondition(fieldAt(fields, when))) {
            return false;
        }
        boolean conditionIsLate = when > hand && FreeFormLine.hasCondition(fieldAt(fields, when + 1));
        return conditionIsLate
                || isShiftedByItsPlay(fields)
                || !fieldAt(fields, titles.size()).isEmpty();
    }

    private boolean isShiftedByItsPlay(List<String> fields) {
        int play = titles.indexOf(has(Title.INSTEAD) ? Title.INSTEAD : Title.PLAY);
        return play > titles.indexOf(Title.HAND)
                && !WrittenPlay.isPlay(fieldAt(fields, play))
                && WrittenPlay.isPlay(fieldAt(fields, play + 1));
    }

    /** Beside a column of deviations, one that is titled "Play" names the hands if no other does. */
    private static List<Title> titlesOf(List<String> words) {
        List<Title> titles = Lists.map(words, Title::of);
        return !titles.contains(Title.HAND) && titles.contains(Title.INSTEAD) && titles.contains(Title.PLAY)
                ? Lists.with(titles, titles.indexOf(Title.PLAY), Title.HAND)
                : titles;
    }

    private static boolean isYes(String text) {
        return text.matches("(?i)true|t|yes|y|1");
    }

    private static List<String> cut(String line, char separator) {
        return separator == SPACES
                ? DelimitedText.fields(GAP.matcher(line.trim()).replaceAll("\t"), '\t')
                : DelimitedText.fields(line, separator);
    }
}
