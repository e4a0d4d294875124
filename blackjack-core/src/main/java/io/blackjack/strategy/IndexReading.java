package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the index plays in a file: by the columns of its header where it has one, and otherwise by their looks. */
final class IndexReading {
    /** What people call the hand, the dealer's card, the condition and the play. */
    private static final List<String> TITLES = List.of(
            "(your|my|players?)?(hand|cards|total)|player",
            "dealers?(up|upcard|card|shows)?|up|upcard|vs|versus|against",
            "when|if|condition|index|count|truecount|runningcount|tc|rc",
            "play|action|decision|move|deviation|do");

    /** Wider than what is accepted, so that a message can quote it. */
    private static final Pattern CONDITION = Pattern.compile("(?i)'?(?:[<>=≥≤]{1,2}|\\b(?:from|at least|below|under))"
            + " ?[+-]?\\d+(?:\\.\\d+)?|[+-]?\\d+(?:\\+(?!\\w)| (?:or|and) \\w+)");

    private static final Pattern LAST_NUMBER = Pattern.compile("(?<![^ ,])[+-]?\\d+(?=\\D*$)(?![^ ,])");
    private static final String FILLER =
            "(?i)|vs?\\.?|versus|against|dealer|at|when|if|tc|rc|true|count|then|[-*•]|\\d+[.)]";
    private static final int LONGEST_LINE = 300;
    private static final int MOST_LINES = 2 * Indices.MOST;

    private final Rules rules;
    private final Faults faults = new Faults();
    private final List<IndexPlay> plays = new ArrayList<>();

    /** The places of the four fields, and how many there are in all. */
    private record Columns(char separator, List<Integer> places, int width) {}

    IndexReading(Rules rules) {
        this.rules = rules;
    }

    List<IndexPlay> of(String text, Consumer<String> notes) {
        List<String> lines = Sheet.lines(text);
        if (lines.stream().filter(IndexReading::saysSomething).count() > MOST_LINES) {
            throw Refusal.of(
                    INVALID, "The text has more than {most} lines. An index file has one for each play.", MOST_LINES);
        }
        Optional<Columns> columns = Optional.empty();
        int skipped = 0;
        boolean headed = lines.stream().anyMatch(line -> header(line).isPresent());
        for (int at = 0; at < lines.size() && plays.size() <= Indices.MOST; at++) {
            String line = lines.get(at);
            Optional<Columns> header = header(line);
            if (header.isPresent()) {
                columns = header;
            } else if (saysSomething(line) && !line.matches("\\s*\"?#.*")) {
                IndexLine fields = columns.filter(known -> known.separator() != ' ')
                        .map(known -> byColumns(line, known))
                        .filter(found -> found.likeness() > 1)
                        .orElseGet(() -> byLooks(line));
                if (fields.likeness() >= (headed && !columns.isPresent() ? 4 : headed ? 2 : 3)) {
                    plays.addAll(fields.plays(rules.allowsDoubleAfterSplit(), faults, "Line " + (at + 1) + ": "));
                } else {
                    skipped++;
                }
            }
        }
        faults.refuseIfAny();
        if (plays.isEmpty() && (!headed || skipped > 0)) {
            faults.add("There is no index play in the text. Write one to a line, such as: hard 16,10,>=0,S");
            faults.refuseIfAny();
        }
        if (skipped > 0) {
            notes.accept(
                    "Skipped " + skipped + (skipped == 1 ? " line that is" : " lines that are") + " no index play.");
        }
        return plays;
    }

    private static boolean saysSomething(String line) {
        return line.chars().anyMatch(Character::isLetterOrDigit);
    }

    private static Optional<Columns> header(String line) {
        for (char separator :
                line.length() > LONGEST_LINE || !saysSomething(line) ? new char[0] : Sheet.SEPARATORS.toCharArray()) {
            List<String> titles = ImmutableList.map(
                    Sheet.fields(line, separator),
                    title -> title.toLowerCase(Locale.ROOT).replaceAll("\\(.*|[^a-z]", ""));
            List<Integer> places = ImmutableList.map(
                    TITLES,
                    known -> IntStream.range(0, titles.size())
                            .filter(at -> titles.get(at).matches(known))
                            .findFirst()
                            .orElse(-1));
            if (!places.contains(-1)) {
                return Optional.of(new Columns(separator, places, titles.size()));
            }
        }
        return Optional.empty();
    }

    private static IndexLine byColumns(String line, Columns columns) {
        List<String> fields = new ArrayList<>(Sheet.fields(line, columns.separator()));
        int hand = columns.places().get(0);
        String pair = Sheet.at(fields, hand) + "," + Sheet.at(fields, hand + 1);
        // Without quotes, a comma cuts a name such as 10,10 in two, and the condition then lies one field late.
        int when = columns.places().get(2);
        boolean late = when < hand
                ? fields.size() > columns.width()
                : !CONDITION.matcher(Sheet.at(fields, when)).find()
                        && CONDITION.matcher(Sheet.at(fields, when + 1)).find();
        if (late && Rows.alone(pair).isPresent()) {
            fields.remove(hand + 1);
            fields.set(hand, pair);
        }
        List<String> four = ImmutableList.map(columns.places(), place -> Sheet.at(fields, place));
        return new IndexLine(four.get(0), four.get(1), four.get(2), four.get(3));
    }

    /** The hand comes first, then the up card, and then the condition and the play in either order. */
    private static IndexLine byLooks(String typed) {
        String line = typed.substring(0, Math.min(typed.length(), LONGEST_LINE)).replaceAll("[\\s;|\":`]+", " ");
        Matcher when = CONDITION.matcher(line);
        if (!when.find() && !when.usePattern(LAST_NUMBER).find(0)) {
            return new IndexLine("", "", "", "");
        }
        List<String> before = words(line.substring(0, when.start()));
        List<String> after = words(line.substring(when.end()));
        after.removeIf(word -> word.matches("[+-]?[\\d.]+%?"));
        int dealer = before.size() - 1;
        while (dealer > 0
                && !IndexLine.column(before.get(dealer).replaceFirst("-.*", "")).isPresent()) {
            dealer--;
        }
        int playAt = Math.min(dealer + 1, before.size());
        List<String> play = playAt < before.size() ? before.subList(playAt, before.size()) : after;
        return new IndexLine(
                dealer > 0
                        ? String.join(",", before.subList(0, dealer)).replaceAll("(?i)(?<=[a-z]{2}),", " ")
                        : Sheet.at(before, 0),
                dealer > 0 ? before.get(dealer) : "",
                when.group(),
                String.join(" ", play));
    }

    private static List<String> words(String text) {
        List<String> words = new ArrayList<>(
                List.of(text.replaceAll("(?i)(?<=[\\dAT])vs?(?=[\\dAT])", " ").split("[ ,]+", -1)));
        words.removeIf(word -> word.matches(FILLER));
        return words;
    }
}
