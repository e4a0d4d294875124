package io.blackjack.table.save;

import static io.blackjack.table.save.Envelope.require;

import io.blackjack.engine.Dealer;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.internal.PlayerNames;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.BetLimits;
import io.blackjack.table.seats.NextBets;
import java.util.ArrayList;
import java.util.List;

/** Checks what a replay takes on trust, whatever the checksum says: the counters, the seats and the amounts. */
public final class Plausibility {
    public static final String WRONG_COUNTERS = "its counters contradict each other";
    public static final String WRONG_CARDS = "the cards on the table are not those dealt from its shoe";
    public static final String WRONG_STAKES = "a seat's chips or stakes break its rules";
    public static final String WRONG_PLAY = "its round cannot have been played so";

    /** No spot wins more than this many times the table's maximum bet, whatever its bonuses and side bets pay. */
    private static final double MOST_BETS_WON = 200_000;

    private final SavedTable table;
    private final Rules rules;

    private Plausibility(SavedTable table) {
        this.table = table;
        this.rules = table.rules();
    }

    public static void check(SavedTable table) {
        Plausibility checks = new Plausibility(table);
        require(checks.countersAgree(), WRONG_COUNTERS);
        require(checks.playersCanBeSeated() && checks.stakesBelongToSeats(), "its players cannot all be seated");
        require(table.seats().stream().allMatch(checks::isPossible), WRONG_STAKES);
        require(table.stakes().stream().allMatch(checks::isPossible), WRONG_STAKES);
        table.inView().ifPresent(round -> {
            require(checks.shoeCoversTheDeal(round), WRONG_CARDS);
            require(
                    round.steps().stream()
                            .flatMap(step -> step.changed().stream())
                            .allMatch(checks::isPossible),
                    WRONG_STAKES);
        });
    }

    private boolean countersAgree() {
        return (table.round() > 0 || !table.inView().isPresent())
                && table.round() <= table.version()
                && table.turnId() <= table.version()
                && table.inView()
                        .map(round -> shoesAgree(round.atTheDeal().shoe()))
                        .orElseGet(this::shoeIsUntouched);
    }

    private boolean shoeIsUntouched() {
        return table.shoe()
                .filter(now -> now.dealt() == 0 && now.shoe().number() != Shoe.BEFORE_THE_FIRST)
                .isPresent();
    }

    /** A save names the shoe as it is now exactly if the round does not lead to it. */
    private boolean shoesAgree(Shoe atTheDeal) {
        return atTheDeal.number() != Shoe.BEFORE_THE_FIRST
                && table.shoe()
                        .map(now -> !atTheDeal.leadsTo(now.shoe()) && isPossible(now))
                        .orElse(atTheDeal.isWhole());
    }

    private boolean isPossible(DealtShoe now) {
        Shoe shoe = now.shoe();
        return shoe.number() != Shoe.BEFORE_THE_FIRST
                || (now.dealt() == shoe.top().size() && (rules.isInfinite() || shoe.isShuffleDue(rules, now.dealt())));
    }

    private boolean playersCanBeSeated() {
        List<SavedSeat> seats = table.seats();
        int lastPlace = 0;
        for (int index = 0; index < seats.size(); index++) {
            SavedSeat seat = seats.get(index);
            boolean nameTaken = PlayerNames.find(seats.subList(0, index), SavedSeat::player, seat.player()) >= 0;
            if (nameTaken || seat.place() <= lastPlace || seat.place() > rules.seats()) {
                return false;
            }
            lastPlace = seat.place();
        }
        return true;
    }

    /** A round from an older save may have one stake more than a table has seats, for any players who have gone. */
    private boolean stakesBelongToSeats() {
        List<String> staking = new ArrayList<>(Lists.map(table.stakes(), Stake::player));
        staking.removeIf(Stake.GONE::equals);
        List<String> seated = new ArrayList<>(Lists.map(table.seats(), SavedSeat::player));
        seated.retainAll(staking);
        return table.stakes().size() <= rules.seats() + 1 && seated.equals(staking);
    }

    private boolean isPossible(SavedSeat seat) {
        boolean isDealtIn =
                table.stakes().stream().anyMatch(stake -> stake.player().equals(seat.player()));
        NextBets next = seat.nextBets();
        NextBets last = seat.absence().lastBets();
        boolean hadABet = (isDealtIn && rules.hasBets()) || last.hasBet();
        return !BetLimits.MOST_CHIPS.isLessThan(seat.credit())
                && canHold(seat.chips(), isDealtIn)
                && tableTakes(next)
                && tableTakes(last)
                && (!next.withdrawn() || (!next.hasBet() && hadABet))
                && !(seat.absence().away() && next.hasBet())
                && (last.equals(NextBets.NONE) || (last.hasBet() && !isDealtIn))
                && (isDealtIn || !seat.leaving());
    }

    private boolean isPossible(Stake stake) {
        NextBets bets = stake.bets();
        return canHold(stake.funds(), true)
                && tableTakes(bets)
                && bets.hasBet() == rules.hasBets()
                && !bets.sideBets().containsValue(Chips.ZERO)
                && !stake.funds().isLessThan(bets.total());
    }

    private boolean isPossible(Holding held) {
        return held.stake() < table.stakes().size() && canHold(held.funds(), true);
    }

    private boolean shoeCoversTheDeal(SavedRound round) {
        int spots = round.stakes().stream()
                .mapToInt(stake -> Math.max(1, stake.bets().amounts().size()))
                .sum();
        DealtShoe from = round.atTheDeal();
        // At an infinite deck every round begins a shoe of its own.
        return Dealer.cardsOfTheDeal(rules, spots) <= from.shoe().size() && (!rules.isInfinite() || from.dealt() == 0);
    }

    /**
     * A seat may have had the most chips when it bet, bought as many again once they were staked, got as much credit,
     * and then won. One that has no bet in the round may have won its chips under other rules.
     */
    private boolean canHold(Chips chips, boolean isDealtIn) {
        long most = BetLimits.MOST_CHIPS.toHundredths();
        double mostWon = MOST_BETS_WON * rules.spots() * rules.maxBet().toHundredths();
        boolean hasBet = isDealtIn && rules.hasBets();
        return chips.toHundredths() <= Long.MAX_VALUE - most
                && (!hasBet || chips.toHundredths() <= 3.0 * most + mostWon);
    }

    private boolean tableTakes(NextBets bets) {
        return bets.amounts().size() <= rules.spots()
                && bets.amounts().stream().allMatch(amount -> amount.isPositive() && BetLimits.isBet(rules, amount))
                && rules.sideBets().keySet().containsAll(bets.sideBets().keySet())
                && bets.sideBets().values().stream().allMatch(amount -> BetLimits.isSideBet(rules, amount));
    }
}
