package io.blackjack.history;

import io.blackjack.engine.ActionSets;
import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Reason;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.TakenDecision;
import java.util.List;
import java.util.Optional;

/** One player's part in a finished round. */
public final class SeatRecord {
    private final String player;
    private final int place;
    private final Chips bet;
    private final Chips insurance;
    private final List<SideStake> sideBets;
    private final List<TakenDecision> decisions;
    private final List<HandRecord> hands;
    private final Outcome outcome;
    private final Chips net;
    private final Chips chips;

    SeatRecord(SeatView seat) {
        player = seat.player();
        place = seat.place();
        bet = seat.bet();
        insurance = seat.insurance();
        sideBets = seat.sideBets();
        decisions = seat.hands().get(0).reason().get() == Reason.VOID ? List.of() : seat.decisions();
        hands = Lists.map(seat.hands(), HandRecord::new);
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
                        side.has("spot") ? (int) side.whole("spot", 1, 3) : 1,
                        Chips.of(side.number("stake")),
                        side.optionalText("line"),
                        Optional.of(Chips.of(side.number("net")))));
        hands = json.objects("hands", HandRecord::new);
        decisions = json.objects("decisions", made -> DecisionJson.read(made, older -> betOnSpotOf(older, json)));
        outcome = json.member("outcome", Outcome.values());
        net = Chips.of(json.number("net"));
        chips = Chips.of(json.number("chips"));
    }

    /**
     * Finds the first bet for a decision of release 0.3.0 or earlier. Its seat has only the sum of the first bets, but
     * every hand's whole stake is its spot's first bet, or twice that if the hand doubled.
     */
    private Chips betOnSpotOf(JsonFields decision, JsonFields seat) {
        List<Integer> spots = Lists.map(hands, HandRecord::spot);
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
    public List<TakenDecision> decisions() {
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

    Json json() {
        return new Json()
                .with("player", player)
                .with("place", place)
                .with("bet", bet.toBigDecimal())
                .with("insurance", insurance.toBigDecimal())
                .withEachWritten("sideBets", sideBets)
                .with("decisions", Lists.map(decisions, DecisionJson::write))
                .with("hands", Lists.map(hands, HandRecord::json))
                .with("outcome", outcome)
                .with("net", net.toBigDecimal())
                .with("chips", chips.toBigDecimal());
    }
}
