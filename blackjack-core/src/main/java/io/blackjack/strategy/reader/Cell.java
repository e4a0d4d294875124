package io.blackjack.strategy.reader;

import io.blackjack.rules.Action;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** What a chart says for one hand against one up card: a first choice, and a second for when that is not allowed. */
public enum Cell {
    H(Action.HIT, Action.HIT),
    S(Action.STAND, Action.STAND),
    P(Action.SPLIT, Action.SPLIT),
    DH(Action.DOUBLE, Action.HIT),
    DS(Action.DOUBLE, Action.STAND),
    RH(Action.SURRENDER, Action.HIT),
    RS(Action.SURRENDER, Action.STAND),
    RP(Action.SURRENDER, Action.SPLIT);

    private final Action firstChoice;
    private final Action secondChoice;

    Cell(Action firstChoice, Action secondChoice) {
        this.firstChoice = firstChoice;
        this.secondChoice = secondChoice;
    }

    /** Returns the cell with two choices, which are the same unless the first doubles or surrenders. */
    public static Cell of(Action firstChoice, Action secondChoice) {
        return Stream.of(values())
                .filter(cell -> cell.firstChoice == firstChoice && cell.secondChoice == secondChoice)
                .findFirst()
                .get();
    }

    public boolean surrenders() {
        return firstChoice == Action.SURRENDER;
    }

    /** Returns the cell that surrenders, and has this one's second choice. */
    Cell withSurrenderFirst() {
        return switch (this) {
            case H, DH, RH -> RH;
            case S, DS, RS -> RS;
            case P, RP -> RP;
        };
    }

    /** Returns the cell that neither doubles nor surrenders, but makes this one's second choice at once. */
    public Cell secondChoiceOnly() {
        return switch (this) {
            case H, DH, RH -> H;
            case S, DS, RS -> S;
            case P, RP -> P;
        };
    }

    /** Returns the first choice that is legal. A split ace may be allowed neither, but every hand can stand. */
    public Action choose(Set<Action> legal) {
        if (legal.contains(firstChoice)) {
            return firstChoice;
        }
        return legal.contains(secondChoice) ? secondChoice : Action.STAND;
    }

    /** Returns the cell as a chart prints it, such as "H" or "Ds". */
    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
