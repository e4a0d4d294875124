package io.blackjack.table;

import io.blackjack.BlackjackException;
import io.blackjack.RandomRules;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Players who come, go, bet and play at random. */
final class RandomPlay {
    private final Random random;
    private final int crowd;
    private final boolean choosesPlaces;

    RandomPlay(long seed) {
        random = new Random(seed);
        crowd = random.nextBoolean() ? 1 + random.nextInt(2) : 1 + random.nextInt(7);
        choosesPlaces = random.nextInt(3) == 0;
    }

    /** Plays a table under random rules for so many rounds, checking every law. */
    static Table check(long seed, int rounds, int restoreEvery) {
        RandomPlay players = new RandomPlay(seed);
        Table table = Table.open(RandomRules.anyScoring(players.random), Seed.of(seed));
        Invariants invariants = new Invariants(table, restoreEvery);
        while (table.view().round() < rounds || table.view().phase().isInRound()) {
            if (!table.view().phase().isInRound() && players.random.nextInt(40) == 0) {
                table = table.withRules(players.rulesFor(table.view()));
                invariants.checkOtherRules(table);
            }
            Move move = players.next(table.view());
            Table after = table.apply(move);
            invariants.check(table, move, after);
            table = after;
        }
        return table;
    }

    /** Plays on from any table to the end of its round, and returns where that leaves it. */
    Table finishRound(Table from) {
        Table table = from;
        while (table.view().phase().isInRound()) {
            table = table.apply(decide(table.view()));
        }
        return table;
    }

    /** A legal move, chosen from the view alone. */
    Move next(TableView view) {
        List<SeatView> seats = view.seats();
        if (seats.size() < Math.min(crowd, view.rules().seats()) && (seats.isEmpty() || random.nextInt(3) == 0)) {
            Chips chips = Chips.ofHundredths(random.nextInt(4) == 0 ? 0 : random.nextInt(20_000));
            int place = 1 + random.nextInt(view.rules().seats());
            return choosesPlaces && seats.stream().noneMatch(seat -> seat.place() == place)
                    ? Move.join("P" + view.version(), chips, place)
                    : Move.join("P" + view.version(), chips);
        }
        if (random.nextInt(12) == 0) {
            return aside(view, seats.get(random.nextInt(seats.size())));
        }
        if (view.phase().isInRound()) {
            return random.nextInt(200) == 0
                    ? Move.voidRound()
                    : random.nextInt(30) == 0 ? Move.timeout() : decide(view);
        }
        List<String> sides = List.copyOf(view.rules().sideBets().keySet());
        Chips stake = view.rules().chip().times(random.nextInt(3));
        SeatView any = seats.get(random.nextInt(seats.size()));
        Chips needs = any.nextSideBets().stream()
                .map(SideStake::stake)
                .reduce(stake, Chips::plus)
                .times(Math.max(1, any.nextBets().size()))
                .plus(any.nextBet());
        if (!sides.isEmpty()
                && random.nextBoolean()
                && !any.chips().isLessThan(needs)
                && !view.rules().maxBet().isLessThan(stake)) {
            return Move.sideBet(any.player(), sides.get(random.nextInt(sides.size())), stake);
        }
        if (seats.stream().allMatch(SeatView::isAway)) {
            return Move.back(any.player());
        }
        if (view.canDeal()) {
            return Move.deal();
        }
        if (random.nextBoolean()
                && seats.stream()
                        .anyMatch(seat -> seat.standingBet().isPositive()
                                && seat.nextBet().isZero())) {
            return Move.rebetAll();
        }
        List<Chips> bets = Stream.generate(() -> bet(view))
                .limit(1 + random.nextInt(view.rules().spots()))
                .toList();
        Chips sum = bets.stream().reduce(Chips.ZERO, Chips::plus);
        List<SeatView> present = seats.stream().filter(seat -> !seat.isAway()).toList();
        return present.stream()
                        .allMatch(seat -> seat.chips().plus(seat.credit()).isLessThan(sum))
                ? fund(present.get(0).player(), sum.times(2))
                : Move.betAll(bets);
    }

    private Move fund(String player, Chips amount) {
        return random.nextBoolean() ? Move.addChips(player, amount) : Move.credit(player, amount);
    }

    private Rules rulesFor(TableView view) {
        Rules rules = RandomRules.anyScoring(random);
        return view.seats().stream().allMatch(seat -> seat.place() <= rules.seats()) ? rules : view.rules();
    }

    private Move decide(TableView view) {
        Turn turn = view.turn().orElseThrow();
        List<Action> legal = List.copyOf(turn.actions());
        // Splitting more often than chance would reaches the long rounds.
        Action action = legal.contains(Action.SPLIT) && random.nextBoolean()
                ? Action.SPLIT
                : legal.get(random.nextInt(legal.size()));
        return Move.play(turn.player(), action);
    }

    private Move aside(TableView view, SeatView seat) {
        if (!seat.isLeaving() && random.nextInt(4) == 0) {
            return seat.isAway() ? Move.back(seat.player()) : Move.away(seat.player());
        }
        Chips bet = bet(view);
        if (random.nextInt(3) == 0) {
            return Move.credit(seat.player(), bet.times(random.nextInt(6)));
        }
        int choice = view.rules().hasBets() ? random.nextInt(5) : 0;
        if (choice == 0 && !seat.isLeaving()) {
            return Move.leave(seat.player());
        }
        if (choice == 1 && seat.chips().isPositive()) {
            return Move.removeChips(seat.player(), seat.chips());
        }
        if (choice == 2 && !seat.isLeaving() && !seat.chips().isLessThan(bet)) {
            return Move.bet(seat.player(), bet);
        }
        if (choice == 3 && !seat.isLeaving()) {
            return Move.bet(seat.player(), Chips.ZERO);
        }
        return view.rules().hasBets() ? Move.addChips(seat.player(), bet) : next(view);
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
