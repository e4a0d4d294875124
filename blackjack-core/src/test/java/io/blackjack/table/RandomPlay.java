package io.blackjack.table;

import io.blackjack.BlackjackException;
import io.blackjack.RandomRules;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;

/** Players who come, go, bet and play at random. */
final class RandomPlay {
    private final Random random;
    private final int crowd;

    RandomPlay(long seed) {
        random = new Random(seed);
        crowd = random.nextBoolean() ? 1 + random.nextInt(2) : 1 + random.nextInt(7);
    }

    /** Plays a table under random rules for so many rounds, checking every law. */
    static Table check(long seed, int rounds, int restoreEvery) {
        RandomPlay players = new RandomPlay(seed);
        Table table = Table.open(RandomRules.anyScoring(players.random), Seed.of(seed));
        Invariants invariants = new Invariants(table, restoreEvery);
        while (table.view().round() < rounds || table.view().phase().isInRound()) {
            UnaryOperator<Table> move = players.next(table.view());
            Table after = move.apply(table);
            invariants.check(table, move, after);
            table = after;
        }
        return table;
    }

    /** Plays on from any table to the end of its round, and returns where that leaves it. */
    Table finishRound(Table from) {
        Table table = from;
        while (table.view().phase().isInRound()) {
            table = decide(table.view()).apply(table);
        }
        return table;
    }

    /** A legal move, chosen from the view alone. */
    UnaryOperator<Table> next(TableView view) {
        List<SeatView> seats = view.seats();
        if (seats.size() < crowd && (seats.isEmpty() || random.nextInt(3) == 0)) {
            Chips chips = Chips.ofHundredths(random.nextInt(20_000));
            return table -> table.join("P" + view.version(), chips);
        }
        if (random.nextInt(12) == 0) {
            return aside(view, seats.get(random.nextInt(seats.size())));
        }
        if (view.phase().isInRound()) {
            return random.nextInt(200) == 0 ? Table::voidRound : decide(view);
        }
        boolean ready = !view.rules().hasBets()
                || seats.stream()
                        .anyMatch(seat ->
                                seat.nextBet().isPositive() && !seat.chips().isLessThan(seat.nextBet()));
        if (ready) {
            return Table::deal;
        }
        Chips bet = bet(view);
        return seats.stream().allMatch(seat -> seat.chips().isLessThan(bet))
                ? table -> table.addChips(seats.get(0).player(), bet.times(2))
                : table -> table.betAll(bet);
    }

    private UnaryOperator<Table> decide(TableView view) {
        Turn turn = view.turn().orElseThrow();
        List<Action> legal = List.copyOf(turn.actions());
        // Splitting more often than chance would reaches the long rounds.
        Action action = legal.contains(Action.SPLIT) && random.nextBoolean()
                ? Action.SPLIT
                : legal.get(random.nextInt(legal.size()));
        return table -> table.play(turn.player(), action, turn.id());
    }

    private UnaryOperator<Table> aside(TableView view, SeatView seat) {
        Chips bet = bet(view);
        int choice = view.rules().hasBets() ? random.nextInt(4) : 0;
        if (choice == 0 && !seat.isLeaving()) {
            return table -> table.leave(seat.player());
        }
        if (choice == 1 && seat.chips().isPositive()) {
            return table -> table.removeChips(seat.player(), seat.chips());
        }
        if (choice == 2 && !seat.isLeaving() && !seat.chips().isLessThan(bet)) {
            return table -> table.bet(seat.player(), bet);
        }
        return view.rules().hasBets() ? table -> table.addChips(seat.player(), bet) : next(view);
    }

    private Chips bet(TableView view) {
        Chips bet = view.rules().minBet().plus(view.rules().chip().times(random.nextInt(12)));
        return view.rules().maxBet().isLessThan(bet) ? view.rules().maxBet() : bet;
    }

    static String refusal(Table table, String player, Action action) {
        try {
            table.play(player, action);
            return "accepted";
        } catch (BlackjackException e) {
            return e.code() + " " + e.getMessage();
        }
    }
}
