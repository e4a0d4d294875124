package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.SideStake;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Carries out the moves that name bets for the next deal, which are allowed at any time, and stakes those bets at the
 * deal. A move without a player is for every seat that can pay.
 */
final class Betting {
    private Betting() {}

    static void bet(Draft draft, Optional<String> player, Chips amount) {
        int[] asked = seatsAsked(draft, player);
        BetLimits.requireBet(draft.rules(), amount);
        for (int index : thoseWhoCanPay(draft, asked, "bet", seat -> amount)) {
            placeBet(draft, index, amount);
        }
    }

    /** A seat must be able to pay a side bet together with its other bets. */
    static void sideBet(Draft draft, Optional<String> player, String name, Chips amount) {
        BetLimits.requireSideBet(draft.rules(), name, amount);
        String attempt = "bet " + amount + " on " + name + ", which with the other bets is";
        Function<Seat, Chips> needs = seat -> amount.isZero()
                ? amount
                : seat.nextBets().withSideBet(name, amount).total();
        for (int index : thoseWhoCanPay(draft, seatsAsked(draft, player), attempt, needs)) {
            placeSideBet(draft, index, name, amount);
        }
    }

    static void rebet(Draft draft, Optional<String> player) {
        int[] asked = seatsAsked(draft, player);
        BetLimits.requireTableWithBets(draft.rules());
        boolean anyHasBet = false;
        for (int index : asked) {
            repeatBets(draft, index);
            anyHasBet |= draft.seat(index).nextBets().main().isPositive();
        }
        if (!anyHasBet) {
            throw (player.isPresent()
                            ? Refusal.of(
                                    BAD_BET,
                                    "{player} has no last bet that they can repeat. Name an amount.",
                                    seated(draft.seat(asked[0]).player()))
                            : new BlackjackException(
                                    BAD_BET, "Nobody has a last bet that they can repeat. Name an amount."))
                    .with("why", "nothing-to-repeat");
        }
    }

    /** Clears the last round from every seat, and stakes its next bets or withdraws those that it cannot pay. */
    static void stakeBets(Draft draft) {
        for (int index = 0; index < draft.seats().size(); index++) {
            Seat seat = draft.seat(index);
            NextBets bets = seat.nextBets();
            boolean ready = seat.isReady(draft.rules());
            draft.setSeat(index, ready ? seat.dealtIn() : Seat.sittingOut(seat.player(), seat.place(), seat.chips()));
            if (bets.main().isPositive()) {
                Chips paid = ready ? bets.main() : Chips.ZERO;
                draft.record(ready ? Kind.BET_STAKED : Kind.BET_WITHDRAWN, index, paid.negated());
            }
            for (SideStake sideBet : bets.placedSideBets(draft.rules())) {
                if (ready && bets.sideBetsCoveredBy(seat.chips()).containsKey(sideBet.name())) {
                    draft.recordSideBet(
                            Kind.SIDE_BET_STAKED,
                            index,
                            sideBet,
                            sideBet.stake().negated());
                } else {
                    SideStake withdrawn = SideStakes.unsettled(sideBet.name(), Chips.ZERO);
                    draft.recordSideBet(Kind.SIDE_BET_WITHDRAWN, index, withdrawn, Chips.ZERO);
                }
            }
        }
    }

    /** Returns the index of the named player's seat, or else those of all seats whose players are not leaving. */
    private static int[] seatsAsked(Draft draft, Optional<String> player) {
        if (player.isPresent()) {
            return new int[] {Seating.indexOfStaying(draft, player.get())};
        }
        return IntStream.range(0, draft.seats().size())
                .filter(index -> !draft.seat(index).leaving())
                .toArray();
    }

    /** Returns those of the seats that have the chips. If none has, the refusal names the richest. */
    private static int[] thoseWhoCanPay(Draft draft, int[] asked, String attempt, Function<Seat, Chips> needs) {
        int[] able = new int[asked.length];
        int count = 0;
        for (int index : asked) {
            if (!draft.seat(index).chips().isLessThan(needs.apply(draft.seat(index)))) {
                able[count++] = index;
            }
        }
        if (count == 0) {
            Seat richest = IntStream.of(asked)
                    .mapToObj(draft::seat)
                    .max(Comparator.comparing(Seat::chips))
                    .orElseThrow(Seating::emptyTable);
            Seating.requireChips(richest.player(), richest.chips(), attempt, needs.apply(richest));
        }
        return Arrays.copyOf(able, count);
    }

    private static void repeatBets(Draft draft, int index) {
        NextBets named = draft.seat(index).nextBets();
        NextBets repeated = draft.seat(index).betsAfterRebet();
        if (!repeated.main().equals(named.main())) {
            placeBet(draft, index, repeated.main());
        }
        for (SideStake sideBet : repeated.placedSideBets(draft.rules())) {
            if (!named.sideBets().containsKey(sideBet.name())) {
                placeSideBet(draft, index, sideBet.name(), sideBet.stake());
            }
        }
    }

    private static void placeBet(Draft draft, int index, Chips amount) {
        Seat seat = draft.seat(index);
        if (amount.isPositive() && Seating.MOST_CHIPS.isLessThan(seat.chips())) {
            throw Refusal.of(
                            BAD_BET,
                            "{player} has more than {most} chips. Take some out before betting.",
                            seated(seat.player()),
                            Seating.MOST_CHIPS)
                    .with("why", "too-many-chips");
        }
        // A withdrawal needs remembering only where a rebet would have something to repeat.
        boolean withdrawn = amount.isZero() && seat.bet().isPositive();
        draft.setSeat(index, seat.withNextBets(seat.nextBets().withMain(amount, withdrawn)));
        draft.record(amount.isZero() ? Kind.BET_WITHDRAWN : Kind.BET_PLACED, index, Chips.ZERO);
    }

    private static void placeSideBet(Draft draft, int index, String name, Chips amount) {
        Seat seat = draft.seat(index);
        draft.setSeat(index, seat.withNextBets(seat.nextBets().withSideBet(name, amount)));
        Kind kind = amount.isZero() ? Kind.SIDE_BET_WITHDRAWN : Kind.SIDE_BET_PLACED;
        draft.recordSideBet(kind, index, SideStakes.unsettled(name, amount), Chips.ZERO);
    }
}
