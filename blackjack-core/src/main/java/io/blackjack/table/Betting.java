package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.seats.BetLimits;
import io.blackjack.table.seats.NextBets;
import io.blackjack.table.seats.SeatRefusals;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Carries out the moves that say how a seat takes part in the next deal, which are allowed at any time, and stakes the
 * bets at the deal. A move without a player is for every seat that is present and can pay.
 */
final class Betting {
    private Betting() {}

    /** Takes an amount for each spot. A single 0 withdraws the bet. */
    static void bet(Draft draft, Optional<String> player, List<Chips> amounts) {
        int[] asked = seatsAsked(draft, player);
        BetLimits.requireBets(draft.rules(), amounts);
        Chips sum = NextBets.sum(amounts);
        Function<Seat, BlackjackException> refusal =
                seat -> SeatRefusals.tooFewChipsToBet(seat.player(), seat.funds(), sum);
        for (int index : thoseWhoCanPay(draft, asked, seat -> sum, refusal)) {
            if (sum.isPositive()) {
                bringBack(draft, index);
            }
            placeBet(draft, index, sum.isZero() ? List.of() : amounts);
        }
    }

    /** A seat must be able to pay a side bet together with its other bets. */
    static void sideBet(Draft draft, Optional<String> player, String name, Chips amount) {
        BetLimits.requireSideBet(draft.rules(), name, amount);
        Function<Seat, Chips> needs = seat -> amount.isZero()
                ? amount
                : seat.nextBets().withSideBet(name, amount).total();
        Function<Seat, BlackjackException> refusal = seat -> SeatRefusals.tooFewChips(
                "refusal.too-few-for-side-bet",
                seat.player(),
                seat.funds(),
                needs.apply(seat),
                Detail.of("amount", amount),
                Detail.of("name", Detail.Kind.SIDE_BET, name),
                Detail.why("side-bet"));
        for (int index : thoseWhoCanPay(draft, seatsAsked(draft, player), needs, refusal)) {
            placeSideBet(draft, index, name, amount);
        }
    }

    static void rebet(Draft draft, Optional<String> player) {
        int[] asked = seatsAsked(draft, player);
        BetLimits.requireTableWithBets(draft.rules());
        boolean anyHasBet = false;
        for (int index : asked) {
            bringBack(draft, index);
            repeatBets(draft, index);
            anyHasBet |= draft.seat(index).nextBets().hasBet();
        }
        if (!anyHasBet) {
            Detail why = Detail.why("nothing-to-repeat");
            throw player.isPresent()
                    ? new BlackjackException(
                            BAD_BET,
                            "refusal.nothing-to-repeat",
                            Detail.player(draft.seat(asked[0]).player()),
                            why)
                    : new BlackjackException(BAD_BET, "refusal.nobody-can-repeat", why);
        }
    }

