package io.blackjack.simulation.run;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.PlayerStrategy;
import io.blackjack.table.HandView;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Plays at a real {@link Table}. That is far slower than the fast path, but works for any strategy and any rules. */
public final class TablePlayer implements ChunkPlayer {
    /** The name of the measured seat's player. */
    public static final String PLAYER = "Player";

    /** Results are taken from the exact payouts, so any bet will do whose half is a whole chip. */
    public static final Chips BET = Chips.of(2);

    /** This is more than a chunk can lose. */
    private static final Chips BANKROLL = Chips.of(1_000_000_000);

    private final Rules rules;
    private final PlayerStrategy strategy;
    private final Optional<ShoeCount> count;
    private final Seats seats;
    private final PlayerStrategy othersStrategy;

    public TablePlayer(
            Rules rules,
            PlayerStrategy strategy,
            Optional<ShoeCount> count,
            Seats seats,
            PlayerStrategy othersStrategy) {
        this.rules = rules;
        this.strategy = strategy;
        this.count = count;
        this.seats = seats;
        this.othersStrategy = othersStrategy;
    }

    /** Opens a table whose limits are never in the way, and seats the other players and then the measured one. */
    public static Table open(Rules rules, Seed seed, List<Card> stack, Seats seats) {
        String limits = "bets=1-1000,chip=0.01,seats=" + (seats.others() + 1) + ",spots=" + seats.spots();
        Table table = Table.open(ValuedBet.ofEdge(rules).offeredUnder(rules).with(limits), seed, stack);
        for (int seat = 0; seat < seats.others(); seat++) {
            table = table.join("Other " + seat, BANKROLL);
        }
        return table.join(PLAYER, BANKROLL);
    }

    /** Bets on every spot of a table that {@link #open} has made, and deals. */
    public static Table betAndDeal(Table table, Seats seats) {
        Table withBets = table.betAll(BET);
        if (seats.spots() > 1) {
            withBets = withBets.apply(Move.bet(PLAYER, Collections.nCopies(seats.spots(), BET)));
        }
        return withBets.deal();
    }

    /** Returns what the measured seat's finished round would have paid on the bet that is valued. */
    public static RoundResult resultOf(TableView finished, ValuedBet bet) {
        SeatView seat = finished.seats().get(finished.seats().size() - 1);
        if (seat.hands().get(0).reason().get() == Reason.VOID) {
            return RoundResult.CALLED_OFF;
        }
        RoundResult result = new RoundResult(Payout.DRAW, false);
        for (int spot = 1; spot <= seat.spots(); spot++) {
            if (seat.insurance(spot).isPositive()) {
                result = result.plus(
                        new RoundResult(bet.insurance(finished.dealer().isBlackjack()), false));
            }
        }
        for (HandView hand : seat.hands()) {
            Payout payout = hand.payout().get();
            Chips stake = payout.won() > 0 ? hand.bet().plus(hand.free()) : hand.bet();
            int bets = (int) (stake.toHundredths() / BET.toHundredths());
            result = result.plus(new RoundResult(bet.profit(payout, bets), hand.isBlackjack()));
        }
        return result;
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally total) {
        ValuedBet bet = ValuedBet.ofEdge(rules);
        Xoshiro random = new Xoshiro();
        random.reset(seed, chunk);
        Table table = open(rules, Seed.of(random.next()), List.of(), seats);
        for (int round = 1; round <= rounds; round++) {
            int countBeforeDeal = countAt(table);
            table = betAndDeal(table, seats);
            while (table.view().phase().isInRound()) {
                Decision decision = Decision.of(table.view());
                Action action = strategyOnTurn(table).decide(decision);
                if (!decision.actions().contains(action)) {
                    throw illegalAnswer(action, decision, seed, chunk, round);
                }
                table = table.play(action);
            }
            total.record(countBeforeDeal, resultOf(table.view(), bet), 1);
        }
    }

    private int countAt(Table table) {
        return count.isPresent() ? count.get().current(table.view().unseen()) : 0;
    }

    private PlayerStrategy strategyOnTurn(Table table) {
        return table.view().turn().get().player().equals(PLAYER) ? strategy : othersStrategy;
    }

    private static BlackjackException illegalAnswer(
            Action action, Decision decision, long seed, long chunk, int round) {
        return new BlackjackException(
                ILLEGAL_ACTION,
                "The strategy answered {action} to {decision}, where it may only {actions or}. To replay it, call"
                        + " withSeed({seed}L).runChunk({chunk}): it is round {round} of that chunk.",
                String.valueOf(action),
                decision,
                decision.actions(),
                seed,
                chunk,
                round);
    }
}
