package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Lists;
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
        List<String> known = Lists.map(List.of(values()), Action::toString);
        String unknown = "Unknown action \"{text}\". ";
        throw Spelling.nearest(text, known)
                .map(meant -> new BlackjackException(INVALID, unknown + "Did you mean \"{meant}\"?", text, meant))
                .orElseGet(() -> new BlackjackException(INVALID, unknown + "The actions are {choices}.", text, known));
    }

    /** {@return the name in lower case, as in JSON} */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
