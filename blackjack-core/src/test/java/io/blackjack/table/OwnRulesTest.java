package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.OWN_RULE_FAILED;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.seat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.RandomRules;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Chart;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class OwnRulesTest {
    private static final SideBet OVER_13 = (cards, upCard, blackjack) -> Optional.of(new SideBet.Line("over", 1))
            .filter(line -> ScoringStrategy.acesLow().score(cards).total() > 13);

    private static Table dealtBy(Rules rules, String cards, String... sides) {
        return moved(moved(Table.open(rules, Seed.of(1), Cards.parse(cards)), "seat any 100 Ada", "bet 10"), sides)
                .deal();
    }

    @Test
    void aPayoutRuleHasTheLastWordAndTheReasonFollowsTheMoney() {
        Rules rules = Rules.casino()
                .withPayout("lucky-22", hand -> hand.score().total() == 22 ? Payout.of(1, 3) : hand.usual());
        Table table = dealtBy(rules, "T 9 6 9 6").play(Action.HIT);
        HandView hand =
                seat(Table.restore(table.save(), rules.own()), ADA).hands().get(0);
        assertThat(List.of(hand.reason(), hand.net(), hand.bonus()))
                .map(Optional::orElseThrow)
                .map(Object::toString)
                .containsExactly("own-rule-won", "3.33", "lucky-22");
        assertThat(seat(dealtBy(rules, "T 9 6 9 7").play(Action.HIT), ADA)
                        .hands()
                        .get(0)
                        .reason())
                .contains(Reason.PLAYER_BUST);
        assertRefused(UNSUPPORTED_RULE, () -> Table.restore(table.save())).contains("lucky-22");
        assertRefused(UNSUPPORTED_RULE, () -> Analysis.expectedValue(rules)).contains("lucky-22");
    }

    @Test
    void aPayoutRuleIsSimulatedAsTheKeysThatItCopies() {
        Rules copy = Rules.casino()
                .withPayout("tax", hand -> hand.reason() == Reason.EQUAL_TOTAL ? Payout.LOSS : hand.usual());
        Chart chart = Analysis.basicStrategy(Rules.casino());
        assertThat(Simulation.of(copy).withRounds(20_000).run().toJson())
                .isEqualTo(Simulation.of(Rules.parse("ties=dealer"))
                        .withRounds(20_000)
                        .withStrategy(() -> chart)
                        .run()
                        .toJson());
    }

    @Test
    void aWildAnswerOrAnExceptionRefusesTheMoveAndAVoidStillWorks() {
        List<PayoutRule> wild = List.of(
                hand -> null,
                hand -> Payout.of(-2, 1),
                hand -> Payout.of(Long.MAX_VALUE, 1),
                hand -> Payout.of(1, 1001),
                hand -> Payout.of(1, 0),
                hand -> {
                    throw new IllegalStateException(hand.dealerCards().toString());
                },
                hand -> {
                    hand.cards().clear();
                    return hand.usual();
                });
        for (PayoutRule rule : wild) {
            Table table = dealtBy(Rules.casino().withPayout("wild", rule), "TS 9H 9D KC");
            assertRefused(OWN_RULE_FAILED, () -> table.play(Action.STAND))
                    .contains("wild")
                    .doesNotContain("KC");
            assertThat(seat(table.voidRound(), ADA).chips()).isEqualTo(Chips.of(100));
        }
        for (SideBet bet : List.<SideBet>of(
                (cards, up, blackjack) -> null, (cards, up, blackjack) -> Optional.of(new SideBet.Line("x", -1)))) {
            Table table = dealtBy(Rules.casino().withSideBet("wild", bet), "T 9 9 K", "side wild 1");
            assertRefused(OWN_RULE_FAILED, () -> table.play(Action.STAND)).contains("wild");
        }
    }

    @Test
    void evenARuleThatChangesItsMindLeavesTheViewTrueToTheChips() {
        int[] calls = {0};
        Table table = dealtBy(Rules.casino().withPayout("fickle", hand -> Payout.of(++calls[0], 1)), "T 9 9 K")
                .play(Action.STAND);
        assertThat(seat(table, ADA).net()).contains(seat(table, ADA).chips().minus(Chips.of(100)));
        assertThat(table.events().get(table.events().size() - 1).net())
                .isEqualTo(seat(table, ADA).net());
    }

    /** Over 13 is published at 6.55% for six decks. */
    @Test
    void aSideBetOfOnesOwnIsPlayedSavedAndValued() {
        Rules rules = Rules.casino().withSideBet("over-13", OVER_13).withSideBet("again", OVER_13);
        assertThat(rules).hasToString("casino,own-side-bets=again+over-13");
        assertThat(Analysis.sideBets(rules, rules.shoe()).get("over-13")).isCloseTo(-0.0655, within(0.00005));
        assertThat(Analysis.expectedValue(rules)).isEqualTo(Analysis.expectedValue(Rules.casino()));
        Table table =
                Table.restore(dealtBy(rules, "T 9 9 K", "side over-13 5").save(), RandomRules.CUSTOM.and(rules.own()));
        assertThat(seat(table.play(Action.STAND), ADA).net()).contains(Chips.of(5));
        assertRefused(INVALID, () -> rules.withPayout("none", hand -> hand.usual()))
                .contains("cannot be called");
        assertRefused(INVALID, () -> rules.withSideBet("lucky-ladies", OVER_13)).contains("cannot be called");
        assertRefused(INVALID, () -> Rules.simple().withSideBet("over", OVER_13))
                .contains("bets=none");
    }

    @Test
    void aPayoutRuleIsToldHowTheHandWasPlayed() {
        Rules rules = Rules.casino()
                .withPayout(
                        "told",
                        hand -> Payout.of(
                                hand.dealerScore().total() + (hand.isDoubled() ? 100 : 0) + (hand.isSplit() ? 200 : 0),
                                10));
        assertThat(seat(moved(dealtBy(rules, "8 9 8 9 3 T T"), "split", "double", "stand"), ADA)
                        .hands())
                .map(hand -> hand.net().orElseThrow())
                .containsExactly(Chips.of(636), Chips.of(218));
        assertThat(seat(moved(dealtBy(rules, "T 9 8 9"), "stand"), ADA).net()).contains(Chips.of(18));
    }
}
