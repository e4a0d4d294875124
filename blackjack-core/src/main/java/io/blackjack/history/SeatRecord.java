package io.blackjack.history;

import io.blackjack.engine.ActionSets;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Json;
import io.blackjack.internal.JsonFields;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Reason;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.game.Seat;
import io.blackjack.table.game.SeatAccess;
import io.blackjack.table.game.SideStakes;
import io.blackjack.table.game.TakenDecision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One player's part in a finished round. */
public final class SeatRecord {
    private final String player;
    private final int place;
    private final Chips bet;
    private final Chips insurance;
    private final List<SideStake> sideBets;
    private final List<DecisionRecord> decisions;
    private final List<HandRecord> hands;
    private final Outcome outcome;
    private final Chips net;
    private final Chips chips;

    SeatRecord(SeatView seat, boolean isOfLaterRules) {
        player = seat.player();
        place = seat.place();
        bet = seat.bet();
        insurance = seat.insurance();
        sideBets = seat.sideBets();
        decisions = decisionsOf(seat);
        hands = ImmutableList.map(seat.hands(), hand -> new HandRecord(hand, isOfLaterRules));
        outcome = seat.outcome().get();
        net = seat.net().get();
        chips = seat.chips();
    }

    SeatRecord(JsonFields json) {
        player = PlayerStats.name(json);
        place = (int) json.whole("place", 1, 7);
        bet = Chips.of(json.number("bet"));
        insurance = Chips.of(json.number("insurance"));
        sideBets = json.objects(
                "sideBets",
                side -> new SideStake(
                        side.text("name"),
                        Chips.of(side.number("stake")),
                        side.optionalText("line"),
                        Optional.of(Chips.of(side.number("net")))));
        hands = json.objects("hands", HandRecord::new);
        decisions = json.objects("decisions", made -> new DecisionRecord(made, older -> betOnSpotOf(older, json)));
        outcome = json.member("outcome", Outcome.values());
        net = Chips.of(json.number("net"));
        chips = Chips.of(json.number("chips"));
    }

    /**
     * Finds the first bet for a decision of release 0.3.0 or earlier. Its seat has only the sum of the first bets, but
     * every hand's whole stake is its spot's first bet, or twice that if the hand doubled.
     */
    private Chips betOnSpotOf(JsonFields decision, JsonFields seat) {
        List<Integer> spots = ImmutableList.map(hands, HandRecord::spot);
        int hand = (int) decision.whole("hand", 0, 11);
        // Insurance is decided before any split, so the index of its hand counts the spots.
        int index =
                ActionSets.INSURANCE.contains(Action.parse(decision.text("action"))) ? spots.indexOf(hand + 1) : hand;
        if (!spots.contains(2) || index < 0 || index >= hands.size()) {
            return bet;
        }
        long stake = hands.get(index).bet().plus(hands.get(index).free()).toHundredths();
        boolean isDoubled = seat.objects(
                        "decisions",
                        made -> made.count("hand") == index && Action.parse(made.text("action")) == Action.DOUBLE)
                .contains(true);
        return Chips.ofHundredths(isDoubled ? stake / 2 : stake);
    }

    /** A void round shows no decisions, since a table that was restored after one could not tell them. */
    private static List<DecisionRecord> decisionsOf(SeatView view) {
        if (view.hands().get(0).reason().get() == Reason.VOID) {
            return List.of();
        }
        Seat seat = SeatAccess.seatOf(view);
        // Every spot is asked about insurance before any is played, and so while each has one hand.
        List<DecisionRecord> onInsurance = new ArrayList<>();
        List<DecisionRecord> onHands = new ArrayList<>();
        for (int spot = 0; spot < seat.spots().size(); spot++) {
            for (TakenDecision taken : seat.spots().get(spot).decisions()) {
                if (ActionSets.INSURANCE.contains(taken.action())) {
                    onInsurance.add(new DecisionRecord(taken, spot));
                } else {
                    onHands.add(new DecisionRecord(taken, seat.indexOfHand(spot, taken.hand())));
                }
            }
        }
        onInsurance.addAll(onHands);
        return List.copyOf(onInsurance);
    }

    /** {@return the player's name} */
    public String player() {
        return player;
    }

    /** {@return where they sat, from 1} */
    public int place() {
        return place;
    }

    /** {@return the first bets of all spots together, without doubles and splits} */
    public Chips bet() {
        return bet;
    }

    /** {@return the insurance stake, or 0} */
    public Chips insurance() {
        return insurance;
    }

    /** {@return the settled side bets, spot by spot} */
    public List<SideStake> sideBets() {
        return sideBets;
    }

    /** {@return what they chose, in order; nothing in a void round} */
    public List<DecisionRecord> decisions() {
        return decisions;
    }

    /** {@return the hands in the order of play} */
    public List<HandRecord> hands() {
        return hands;
    }

    /** {@return the {@link SeatView#outcome()}} */
    public Outcome outcome() {
        return outcome;
    }

    /** {@return the profit or loss of all the seat's stakes} */
    public Chips net() {
        return net;
    }

    /** {@return what the seat had after the round} */
    public Chips chips() {
        return chips;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof SeatRecord seat && toString().equals(seat.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return this part of {@link RoundRecord#toJson()}} */
    @Override
    public String toString() {
        return json().toString();
    }

    private List<Json> sideBetsJson() {
        int spots = hands.stream().mapToInt(HandRecord::spot).max().orElse(1);
        return hands.stream().anyMatch(HandRecord::isOfLaterRules)
                ? SideStakes.toJson(sideBets, spots)
                : ImmutableList.map(sideBets, SideStakes::toJson);
    }

    Json json() {
        return new Json()
                .with("player", player)
                .with("place", place)
                .with("bet", bet.toBigDecimal())
                .with("insurance", insurance.toBigDecimal())
                .with("sideBets", sideBetsJson())
                .with("decisions", ImmutableList.map(decisions, DecisionRecord::json))
                .with("hands", ImmutableList.map(hands, HandRecord::json))
                .with("outcome", outcome)
                .with("net", net.toBigDecimal())
                .with("chips", chips.toBigDecimal());
    }
}
