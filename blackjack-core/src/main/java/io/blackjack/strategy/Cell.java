package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Spaces;
import io.blackjack.rules.Action;
import java.util.Locale;
import java.util.Set;

/** What a chart says for one hand against one up card: a first choice, and a second for when that is not allowed. */
enum Cell {
    H(Action.HIT, Action.HIT),
    S(Action.STAND, Action.STAND),
    P(Action.SPLIT, Action.SPLIT),
    DH(Action.DOUBLE, Action.HIT),
    DS(Action.DOUBLE, Action.STAND),
    RH(Action.SURRENDER, Action.HIT),
    RS(Action.SURRENDER, Action.STAND),
    RP(Action.SURRENDER, Action.SPLIT);

    private final Action first;
    private final Action second;

    Cell(Action first, Action second) {
        this.first = first;
        this.second = second;
    }

    static Cell parse(String text, String row, String column) {
        String where = "The chart's cell in row " + row + ", column " + column;
        Cell cell = switch (Spaces.trim(text).toUpperCase(Locale.ROOT)) {
            case "H" -> H;
            case "S" -> S;
            case "P", "SP" -> P;
            case "D", "DH" -> DH;
            case "DS" -> DS;
            case "R", "RH" -> RH;
            case "RS" -> RS;
            case "RP" -> RP;
            default ->
                throw new BlackjackException(
                        INVALID,
                        where + (Spaces.trim(text).isEmpty() ? " is missing." : " is \"" + text + "\".")
                                + " Write H, S, P, Dh, Ds, Rh, Rs or Rp.");
        };
        if (Rows.RESCUE.contains(row)) {
            if (cell.first != Action.STAND && cell.first != Action.SURRENDER) {
                throw new BlackjackException(
                        INVALID, where + " is " + cell + ", but a doubled hand takes no card. Write S or R.");
            }
            return cell == S ? S : RS;
        }
        if (cell.second == Action.SPLIT && !Rows.isPair(row)) {
            throw new BlackjackException(
                    INVALID, where + " is " + cell + ", but only a pair splits. Write H, S, Dh, Ds, Rh or Rs.");
        }
        return cell;
    }

    Action choose(Set<Action> legal) {
        return legal.contains(first) ? first : second(legal);
    }

    /** A split ace may be unable to hit, but every hand can stand. */
    Action second(Set<Action> legal) {
        return legal.contains(second) ? second : Action.STAND;
    }

    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
