package io.blackjack.table.save;

import io.blackjack.engine.DealtShoe;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Optional;

/**
 * A table as a save holds it.
 *
 * @param turnId the id of the pending decision, or 0 between rounds
 * @param seats as they are now
 * @param shoe the shoe as it is now, unless replaying the round leads to it
 * @param inView the round in play or just finished; empty before the first deal under these rules
 */
public record SavedTable(
        Rules rules,
        long version,
        long round,
        long turnId,
        boolean placesChosen,
        List<SavedSeat> seats,
        Optional<DealtShoe> shoe,
        Optional<SavedRound> inView) {

    /** Nobody who has cards goes, and the shoe is not replaced, before a round is settled. */
    public boolean canBeInRound() {
        return !shoe.isPresent() && stakes().stream().noneMatch(Stake::isGone);
    }

    public boolean canBeBetweenRounds() {
        return seats.stream().noneMatch(SavedSeat::leaving);
    }

    List<Stake> stakes() {
        return inView.map(SavedRound::stakes).orElse(List.of());
    }
}
