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
    private static final Pattern CONDITION = Pattern.compile("(?i)'?(?:[<>=≥≤]{1,2}|\\b(?:from|at least|below|under))"
            + " ?[+-]?\\d+(?:\\.\\d+)?|[+-]?\\d+(?:\\+(?!\\w)| (?:or|and) \\w+)");

    /** In a line without a condition, the last number is quoted as the wrong one, if it is a word of its own. */
    private static final Pattern LAST_NUMBER = Pattern.compile("(?<![^ ,])[+-]?\\d+(?=\\D*$)(?![^ ,])");

    private static final Pattern PUNCTUATION = Pattern.compile("[\\s;|\":`]+");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ ,]+");

    /** The "v" of a word such as "13v2". */
    private static final Pattern VERSUS_INSIDE_A_WORD = Pattern.compile("(?i)(?<=[\\dAT])vs?(?=[\\dAT])");

    /** Words that belong to no field: the empty one, those that join the fields, and a list's bullets and numbers. */
    private static final Pattern FILLER =
            Pattern.compile("(?i)|vs?\\.?|versus|against|dealer|at|when|if|tc|rc|true|count|then|[-*•]|\\d+[.)]");

    /** A number after the condition, such as what the play gains. */
    private static final Pattern FIGURE = Pattern.compile("[+-]?[\\d.]+%?");

    private static final Pattern COMMA_AFTER_A_WORD = Pattern.compile("(?i)(?<=[a-z]{2}),");
    private static final Pattern END_OF_A_RANGE = Pattern.compile("-.*");

    private FreeFormLine() {}

    static boolean hasCondition(String text) {
        return CONDITION.matcher(text).find();
    }

    /** Returns the fields, of which any that could not be found are blank. */
    static WrittenPlay cut(String text) {
        String start = text.substring(0, Math.min(text.length(), IndexReader.LONGEST_LINE));
        String line = PUNCTUATION.matcher(start).replaceAll(" ");
        Matcher condition = (hasCondition(line) ? CONDITION : LAST_NUMBER).matcher(line);
        if (!condition.find()) {
            return new WrittenPlay("", "", "", "");
        }
        List<String> before = words(line.substring(0, condition.start()));
        List<String> after = words(line.substring(condition.end()));
        after.removeIf(word -> FIGURE.matcher(word).matches());

        int upCard = lastUpCard(before);
        // Without an up card, as in "Insurance at 3+", the hand is the first word.
        boolean hasUpCard = upCard > 0;
        String hand = hasUpCard ? joinHand(before.subList(0, upCard)) : DelimitedText.fieldAt(before, 0);
        String dealer = hasUpCard ? before.get(upCard) : "";
        List<String> play = upCard + 1 < before.size() ? before.subList(upCard + 1, before.size()) : after;
        return new WrittenPlay(hand, dealer, condition.group(), String.join(" ", play));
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
    private static String joinHand(List<String> words) {
        return COMMA_AFTER_A_WORD.matcher(String.join(",", words)).replaceAll(" ");
    }
}
