package io.blackjack.strategy;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What people write in a cell, as a <i>mark</i>: one or two of the letters H, S, P, D and R; or Y, N or YN among pairs.
 */
final class Marks {
    private static final int LONGEST = 60;

    /** One group for each of the letters. The longer spellings come first, so that SP is no stand. */
    private static final String ACTION = "(?:(SURRENDER|SURR|SUR|SU|SR|R)|(SPLIT|SPL|SP|P)|(STAND|STAY|STICK|ST|S)"
            + "|(DOUBLEDOWN|DOUBLE|DBL|DD|D)|(HIT|H)|(YES|Y)|(DONTSPLIT|NO|N))";

    private static final String LETTERS = "RPSDHYN";
    private static final Pattern MARK =
            Pattern.compile(ACTION + "(?:IFALLOWED|IFPOSSIBLE|IFDAS)?(?:(?:ORELSE|OR|ELSE|OTHERWISE)?" + ACTION + ")?");
    private static final List<String> KNOWN = List.of("H S P D DH DS R RH RS RP PH PS PD Y N YN".split(" ", -1));

    private Marks() {}

    /** Empty for a blank and for what would need a guess. */
    static String of(String typed) {
        String bare =
                typed.length() > LONGEST ? "" : typed.toUpperCase(Locale.ROOT).replaceAll("[-\\s/,_'’()]", "");
        Matcher words = MARK.matcher(bare);
        // Letters with a slash between them are two, and S/P or S/R is no known cell.
        if (!words.matches() || typed.matches("(?i)\\s*S\\s*/.*")) {
            return "";
        }
        StringBuilder mark = new StringBuilder();
        for (int group = 1; group <= words.groupCount(); group++) {
            if (words.group(group) != null) {
                mark.append(LETTERS.charAt((group - 1) % LETTERS.length()));
            }
        }
        return KNOWN.contains(mark.toString()) ? mark.toString() : "";
    }

    /** What a mark says in a row; empty where a pair is to be played by its total. It must have no {@link #fault}. */
    static Optional<Cell> cell(String mark, String row, boolean doubleAfterSplit) {
        if (mark.matches("P.|YN")) {
            return cell(doubleAfterSplit ? "P" : mark.substring(1), row, doubleAfterSplit);
        }
        return switch (mark) {
            case "N" -> Optional.empty();
            case "Y" -> Optional.of(Cell.P);
            case "D", "R" -> cell(mark + fallback(mark, row), row, doubleAfterSplit);
            default -> Optional.of(Rows.RESCUE.contains(row) && mark.startsWith("R") ? Cell.RS : Cell.valueOf(mark));
        };
    }

    /** The letter that a plain D or R leaves out. */
    static String fallback(String mark, String row) {
        if (mark.equals("R") && row.equals("pair 8")) {
            return "P";
        }
        String total = Rows.total(row);
        return Rows.number(total) >= (Rows.kind(total).equals("soft") ? 18 : 17) ? "S" : "H";
    }

    /** The end of a sentence that has quoted the cell; empty if the mark may stand in the row. */
    static String fault(String mark, String row) {
        if (mark.isEmpty()) {
            return ". Write H, S, P, Dh, Ds, Rh, Rs or Rp.";
        }
        if (Rows.RESCUE.contains(row)) {
            return mark.matches("S|R.?") ? "" : ", but a doubled hand takes no card. Write S or R.";
        }
        return mark.matches(".*[PYN].*") && !Rows.kind(row).equals("pair")
                ? ", but only a pair splits. Write H, S, Dh, Ds, Rh or Rs."
                : "";
    }
}
