package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Rank;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Row;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A play as somebody wrote it in a cell, with its words cut down to letters: "double down/hit" is {@code DH}. There are
 * more codes than there are {@link Cell}s, because what some of them mean depends on the row and on the rules.
 */
public enum CellCode {
    H,
    S,
    P,
    /** Double, with the second choice left to the row. */
    D,
    DH,
    DS,
    /** Surrender, with the second choice left to the row. */
    R,
    RH,
    RS,
    RP,
    /** Split if a split hand may double, and otherwise hit. */
    PH,
    /** Split if a split hand may double, and otherwise stand. */
    PS,
    /** Split if a split hand may double, and otherwise double. */
    PD,
    /** Yes, split. */
    Y,
    /** No, play the pair by its total. */
    N,
    /** Split if a split hand may double, and otherwise play the pair by its total. */
    YN;

    /** The end of a sentence that has quoted a cell which is no code. */
    static final String UNREADABLE = ". Write H, S, P, Dh, Ds, Rh, Rs or Rp.";

    private static final int LONGEST_TEXT = 60;

    /** The words for one action, with a group for each letter. Surrender and split come first, so SP is not S, P. */
    private static final String ACTION = "(?:(SURRENDER|SURR|SUR|SU|SR|R|U)|(SPLIT|SPL|SP|P)|(STAND|STAY|STICK|ST|S)"
            + "|(DOUBLEDOWN|DOUBLE|DBL|DD|D)|(HIT|H)|(YES|Y)|(DONTSPLIT|NO|N))";

    private static final String LETTER_OF_GROUP = "RPSDHYN";
    private static final Pattern ONE_OR_TWO_ACTIONS =
            Pattern.compile(ACTION + "(?:IFALLOWED|IFPOSSIBLE|IFDAS)?(?:(?:ORELSE|OR|ELSE|OTHERWISE)?" + ACTION + ")?");
    private static final Pattern PUNCTUATION = Pattern.compile("[-\\s/,_'’()]");

    /** Without its slash, S/P would read as "split" and S/R as "surrender", although each names two actions. */
    private static final Pattern S_AND_A_SLASH = Pattern.compile("(?i)\\s*S\\s*/.*");

    private static final List<CellCode> ALL = List.of(values());

    // Where doubling or surrender is not allowed, a plain D or R stands from these totals up.
    private static final int LOWEST_HARD_STAND = 17;
    private static final int LOWEST_SOFT_STAND = 18;

    /** Reads a cell's text. Returns nothing for a blank, and for what would need a guess. */
    static Optional<CellCode> read(String text) {
        if (text.length() > LONGEST_TEXT || S_AND_A_SLASH.matcher(text).matches()) {
            return Optional.empty();
        }
        Matcher actions = ONE_OR_TWO_ACTIONS.matcher(
                PUNCTUATION.matcher(text.toUpperCase(Locale.ROOT)).replaceAll(""));
        if (!actions.matches()) {
            return Optional.empty();
        }
        StringBuilder letters = new StringBuilder();
        for (int group = 1; group <= actions.groupCount(); group++) {
            if (actions.group(group) != null) {
                letters.append(LETTER_OF_GROUP.charAt((group - 1) % LETTER_OF_GROUP.length()));
            }
        }
        return ALL.stream().filter(code -> code.name().contentEquals(letters)).findFirst();
    }

    /**
     * Reads one cell that is to be put into a finished chart, or refuses it. A split hand is taken to be allowed to
     * double, and the codes that can leave a pair to its total are not accepted.
     */
    public static Cell readAlone(String text, Row row, ChartShape shape) {
        Optional<CellCode> code = read(text).filter(known -> known != N && known != YN);
        Optional<String> fault = fault(code, row);
        if (fault.isPresent()) {
            throw new BlackjackException(INVALID, "The cell for {row} is \"{text}\"" + fault.get(), row, text);
        }
        return code.get().toCell(row, shape, true).get();
    }

    /**
     * Says what is wrong with the result of {@link #read} in a row, as the end of a sentence that has quoted the cell.
     * Returns nothing if there is a code and it may stand there.
     */
    static Optional<String> fault(Optional<CellCode> code, Row row) {
        if (!code.isPresent()) {
            return Optional.of(UNREADABLE);
        }
        if (row.isRescue() && code.get() != S && !code.get().surrenders()) {
            return Optional.of(", but a doubled hand takes no card. Write S or R.");
        }
        if (!row.isRescue() && !row.isPair() && code.get().isAboutSplitting()) {
            return Optional.of(", but only a pair splits. Write H, S, Dh, Ds, Rh or Rs.");
        }
        return Optional.empty();
    }

    /**
     * Returns what this code means in a row where it has no {@link #fault}, or nothing if it leaves a pair to be played
     * by its total.
     */
    Optional<Cell> toCell(Row row, ChartShape shape, boolean doubleAfterSplit) {
        if (row.isRescue() && surrenders()) {
            return Optional.of(Cell.SURRENDER_OR_STAND);
        }
        return switch (this) {
            case H, S, P, DH, DS, RH, RS, RP ->
                Stream.of(Cell.values())
                        .filter(cell -> cell.toString().equalsIgnoreCase(name()))
                        .findFirst();
            case D, R, Y -> spelledOut(row, shape).toCell(row, shape, doubleAfterSplit);
            case PH -> (doubleAfterSplit ? P : H).toCell(row, shape, doubleAfterSplit);
            case PS -> (doubleAfterSplit ? P : S).toCell(row, shape, doubleAfterSplit);
            case PD -> (doubleAfterSplit ? P : D).toCell(row, shape, doubleAfterSplit);
            case YN -> (doubleAfterSplit ? P : N).toCell(row, shape, doubleAfterSplit);
            case N -> Optional.empty();
        };
    }

    /** Returns the code that a plain D, R or Y is short for in a row. Any other code is returned as it is. */
    CellCode spelledOut(Row row, ChartShape shape) {
        Row total = shape.byTotal(row);
        boolean stands = total.number() >= (total.kind().isSoft() ? LOWEST_SOFT_STAND : LOWEST_HARD_STAND);
        if (this == R && row.equals(Row.pair(Rank.EIGHT))) {
            return RP;
        }
        return switch (this) {
            case D -> stands ? DS : DH;
            case R -> stands ? RS : RH;
            case Y -> P;
            case H, S, P, DH, DS, RH, RS, RP, PH, PS, PD, N, YN -> this;
        };
    }

    boolean surrenders() {
        return this == R || this == RH || this == RS || this == RP;
    }

    /** Returns whether this code and the cell begin with the same action. */
    boolean beginsLike(Cell cell) {
        return name().charAt(0) == cell.toString().charAt(0);
    }

    private boolean isAboutSplitting() {
        return switch (this) {
            case P, RP, PH, PS, PD, Y, N, YN -> true;
            case H, S, D, DH, DS, R, RH, RS -> false;
        };
    }
}