    /** Withdraws a seat's next bets, and has it passed over until it is back. Any hands in play stay as they are. */
    static void goAway(Draft draft, String player) {
        int index = Seating.indexOfStaying(draft, player);
        Seat seat = draft.seat(index);
        if (seat.isAway()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "refusal.away-already", Detail.player(seat.player()), Detail.why("away"));
        }
        withdrawBets(draft, index);
        draft.setSeat(index, seat.withNextBets(NextBets.NONE).withAway(true));
        draft.record(Kind.WENT_AWAY, index, Chips.ZERO);
    }

    static void withdrawBets(Draft draft, int index) {
        NextBets bets = draft.seat(index).nextBets();
        if (bets.hasBet()) {
            placeBet(draft, index, List.of());
        }
        SideStake.placed(draft.rules(), bets)
                .forEach(sideBet -> placeSideBet(draft, index, sideBet.name(), Chips.ZERO));
    }

    static void comeBack(Draft draft, String player) {
        int index = Seating.indexOfStaying(draft, player);
        if (!draft.seat(index).isAway()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION,
                    "refusal.not-away",
                    Detail.player(draft.seat(index).player()),
                    Detail.why("not-away"));
        }
        bringBack(draft, index);
    }

    /** Clears the last round from every seat, and stakes its next bets or withdraws those that it cannot pay. */
    static void stakeBets(Draft draft) {
        for (int index = 0; index < draft.seats().size(); index++) {
            Seat seat = draft.seat(index);
            boolean ready = seat.isReady(draft.rules());
            Seat cleared = ready ? seat.dealtIn(draft.rules()) : seat.passedOver();
            draft.setSeat(index, cleared);
            if (ready && seat.credit().isPositive()) {
                draft.drawCreditFor(index, cleared.lastBets().total());
            } else if (!ready && seat.nextBets().hasBet()) {
                draft.record(Kind.BET_WITHDRAWN, index, Chips.ZERO);
            }
            for (Spot spot : cleared.spots()) {
                stake(draft, index, spot);
            }
            if (!ready || cleared.spots().get(0).sideBets().isEmpty()) {
                for (SideStake unpaid : SideStake.placed(draft.rules(), seat.nextBets())) {
                    SideStake withdrawn = SideStake.unsettled(unpaid.name(), SideStake.EACH_SPOT, Chips.ZERO);
                    draft.recordSideBet(Kind.SIDE_BET_WITHDRAWN, index, withdrawn, Chips.ZERO);
                }
            }
        }
    }

    private static void bringBack(Draft draft, int index) {
        if (draft.seat(index).isAway()) {
            draft.setSeat(index, draft.seat(index).withAway(false));
            draft.record(Kind.CAME_BACK, index, Chips.ZERO);
        }
    }

    private static void stake(Draft draft, int index, Spot spot) {
        if (spot.bet().isPositive()) {
            draft.record(Kind.BET_STAKED, index, spot.bet().negated());
        }
        for (SideStake sideBet : spot.sideBets()) {
            draft.recordSideBet(
                    Kind.SIDE_BET_STAKED, index, sideBet, sideBet.stake().negated());
        }
    }

    /**
     * Returns the index of the named player's seat, or else those of all seats whose players are present and staying.
     */
    private static int[] seatsAsked(Draft draft, Optional<String> player) {
        if (player.isPresent()) {
            return new int[] {Seating.indexOfStaying(draft, player.get())};
        }
        return IntStream.range(0, draft.seats().size())
                .filter(index ->
                        !draft.seat(index).leaving() && !draft.seat(index).isAway())
                .toArray();
    }

    /** Returns those of the seats that can pay. If none can, the refusal names the richest. */
    private static int[] thoseWhoCanPay(
            Draft draft, int[] asked, Function<Seat, Chips> needs, Function<Seat, BlackjackException> refusal) {
        int[] able = new int[asked.length];
        int count = 0;
        for (int index : asked) {
            if (!draft.seat(index).funds().isLessThan(needs.apply(draft.seat(index)))) {
                able[count++] = index;
            }
        }
        if (count == 0) {
            Seat richest = IntStream.of(asked)
                    .mapToObj(draft::seat)
                    .max(Comparator.comparing(Seat::funds))
                    .orElseThrow(() ->
                            SeatRefusals.nobodyToAsk(draft.seats().stream().anyMatch(Seat::isAway)));
            throw refusal.apply(richest);
        }
        return Arrays.copyOf(able, count);
    }

    private static void repeatBets(Draft draft, int index) {
        NextBets named = draft.seat(index).nextBets();
        NextBets repeated = draft.seat(index).betsAfterRebet();
        if (!repeated.amounts().equals(named.amounts())) {
            placeBet(draft, index, repeated.amounts());
        }
        for (SideStake sideBet : SideStake.placed(draft.rules(), repeated)) {
            if (!named.sideBets().containsKey(sideBet.name())) {
                placeSideBet(draft, index, sideBet.name(), sideBet.stake());
            }
        }
    }

    private static void placeBet(Draft draft, int index, List<Chips> amounts) {
        Seat seat = draft.seat(index);
        if (!amounts.isEmpty() && BetLimits.MOST_CHIPS.isLessThan(seat.chips())) {
            throw new BlackjackException(
                    BAD_BET,
                    "refusal.too-many-to-bet",
                    Detail.player(seat.player()),
                    Detail.of("most", BetLimits.MOST_CHIPS),
                    Detail.why("too-many-chips"));
        }
        // A withdrawal needs remembering only where a rebet would have something to repeat.
        boolean withdrawn = amounts.isEmpty() && seat.lastBets().hasBet();
        draft.setSeat(index, seat.withNextBets(seat.nextBets().withAmounts(List.copyOf(amounts), withdrawn)));
        draft.record(amounts.isEmpty() ? Kind.BET_WITHDRAWN : Kind.BET_PLACED, index, Chips.ZERO);
    }

    private static void placeSideBet(Draft draft, int index, String name, Chips amount) {
        Seat seat = draft.seat(index);
        draft.setSeat(index, seat.withNextBets(seat.nextBets().withSideBet(name, amount)));
        Kind kind = amount.isZero() ? Kind.SIDE_BET_WITHDRAWN : Kind.SIDE_BET_PLACED;
        draft.recordSideBet(kind, index, SideStake.unsettled(name, SideStake.EACH_SPOT, amount), Chips.ZERO);
    }
}
