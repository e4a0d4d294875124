package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_RULE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.HouseGames;
import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.PlayerStrategy;
import io.blackjack.table.Table;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HouseGamesTest {
    private static final Rules HIGH_PICTURES = Rules.parse("scoring=J:11/Q:12/K:13");
    private static final Rules GERMAN = Rules.parse("scoring=J:2/Q:3/K:4/A:11,decks=1,without=23456,hands=1");

    /** The source of the reference values is credited in reference/README.md. */
    @ParameterizedTest
    @CsvFileSource(resources = "/reference/game-edges.csv", numLinesToSkip = 1)
    void theEdgeIsTheReferenceValue(String notation, double ev) {
        Rules rules = HouseGames.parse(notation);
        assertThat(Analysis.expectedValue(rules)).isCloseTo(ev, within(rules.maxHands() == 1 ? 1e-9 : 2e-5));
    }

    @ParameterizedTest
    @CsvFileSource(resources = "/reference/game-edges.csv", numLinesToSkip = 1)
    void theChartIsNearlyBestPlayAndReadsBack(String notation, double ev) {
        Rules rules = HouseGames.parse(notation);
        Chart basic = Analysis.basicStrategy(rules);
        assertThat(Analysis.expectedValue(rules, rules.shoe(), basic)).isBetween(ev - 0.03, ev + 1e-3);
        assertThat(Chart.parse(basic.toCsv(), rules)).isEqualTo(basic);
    }

    @ParameterizedTest
    @CsvSource({"pontoon, double-exposure", "pontoon, casino", "double-exposure, casino", "double-exposure, pontoon"})
    void aPresetWithOtherUpCardsHasAChartOfItsOwn(String preset, String other) {
        Rules rules = Rules.parse(preset);
        Chart basic = Analysis.basicStrategy(rules);
        assertThat(Analysis.expectedValue(rules, rules.shoe(), basic))
                .isCloseTo(Analysis.expectedValue(rules), within(0.0005));
        assertRefused(INVALID, () -> Chart.parse(basic.toCsv(), Rules.parse(other)))
                .contains("columns are for up-cards=" + rules.upCards());
        assertRefused(
                        INVALID,
                        () -> Chart.parse(Analysis.basicStrategy(Rules.casino()).toCsv(), rules))
                .contains("columns are for up-cards=1");
    }

    @Test
    void ranksThatPlayAlikeShareAColumn() {
        assertThat(columns(HIGH_PICTURES)).isEqualTo("[2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K, A]");
        assertThat(columns(GERMAN)).isEqualTo("[J, Q, K, 7, 8, 9, 10, A]");
        assertThat(columns(HouseGames.parse("scoring=feuer,decks=1"))).isEqualTo("[2, 3, 4, 5, 6, 7, 8, 9, 10, A]");
        assertThat(ChartShape.of(HouseGames.parse("own-payout=five-cards"))).isEqualTo(ChartShape.standard());
        Rules luckyJack = Rules.casino()
                .withPayout(
                        "jack",
                        PayoutRule.byRanks(hand ->
                                hand.ranks().contains(Rank.JACK) && hand.usual().equals(Payout.LOSS)
                                        ? Payout.DRAW
                                        : hand.usual()));
        assertThat(columns(luckyJack)).isEqualTo("[2, 3, 4, 5, 6, 7, 8, 9, 10, J, A]");
    }

    @Test
    void aChartHasARowForEveryTotalThatCanBeDealt() {
        assertThat(Analysis.basicStrategy(GERMAN).rowNames())
                .startsWith("hard 4")
                .noneMatch(row -> row.startsWith("soft"));
        assertThat(ChartShape.of(Rules.parse("scoring=aces-low")).rows().get(0)).hasToString("hard 2");
    }

    @Test
    void aChartForOtherValuesIsRefusedWithTheCause() {
        Chart usual = Analysis.basicStrategy(Rules.casino());
        assertRefused(INVALID, () -> Analysis.expectedValue(HIGH_PICTURES, HIGH_PICTURES.shoe(), usual))
                .contains("one column for the 10 and the J");
        assertRefused(
                        INVALID,
                        () -> Simulation.of(HIGH_PICTURES)
                                .withChart(usual)
                                .withRounds(10)
                                .run())
                .contains("does not fit");
        assertRefused(INVALID, () -> Chart.parse(usual.toCsv(), HIGH_PICTURES)).contains("does not fit");
        assertRefused(INVALID, () -> Chart.parse(Analysis.basicStrategy(GERMAN).toCsv(), HIGH_PICTURES))
                .contains("no column 2");
        assertRefused(
                        INVALID,
                        () -> Analysis.basicStrategy(GERMAN)
                                .play(Decision.of(Rules.casino(), Cards.parse("T 6"), Card.parse("9"))))
                .contains("no rows for soft hands");
        Rules acesLow = Rules.parse("scoring=aces-low");
        assertThat(Chart.parse(usual.toCsv(), acesLow).cell("hard 16", "10")).isEqualTo("H");
    }

    @ParameterizedTest
    @ValueSource(strings = {"J:2/Q:3/K:4/A:11", "siebzehn-und-vier"})
    void aStrategyByTotalsIsWrittenDownExactly(String scoring) {
        Rules rules = Rules.parse("without=23456,scoring=" + scoring, RandomRules.CUSTOM);
        PlayerStrategy below16 = decision -> decision.score().total() < 16 ? Action.HIT : Action.STAND;
        Chart chart = Chart.from(rules, below16);
        Table table = Table.open(rules, Seed.of(1)).join("Ada", Chips.of(100_000));
        for (int round = 0; round < 500; round++) {
            table = table.betAll(Chips.of(10)).deal();
            while (table.view().phase().isInRound()) {
                Decision decision = Decision.of(table.view());
                assertThat(chart.decide(decision)).as("%s", decision).isEqualTo(below16.decide(decision));
                table = table.play(chart.decide(decision));
            }
        }
    }

    @Test
    void aFunctionOfWholeCardsIsRefusedByTheNameOfTheRemedy() {
        assertRefused(
                        UNSUPPORTED_SCORING,
                        () -> Analysis.expectedValue(Rules.parse("scoring=siebzehn-und-vier", RandomRules.CUSTOM)))
                .contains("ScoringStrategy.byRanks");
        assertRefused(
                        UNSUPPORTED_RULE,
                        () -> Analysis.expectedValue(Rules.parse("own-payout=by-the-card", RandomRules.CUSTOM)))
                .contains("PayoutRule.byRanks");
    }

    @Test
    void aGameWithTooManyHandsIsRefusedAndStillPlays() {
        Rules nothing = Rules.casino().withScoring("nothing", ScoringStrategy.byRanks(ranks -> Score.hard(0)));
        Rules twoEach =
                Rules.casino().withScoring("two-each", ScoringStrategy.byRanks(ranks -> Score.hard(2 * ranks.size())));
        assertRefused(UNSUPPORTED_SCORING, () -> Analysis.expectedValue(nothing))
                .contains("too many different hands");
        assertRefused(UNSUPPORTED_SCORING, () -> Analysis.expectedValue(twoEach))
                .contains("too many different hands");
        assertThat(Simulation.of(twoEach)
                        .withStrategy(() -> decision -> Action.STAND)
                        .withRounds(100)
                        .run()
                        .ev())
                .isEqualTo(-1);
    }

    @Test
    void twoFunctionsOfOneNameHaveTheirOwnOdds() {
        Rules small = Rules.parse("simple,without=2345678");
        assertThat(Analysis.expectedValue(small.withPayout("tuned", PayoutRule.byRanks(hand -> Payout.of(1, 1)))))
                .isCloseTo(1, within(1e-12));
        assertThat(Analysis.expectedValue(small.withPayout("tuned", PayoutRule.byRanks(hand -> Payout.of(2, 1)))))
                .isCloseTo(2, within(1e-12));
    }

    @Test
    void aPayoutRulesFractionsCountTowardTheRounding() {
        Rules thirds = Rules.parse("simple,without=2345678,chip=1,bets=4-5")
                .withPayout("thirds", PayoutRule.byRanks(hand -> Payout.of(1, 3)));
        assertThat(Analysis.expectedValue(thirds)).isCloseTo(1.0 / 4, within(1e-12));
        assertThat(Analysis.expectedValue(thirds.with("bets=4-6"))).isCloseTo(1.0 / 3, within(1e-12));
    }

    @Test
    void aHandMayBeTypedInAnOrderThatWouldHaveEndedIt() {
        Rules rules = HouseGames.parse("own-payout=five-cards");
        assertThat(Analysis.advise(Decision.of(rules, Cards.parse("A T 2 3"), Card.parse("6"))))
                .isEqualTo(Analysis.advise(Decision.of(rules, Cards.parse("2 3 T A"), Card.parse("6"))));
    }

    @Test
    void countsAndIndexPlaysNeedStandardValues() {
        List<ThrowingCallable> calls = List.of(
                () -> Count.hiLo().current(GERMAN, GERMAN.shoe()),
                () -> Count.hiLo().indices(GERMAN),
                () -> Analysis.effectsOfRemoval(GERMAN),
                () -> Simulation.of(GERMAN).withCount(Count.hiLo()),
                () -> Indices.parse("hard 16,10,>=0,S", GERMAN, note -> {}));
        calls.forEach(call -> assertRefused(UNSUPPORTED_RULE, call).contains("standard card values"));
    }

    @ParameterizedTest
    @CsvSource({"a:11/k:4/j:2/q:3, J:2/Q:3/K:4/A:11", "10:9, T:9", "J:10/2:2, standard", "A:1, aces-low"})
    void valuesAreWrittenInOneWay(String typed, String written) {
        assertThat(Rules.parse("scoring=" + typed).scoringName()).isEqualTo(written);
    }

    @ParameterizedTest
    @ValueSource(strings = {"J:0", "J:14", "J:2/J:3", "10:2/T:3", "X:2", "J:2/"})
    void otherValuesAreRefused(String typed) {
        assertRefused(INVALID, () -> Rules.parse("scoring=" + typed)).contains("J:2/Q:3/K:4/A:11");
    }

    private static String columns(Rules rules) {
        return ChartShape.of(rules).columns().toString();
    }
}
