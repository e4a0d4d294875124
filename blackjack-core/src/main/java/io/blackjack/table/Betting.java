package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.internal.Refusal.seated;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** The bets for the next deal, which may be set at any time, and their staking at the deal. */
final class Betting {
    private Betting() {}

    static void bet(Draft table, String player, Chips amount) {
        int index = Seating.staying(table, player);
        requireBet(table.rules, amount);
        Seating.requireChips(table.seats.get(index), "bet", amount);
        place(table, index, amount);
    }

    static void betAll(Draft table, Chips amount) {
        requireBet(table.rules, amount);
        forAllWhoCanPay(table, "bet", seat -> amount, index -> place(table, index, amount));
    }

    static void side(Draft table, Optional<String> player, String name, Chips amount) {
        requireSideBet(table.rules, name, amount);
        String verb = "bet " + amount + " on " + name + ", which with the other bets is";
        Function<Seat, Chips> needs = seat ->
                amount.isZero() ? amount : seat.next().withSide(name, amount).total();
        if (player.isPresent()) {
            int index = Seating.staying(table, player.get());
            Seating.requireChips(table.seats.get(index), verb, needs.apply(table.seats.get(index)));
            placeSide(table, index, name, amount);
        } else {
            forAllWhoCanPay(table, verb, needs, index -> placeSide(table, index, name, amount));
        }
    }

    private static void forAllWhoCanPay(Draft table, String verb, Function<Seat, Chips> needs, IntConsumer place) {
        for (int index = 0; index < table.seats.size(); index++) {
            Seat seat = table.seats.get(index);
            if (!seat.leaving() && !seat.chips().isLessThan(needs.apply(seat))) {
                place.accept(index);
            }
        }
        if (table.events.isEmpty()) {
            Seating.requireChips(richest(table.seats), verb, needs.apply(richest(table.seats)));
        }
    }

    /** Of those who are not leaving. */
    static Seat richest(List<Seat> seats) {
        return seats.stream()
                .filter(seat -> !seat.leaving())
                .max(Comparator.comparing(Seat::chips))
                .orElseThrow(Seating::nobodyHere);
    }

    static void rebet(Draft table, String player) {
        int index = Seating.staying(table, player);
        requireBets(table.rules);
        if (!repeat(table, index)) {
            throw Refusal.of(
                            BAD_BET,
                            "{player} has no last bet that they can repeat. Name an amount.",
                            seated(table.seats.get(index).player()))
                    .with("why", "nothing-to-repeat");
        }
    }

    static void rebetAll(Draft table) {
        requireBets(table.rules);
        boolean anyBet = false;
        for (int index = 0; index < table.seats.size(); index++) {
            anyBet |= repeat(table, index);
        }
        if (!anyBet) {
            throw new BlackjackException(BAD_BET, "Nobody has a last bet that they can repeat. Name an amount.")
                    .with("why", "nothing-to-repeat");
        }
    }

    static void takeBets(Draft table) {
        for (int index = 0; index < table.seats.size(); index++) {
            Seat seat = table.seats.get(index);
            boolean ready = seat.isReady(table.rules);
            Chips bet = seat.next().main();
            table.seats.set(index, ready ? seat.dealtIn() : Seat.of(seat.player(), seat.place(), seat.chips()));
            if (bet.isPositive()) {
                table.record(ready ? Kind.BET_STAKED : Kind.BET_WITHDRAWN, index, ready ? bet.negated() : Chips.ZERO);
            }
            for (String name : seat.next().sideNames(table.rules)) {
                Chips stake = table.seats.get(index).staked().side(name);
                recordSide(
                        table,
                        stake.isZero() ? Kind.SIDE_BET_WITHDRAWN : Kind.SIDE_BET_STAKED,
                        index,
                        name,
                        stake,
                        stake.negated());
            }
        }
    }

