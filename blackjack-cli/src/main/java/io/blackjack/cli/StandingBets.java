package io.blackjack.cli;

import io.blackjack.rules.Chips;
import io.blackjack.table.Event;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The bets that Enter deals: each seat's new bet, or else its last one, unless it has withdrawn or cannot pay. */
final class StandingBets {
    private final Set<String> withdrawn = new HashSet<>();

    void note(List<Event> events) {
        for (Event event : events) {
            if (event.kind() == Event.Kind.BET_WITHDRAWN) {
                withdrawn.add(event.player().orElseThrow());
            } else if (event.kind() == Event.Kind.BET_STAKED) {
                withdrawn.remove(event.player().orElseThrow());
            }
        }
    }

    Map<String, Chips> forNextDeal(TableView view) {
        Map<String, Chips> bets = new LinkedHashMap<>();
        for (SeatView seat : view.seats()) {
            Chips bet = seat.nextBet().isPositive() || withdrawn.contains(seat.player()) ? seat.nextBet() : seat.bet();
            if (bet.isPositive() && !seat.chips().isLessThan(bet)) {
                bets.put(seat.player(), bet);
            }
        }
        return bets;
    }
}
