package io.blackjack.strategy.reader;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Cuts a line such as "16 vs 10: stand at 0 or more" into the four fields of an index play, without a header. The hand
 * comes first, then the up card, and then the condition and the play in either order.
 *
 * <p>The condition is the easiest to recognise, so it is found first. The up card is then the last card before it.
 */
final class FreeFormLine {
    /** This finds more than {@link WrittenPlay} accepts, so that a refusal can quote a wrong condition. */
    private static final Pattern CONDITION = Pattern.compile("(?i)'?(?:[<>=≥≤]{1,2}|\\b(?:from|at least|at most"
            + "|(?:at or )?(?:below|above)|under|over|(?:less|more) than))"
            + " ?[+-]?[0-9]+(?:\\.[0-9]+)?|[+-]?[0-9]+(?:\\+(?!\\w)| (?:or|and) \\w+)");

    /** In a line without a condition, the last number is the index, if it is a word of its own. */
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<![^ ,])[+-]?[0-9]+(?=[^0-9]*$)(?![^ ,])");

    /** A remark in brackets, such as "(not hit)". One with a number may be the condition. */
    private static final Pattern REMARK = Pattern.compile("\\([^()0-9]*\\)");

    /** Where one field has both the hand and the up card, a number in the field before it only numbers the line. */
    private static final Pattern NUMBER_BEFORE_A_WHOLE_CELL =
            Pattern.compile("(?i)^\\W*[0-9]+\\.? *[|;\\t](?= *[^ |;\\t][^|;\\t]*(?<![a-z]{2})vs?(?![a-z]{2}))");

    private static final Pattern VERSUS =
            Pattern.compile("(?i) (?:vs?\\.?|versus|against) (?:dealer )?|(?<=[0-9AT])vs?(?=[0-9AT])");
    private static final Pattern PUNCTUATION = Pattern.compile("[\\s;|\":`*()]+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,]+");

    /** The "v" of a word such as "13v2". */
    private static final Pattern VERSUS_INSIDE_A_WORD = Pattern.compile("(?i)(?<=[0-9AT])vs?(?=[0-9AT])");

    /** Words that belong to no field: the empty one, those that join the fields, and a list's bullets and numbers. */
    private static final Pattern FILLER =
            Pattern.compile("(?i)|vs?\\.?|versus|against|dealer|at|when|if|tc|rc|true|count|then|[-•]|[0-9]+[.)]");

    /** A number after the condition, such as what the play gains. */
    private static final Pattern FIGURE = Pattern.compile("[+-]?[0-9.]+%?");

    private static final Pattern COMMA_AFTER_A_WORD = Pattern.compile("(?i)(?<=[a-z]{2}),");
    private static final Pattern END_OF_A_RANGE = Pattern.compile("-.*");

    private FreeFormLine() {}

    static boolean hasCondition(String text) {
        return CONDITION.matcher(text).find();
    }

    static String withoutRemarks(String text) {
        return REMARK.matcher(text).replaceAll(" ").trim();
    }

    /** Returns the hand of a text such as "16 vs 10", or else the whole text. */
    static String beforeVersus(String text) {
        return VERSUS.split(text, 2)[0];
    }

    /** Returns the up card of a text such as "16 vs 10", or else a blank. */
    static String afterVersus(String text) {
        return DelimitedText.fieldAt(List.of(VERSUS.split(text, 2)), 1);
    }

    /** Returns the fields, of which any that could not be found are blank. */
    static WrittenPlay cut(String text) {
        String start = text.substring(0, Math.min(text.length(), IndexReader.LONGEST_LINE));
        String unnumbered =
                NUMBER_BEFORE_A_WHOLE_CELL.matcher(withoutRemarks(start)).replaceFirst("");
        String line = PUNCTUATION.matcher(unnumbered).replaceAll(" ");
        Matcher condition = (hasCondition(line) ? CONDITION : LAST_NUMBER).matcher(line);
        if (!condition.find()) {
            return new WrittenPlay("", "", "", List.of());
        }
        List<String> before = words(line.substring(0, condition.start()));
        List<String> after = words(line.substring(condition.end()));
        after.removeIf(word -> FIGURE.matcher(word).matches());

        int upCard = lastUpCard(before);
        // Without an up card, as in "Insurance at 3+", the hand is the first word.
        boolean hasUpCard = upCard > 0;
        String hand = hasUpCard ? joinHand(before.subList(0, upCard)) : DelimitedText.fieldAt(before, 0);
        String dealer = hasUpCard ? before.get(upCard) : "";
        List<String> between = before.subList(Math.min(upCard + 1, before.size()), before.size());
        List<String> plays = new ArrayList<>(plays(between.isEmpty() ? after : between));
        if (!between.isEmpty() && WrittenPlay.isPlay(String.join(" ", after))) {
            plays.add(String.join(" ", after));
        }
        return new WrittenPlay(hand, dealer, condition.group(), plays);
    }

    /** Words make one play together, as "double or else hit" does, unless each of them is a play. */
    private static List<String> plays(List<String> words) {
        return words.stream().allMatch(WrittenPlay::isPlay) ? words : List.of(String.join(" ", words));
    }

    private static List<String> words(String text) {
        String spaced = VERSUS_INSIDE_A_WORD.matcher(text).replaceAll(" ");
        List<String> words = new ArrayList<>(List.of(BETWEEN_WORDS.split(spaced, -1)));
        words.removeIf(word -> FILLER.matcher(word).matches());
        return words;
    }

    /** Returns the position of the last word that is an up card or a range of them, or 0 if none follows the first. */
    private static int lastUpCard(List<String> words) {
        for (int position = words.size() - 1; position > 0; position--) {
            String firstCard = END_OF_A_RANGE.matcher(words.get(position)).replaceFirst("");
            if (CardNames.upCard(firstCard).isPresent()) {
                return position;
            }
        }
        return 0;
    }

    /** Puts a comma between cards, as in "A,8", and a space after a word, as in "hard 16". */
    static String joinHand(List<String> words) {
        return COMMA_AFTER_A_WORD.matcher(String.join(",", words)).replaceAll(" ");
    }
}
