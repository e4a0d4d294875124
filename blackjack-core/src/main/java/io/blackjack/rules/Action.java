package io.blackjack.rules;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Spaces;
import io.blackjack.internal.Spelling;
import java.util.List;
import java.util.Locale;

/** What a player can do on their turn. Later releases may add members. */
public enum Action {
    /** Take one more card. */
    HIT,
    /** End the hand. */
    STAND,
    /** Stake a second equal bet and take exactly one more card. */
    DOUBLE,
    /** Stake a second equal bet and play each card of a pair as a hand. */
    SPLIT,
    /** Give up the hand for half the bet back. */
    SURRENDER,
    /** Stake half the bet, at 2:1, that the dealer has a blackjack. */
    INSURE,
    /** Refuse insurance. */
    DECLINE;

    /**
     * Reads an action's name in any letter case. The word {@code hold} is read as {@link #STAND}.
     *
     * @param text a name such as {@code hit}
     * @return the action
     * @throws BlackjackException {@code INVALID} for any other word
     */
    public static Action parse(String text) {
        String word = Spaces.trim(text).toLowerCase(Locale.ROOT);
        for (Action action : values()) {
            if (word.equals(action.toString()) || (action == STAND && word.equals("hold"))) {
                return action;
            }
        }
        throw Spelling.unknown("action", text, ImmutableList.map(List.of(values()), Action::toString));
    }

    /** {@return the name in lower case, as in JSON} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
