package io.blackjack.strategy.reader;

import java.util.regex.Pattern;

/**
 * Tells a title or a sentence in an index file from a line that was meant as a play. Prose is skipped, and a play that
 * cannot be read is refused, so no play is ever lost in silence.
 */
final class Prose {
    /** A line is a play if this many of its four fields are plausible. */
    private static final int PLAUSIBLE_FIELDS = 3;

    private static final Pattern ACTION = Pattern.compile(
            "(?i)\\b(hit|stand|stay|stick|double|dbl|split|surrender|sur)\\b|(?-i:\\b([HSDPR]|D[hs]|R[hsp])\\b)");

    private static final Pattern INSURANCE = Pattern.compile("(?i)\\b(ins|insure|insurance)\\b");

    /** A hand, and then the word that comes before an up card. */
    private static final Pattern MATCHUP =
            Pattern.compile("(?i)([0-9]s?|\\b[ATJQK]{1,2}|\\b(ace|ten|[a-z]{3,5}e?s))\\W{0,3}(?<![a-z])(vs?|versus"
                    + "|against)(?![a-z]{2})");

    /** A number that can only be a count: one with a sign, after a comparison, or after a word that leads to one. */
    private static final Pattern COUNT =
            Pattern.compile("(?i)[<>≥≤]=? ?[+-]?[0-9]|(?<![\\w.:/])[+-][0-9]|[0-9]\\+(?!\\w)"
                    + "|\\b(tc|rc|count|index|at)\\W{0,3}(of |is )?[0-9]{1,2}(?![0-9:/%]| to )");

    private Prose() {}

    /** Says whether a line that no header has cut into fields is prose. */
    static boolean is(String line, WrittenPlay cut) {
        String text = line.substring(0, Math.min(line.length(), IndexReader.LONGEST_LINE));
        boolean hasCount = COUNT.matcher(text).find();
        if (cut.isInsurance()) {
            // "Insurance pays 2:1" has three plausible fields too.
            return !hasCount && cut.plays().stream().anyMatch(play -> !WrittenPlay.isPlay(play));
        }
        boolean hasAction = ACTION.matcher(text).find();
        boolean hasMatchup = MATCHUP.matcher(text).find();
        return cut.plausibleFields() < PLAUSIBLE_FIELDS
                && !(hasCount
                        && (hasMatchup || hasAction || INSURANCE.matcher(text).find()))
                && !(hasMatchup && hasAction);
    }
}
