package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.TABLE_FULL;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import java.util.List;

/**
 * Makes the changes that are no moves: moves are logged and sent, but a seed is secret and rules may hold functions.
 */
final class BetweenRounds {
    private BetweenRounds() {}

    static Change withNewShoe(TableState before, Seed seed) {
        if (before.phase().isInRound()) {
            throw new BlackjackException(ILLEGAL_ACTION, "Cannot change the shoe: the round is not over.")
                    .with("why", "in-round");
        }
        Shoe shoe = before.shoe();
        if (shoe.seed().equals(seed) && before.visible().round() > 0 && shoe.number() != Shoe.BEFORE_THE_FIRST) {
            throw new BlackjackException(
                            INVALID,
                            "The table has been dealing from that seed, and would deal the same cards again."
                                    + " Give a new one.")
                    .with("why", "seed-in-use");
        }
        Draft draft = new Draft(before);
        draft.changeSeed(seed);
        return draft.toChange(null, VisibleState.NO_TURN, before.visible().log());
    }

    static Change withRules(TableState before, Rules rules) {
        if (before.phase().isInRound()) {
            throw new BlackjackException(ILLEGAL_ACTION, "console.refusal.rules-in-round", Detail.why("in-round"));
        }
        Draft draft = new Draft(before);
        for (int index = 0; index < draft.seats().size(); index++) {
            requirePlace(rules, draft.seat(index));
            Betting.withdrawBets(draft, index);
        }
        VisibleState visible = new VisibleState(
                draft.version(),
                before.visible().round(),
                VisibleState.NO_TURN,
                DealerState.withoutCards(rules),
                Lists.map(draft.seats(), Seat::underOtherRules),
                draft.placesChosen(),
                rules.shoe(),
                false,
                null);
        TableState after = new TableState(visible, List.of(), before.shoe().shuffled(rules), 0, null);
        return new Change(after, draft.events(), List.of());
    }

    private static void requirePlace(Rules rules, Seat seat) {
        if (seat.place() > rules.seats()) {
            throw new BlackjackException(
                    TABLE_FULL,
                    "refusal.seats-do-not-fit",
                    Detail.of("seats", rules.seats()),
                    Detail.player(seat.player()),
                    Detail.of("place", seat.place()));
        }
    }
}