    static boolean isBet(Rules rules, Chips amount) {
        return !amount.isLessThan(rules.minBet()) && isSideBet(rules, amount);
    }

    static void requireBets(Rules rules) {
        if (!rules.hasBets()) {
            throw new BlackjackException(BAD_BET, "This table has no bets. Just deal.").with("why", "no-bets");
        }
    }

    /** Returns whether the seat then has a bet. */
    private static boolean repeat(Draft table, int index) {
        Seat seat = table.seats.get(index);
        Bets bets = seat.afterRebet();
        if (!bets.main().equals(seat.next().main())) {
            place(table, index, bets.main());
        }
        for (String name : bets.sideNames(table.rules)) {
            if (!seat.next().sides().containsKey(name)) {
                placeSide(table, index, name, bets.side(name));
            }
        }
        return bets.main().isPositive();
    }

    private static void place(Draft table, int index, Chips amount) {
        Seat seat = table.seats.get(index);
        if (amount.isPositive() && Seating.MOST_CHIPS.isLessThan(seat.chips())) {
            throw Refusal.of(
                            BAD_BET,
                            "{player} has more than {most} chips. Take some out before betting.",
                            seated(seat.player()),
                            Seating.MOST_CHIPS)
                    .with("why", "too-many-chips");
        }
        table.seats.set(
                index,
                seat.withNext(seat.next()
                        .withMain(amount, amount.isZero() && seat.bet().isPositive())));
        table.record(amount.isZero() ? Kind.BET_WITHDRAWN : Kind.BET_PLACED, index, Chips.ZERO);
    }

    private static void placeSide(Draft table, int index, String name, Chips amount) {
        Seat seat = table.seats.get(index);
        table.seats.set(index, seat.withNext(seat.next().withSide(name, amount)));
        recordSide(
                table,
                amount.isZero() ? Kind.SIDE_BET_WITHDRAWN : Kind.SIDE_BET_PLACED,
                index,
                name,
                amount,
                Chips.ZERO);
    }

    private static void recordSide(Draft table, Kind kind, int index, String name, Chips stake, Chips moved) {
        table.record(kind, index, Event.NO_HAND, new SideStake(name, stake, Optional.empty(), Optional.empty()), moved);
    }

    static boolean isSideBet(Rules rules, Chips amount) {
        return !amount.isNegative()
                && !rules.maxBet().isLessThan(amount)
                && amount.toHundredths() % rules.chip().toHundredths() == 0;
    }

    static void requireOffered(Rules rules, String name) {
        Set<String> offered = rules.sideBets().keySet();
        if (!offered.contains(name)) {
            String refused = "This table does not offer the side bet \"{name}\". ";
            throw (offered.isEmpty()
                            ? Refusal.of(BAD_BET, refused + "It has none.", typed(name))
                            : Refusal.of(BAD_BET, refused + "It has {offered and}.", typed(name), offered))
                    .with("why", "not-offered");
        }
    }

    private static void requireSideBet(Rules rules, String name, Chips amount) {
        requireOffered(rules, name);
        if (!isSideBet(rules, amount)) {
            throw Refusal.of(
                            BAD_BET,
                            "Cannot bet {amount} on {name}: a side bet is up to {max}, in steps of {chip}.",
                            amount,
                            name,
                            rules.maxBet(),
                            rules.chip())
                    .with("why", "outside-limits");
        }
    }

    private static void requireBet(Rules rules, Chips amount) {
        requireBets(rules);
        if (!amount.isZero() && !isBet(rules, amount)) {
            String steps = rules.chip().toHundredths() == 1 ? "" : ", in steps of " + rules.chip();
            throw Refusal.of(
                            BAD_BET,
                            "Cannot bet {amount}: bets are from {min} to {max}" + steps + ".",
                            amount,
                            rules.minBet(),
                            rules.maxBet())
                    .with("chip", rules.chip())
                    .with("why", "outside-limits");
        }
    }
}
