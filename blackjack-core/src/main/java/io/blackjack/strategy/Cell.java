package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import java.util.Set;

/** What a chart says for one hand against one up card: a first choice, and a second for when that is not allowed. */
public enum Cell {
    /** Written {@code H}. */
    HIT("H", Action.HIT, Action.HIT),
    /** Written {@code S}. */
    STAND("S", Action.STAND, Action.STAND),
    /** Written {@code P}. */
    SPLIT("P", Action.SPLIT, Action.SPLIT),
    /** Written {@code Dh}. */
    DOUBLE_OR_HIT("Dh", Action.DOUBLE, Action.HIT),
    /** Written {@code Ds}. */
    DOUBLE_OR_STAND("Ds", Action.DOUBLE, Action.STAND),
    /** Written {@code Rh}. */
    SURRENDER_OR_HIT("Rh", Action.SURRENDER, Action.HIT),
    /** Written {@code Rs}. In a row for rescue, this is the choice to rescue. */
    SURRENDER_OR_STAND("Rs", Action.SURRENDER, Action.STAND),
    /** Written {@code Rp}. */
    SURRENDER_OR_SPLIT("Rp", Action.SURRENDER, Action.SPLIT);

    private final String notation;
    private final Action firstChoice;
    private final Action secondChoice;

    Cell(String notation, Action firstChoice, Action secondChoice) {
        this.notation = notation;
        this.firstChoice = firstChoice;
        this.secondChoice = secondChoice;
    }

    /**
     * Finds the cell that takes an action.
     *
     * @param action what to do
     * @param otherwise what to do if a double or a surrender is not allowed; it is ignored beside any other action
     * @return the cell
     * @throws BlackjackException {@code INVALID} if no cell has those choices
     */
    public static Cell of(Action action, Action otherwise) {
        for (Cell cell : values()) {
            if (cell.firstChoice == action && (cell.secondChoice == action || cell.secondChoice == otherwise)) {
                return cell;
            }
        }
        throw new BlackjackException(
                INVALID, "No cell of a chart says to {action} or else {otherwise}.", action, otherwise);
    }

    /** {@return what the cell does where that is allowed} */
    public Action firstChoice() {
        return firstChoice;
    }

    /** {@return whether its first choice is to surrender} */
    public boolean surrenders() {
        return firstChoice == Action.SURRENDER;
    }

    /** {@return the cell that surrenders, and has this one's second choice} */
    public Cell withSurrenderFirst() {
        return of(Action.SURRENDER, secondChoice);
    }

    /** {@return the cell that neither doubles nor surrenders, but makes this one's second choice at once} */
    public Cell secondChoiceOnly() {
        return of(secondChoice, secondChoice);
    }

    /**
     * Takes the first choice that is legal. A split ace may be allowed neither, but every hand can stand.
     *
     * @param legal a hand's legal actions
     * @return one of them
     */
    public Action choose(Set<Action> legal) {
        if (legal.contains(firstChoice)) {
            return firstChoice;
        }
        if (legal.contains(secondChoice)) {
            return secondChoice;
        }
        return legal.contains(Action.HIT) && !legal.contains(Action.STAND) ? Action.HIT : Action.STAND;
    }

    /** {@return the cell as a chart prints it, such as {@code H} or {@code Ds}} */
    @Override
    public String toString() {
        return notation;
    }
}
