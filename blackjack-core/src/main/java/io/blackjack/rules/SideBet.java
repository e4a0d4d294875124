package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import java.util.List;
import java.util.Optional;

/**
 * A bet beside the main one, on the cards first dealt. It must be a pure function, and is asked about every possible
 * deal when its edge is computed. If it throws or answers null, the move is refused with {@code OWN_RULE_FAILED}.
 */
@FunctionalInterface
public interface SideBet {
    /**
     * Settles the bet.
     *
     * @param cards the seat's first two cards, in the order dealt
     * @param upCard the dealer's up card
     * @param dealerBlackjack whether the dealer has a blackjack
     * @return the line that pays, or empty if the stake is lost
     */
    Optional<Line> settle(List<Card> cards, Card upCard, boolean dealerBlackjack);

    /**
     * A line of a pay table.
     *
     * @param name the line's name, such as {@code straight-flush}
     * @param odds what it pays to 1
     */
    record Line(String name, int odds) {
        /**
         * Makes a line.
         *
         * @param name up to 64 lower-case letters, digits and hyphens
         * @param odds what it pays to 1, from 0 to 10,000; at 0 only the stake comes back
         * @throws BlackjackException {@code INVALID} for any other name or odds
         */
        public Line {
            if (!ValueType.NAME.matcher(name).matches() || odds < 0 || odds > ValueType.HIGHEST_ODDS) {
                throw new BlackjackException(
                        INVALID,
                        "A line has a name of lower-case letters, digits and hyphens, and odds from 0 to"
                                + " {most}: not \"{line}\" at {odds}.",
                        ValueType.HIGHEST_ODDS,
                        name,
                        odds);
            }
        }
    }
}
