package io.blackjack.analysis.solver;

import io.blackjack.rules.Action;
import java.util.List;

/** What a cell of a chart can say, and the two answers to insurance, which index plays treat as one more cell. */
enum CellChoice {
    HIT("H"),
    STAND("S"),
    DOUBLE_OR_HIT("Dh"),
    DOUBLE_OR_STAND("Ds"),
    SURRENDER_OR_HIT("Rh"),
    /** In a row for rescue, this is the choice to rescue. */
    SURRENDER_OR_STAND("Rs"),
    SPLIT("P"),
    SURRENDER_OR_SPLIT("Rp"),
    INSURE("insure"),
    DECLINE("decline");

    static final List<CellChoice> ALL = List.of(values());

    private final String notation;

    CellChoice(String notation) {
        this.notation = notation;
    }

    /** Reads a choice as a {@code Chart} or an {@code IndexPlay} writes it. */
    static CellChoice parse(String notation) {
        for (CellChoice choice : ALL) {
            if (choice.notation.equals(notation)) {
                return choice;
            }
        }
        throw new IllegalArgumentException("No cell is written " + notation);
    }

    /**
     * Returns the choice that takes an action.
     *
     * @param hitsOtherwise whether the hand hits, rather than stands, where it may not double or surrender
     */
    static CellChoice of(Action action, boolean hitsOtherwise) {
        return switch (action) {
            case HIT -> HIT;
            case STAND -> STAND;
            case DOUBLE -> hitsOtherwise ? DOUBLE_OR_HIT : DOUBLE_OR_STAND;
            case SURRENDER -> hitsOtherwise ? SURRENDER_OR_HIT : SURRENDER_OR_STAND;
            case SPLIT -> SPLIT;
            case INSURE -> INSURE;
            case DECLINE -> DECLINE;
        };
    }

    String notation() {
        return notation;
    }

    /** Returns the action that this choice takes on a hand, which is its second if the first is not allowed. */
    Action actionOn(HandComposition hand) {
        return switch (this) {
            case HIT -> Action.HIT;
            case STAND -> Action.STAND;
            case DOUBLE_OR_HIT -> hand.allows(Action.DOUBLE) ? Action.DOUBLE : Action.HIT;
            case DOUBLE_OR_STAND -> hand.allows(Action.DOUBLE) ? Action.DOUBLE : Action.STAND;
            case SURRENDER_OR_HIT -> hand.allows(Action.SURRENDER) ? Action.SURRENDER : Action.HIT;
            case SURRENDER_OR_STAND -> hand.allows(Action.SURRENDER) ? Action.SURRENDER : Action.STAND;
            case SPLIT -> Action.SPLIT;
            case SURRENDER_OR_SPLIT -> hand.allows(Action.SURRENDER) ? Action.SURRENDER : Action.SPLIT;
            case INSURE -> Action.INSURE;
            case DECLINE -> Action.DECLINE;
        };
    }
}
