package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.engine.DealtShoe;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.Holding;
import io.blackjack.table.save.SavedRound;
import io.blackjack.table.save.SavedTable;
import io.blackjack.table.save.Stake;
import io.blackjack.table.save.Step;
import java.util.List;

/** Makes a table from a saved one, by playing its round again. It has no rule of its own. */
final class Replay {
    private Replay() {}

    /**
     * Returns the table, with the saved seats around the replayed round.
     *
     * @throws BlackjackException if the table refuses one of the steps
     */
    static TableState of(SavedTable saved) {
        Rules rules = saved.rules();
        TableState played = saved.inView()
                .map(round -> play(rules, round))
                .orElseGet(() -> TableState.opening(rules, saved.shoe().get()));
        DealtShoe now = saved.shoe().orElseGet(() -> new DealtShoe(played.shoe(), played.dealt()));
        VisibleState visible = new VisibleState(
                saved.version(),
                saved.round(),
                saved.turnId(),
                played.visible().dealer(),
                Lists.map(saved.seats(), seat -> Seat.of(seat, spotsOf(seat.player(), played))),
                saved.placesChosen(),
                saved.shoe().isPresent()
                        ? now.shoe().unseen(rules, now.dealt(), List.of())
                        : played.visible().unseen(),
                now.shoe().isShuffleDue(rules, now.dealt()),
                played.visible().log());
        return new TableState(visible, played.holeCards(), now.shoe(), now.dealt(), played.atTheDeal());
    }

    /** Plays a round at a table with a seat for each stake, all of which are still there at the end. */
    static TableState play(Rules rules, SavedRound round) {
        List<Seat> seats = Lists.generate(round.stakes().size(), index -> {
            Stake stake = round.stakes().get(index);
            return Seat.sittingOut(stake.player(), index + 1, stake.funds()).withNextBets(stake.bets());
        });
        Change last =
                Game.dealAgain(TableState.opening(rules, round.atTheDeal()).withSeats(seats));
        for (Step step : round.steps()) {
            last = after(last.state(), step);
        }
        return last.finishedRounds().isEmpty()
                ? last.state()
                : last.state().withSeats(last.finishedRounds().get(0).seats());
    }

    private static Change after(TableState state, Step step) {
        return switch (step.kind()) {
            case PLAY -> Game.apply(state, Move.play(step.action().get()));
            case TIMEOUT -> Game.apply(state, Move.timeout());
            case VOID -> Game.apply(state, Move.voidRound());
            case CHANGE -> {
                if (!state.phase().isInRound()) {
                    throw new BlackjackException(ILLEGAL_ACTION, "The round is over.");
                }
                List<Seat> seats = state.seats();
                for (Holding held : step.changed()) {
                    seats = Lists.with(
                            seats, held.stake(), seats.get(held.stake()).with(held.funds(), held.leaving()));
                }
                yield Game.advance(state.withSeats(seats));
            }
        };
    }

    private static List<Spot> spotsOf(String player, TableState played) {
        return played.seats().stream()
                .filter(seat -> seat.player().equals(player))
                .findFirst()
                .map(Seat::spots)
                .orElse(List.of());
    }
}
