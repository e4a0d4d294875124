package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.PlayerStrategy;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Optional;

/** The general path: plays any strategy under any scoring at a real table. */
final class TablePlayer implements ChunkPlayer {
    static final String PLAYER = "Player";

    /** Results are taken from the exact payouts, so any bet will do whose half is a whole chip. */
    static final Chips BET = Chips.of(2);

    /** More than a chunk can lose. */
    static final Chips BANKROLL = Chips.of(1_000_000_000);

    private final Rules rules;
    private final PlayerStrategy strategy;
    private final Optional<Count> count;

    private final int others;
    private final PlayerStrategy ofOthers;

    TablePlayer(Rules rules, PlayerStrategy strategy, Optional<Count> count, int others, PlayerStrategy ofOthers) {
        this.others = others;
        this.ofOthers = ofOthers;
        this.rules = rules;
        this.strategy = strategy;
        this.count = count;
    }

    /** The measured seat is the last. */
    static Table open(Rules rules, Seed seed, List<Card> stack, int others) {
        Table table = Table.open(rules.with("bets=1-1000,chip=0.01,seats=" + (others + 1)), seed, stack);
        for (int seat = 0; seat < others; seat++) {
            table = table.join("Other " + seat, BANKROLL);
        }
        return table.join(PLAYER, BANKROLL);
    }

    static Net net(TableView finished) {
        SeatView seat = finished.seats().get(finished.seats().size() - 1);
        if (seat.hands().get(0).reason().get() == Reason.VOID) {
            return Net.NOTHING;
        }
        Payout sum = seat.insuranceNet()
                .filter(net -> !net.isZero())
                .map(net -> Payouts.insurancePerBet(net.isPositive()))
                .orElse(Payout.DRAW);
        for (HandView hand : seat.hands()) {
            sum = sum.plus(hand.payout().get().times(Payout.of(hand.isDoubled() ? 2 : 1, 1)));
        }
        return new Net(sum, seat.hands().get(0).isBlackjack());
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally tally) {
        Xoshiro random = new Xoshiro();
        random.start(seed, chunk);
        Table table = open(rules, Seed.of(random.next()), List.of(), others);
        for (int round = 0; round < rounds; round++) {
            int counted =
                    count.isPresent() ? count.get().current(rules, table.view().unseen()) : 0;
            table = table.betAll(BET).deal();
            while (table.view().phase().isInRound()) {
                Decision decision = Decision.of(table.view());
                boolean measured = table.view().turn().get().player().equals(PLAYER);
                Action action = (measured ? strategy : ofOthers).decide(decision);
                if (!decision.actions().contains(action)) {
                    throw Refusal.of(
                            ILLEGAL_ACTION,
                            "The strategy answered {action} to {decision}, where it may only {actions or}."
                                    + " To replay it, call"
                                    + " withSeed({seed}L).runChunk({chunk}): it is round {round} of that chunk.",
                            String.valueOf(action),
                            decision,
                            decision.actions(),
                            seed,
                            chunk,
                            round + 1);
                }
                table = table.play(action);
            }
            tally.record(counted, net(table.view()), 1);
        }
    }
}
