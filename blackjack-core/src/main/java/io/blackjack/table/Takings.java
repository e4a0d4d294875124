package io.blackjack.table;

import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Result;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import java.util.List;
import java.util.Optional;

/**
 * How a seat's stakes came out. It follows from the cards and is never saved, but is worked out only once, so that a
 * program's own function cannot say one thing to the chips and another to the view.
 */
record Takings(List<Result> hands, List<SideStake> sides) {
    static final Takings UNSETTLED = new Takings(List.of(), List.of());

    /** The round must be finished. */
    static Takings of(Scene scene, Seat seat) {
        Rules rules = scene.rules();
        List<Result> hands = ImmutableList.generate(
                seat.hands().size(),
                index -> scene.voided()
                        ? Result.VOID
                        : Payouts.settle(rules, seat.hands().get(index), index == 0, scene.dealer()));
        List<String> sides = seat.staked().sideNames(rules);
        return new Takings(
                hands, sides.isEmpty() ? List.of() : ImmutableList.map(sides, name -> side(scene, seat, name)));
    }

    private static SideStake side(Scene scene, Seat seat, String name) {
        Chips stake = seat.staked().side(name);
        if (scene.voided()) {
            return new SideStake(name, stake, Optional.empty(), Optional.of(Chips.ZERO));
        }
        Rules rules = scene.rules();
        Optional<SideBet.Line> line = OwnRuleCalls.settle(
                rules,
                name,
                seat.dealtCards(),
                scene.dealer().first(),
                scene.dealer().isBlackjack(rules));
        return new SideStake(
                name,
                stake,
                line.map(SideBet.Line::name),
                Optional.of(Payouts.net(rules, Payouts.sideBet(line), stake)));
    }
}
