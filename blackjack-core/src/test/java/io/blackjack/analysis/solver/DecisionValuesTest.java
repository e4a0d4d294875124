package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.SHOE_TOO_SHORT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.blackjack.BlackjackException;
import io.blackjack.HouseGames;
import io.blackjack.RandomRules;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.DealerKey;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Pricing;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks the values of decisions in tiny shoes, under many rules. {@code Analysis.advise} also works out a chart for
 * each set of rules, which takes far longer, so only the tests tagged "statistics" go through it.
 */
class DecisionValuesTest {
    /** A value further from 0 than this many bets is taken for a fault of the arithmetic. */
    private static final double LARGEST_VALUE = 24;

    private final Map<Showing, DealerEndings> dealers = new HashMap<>();

    private record Showing(Pricing game, List<Rank> ranks) {}

    static Stream<Arguments> representativeShoes() {
        return Stream.of(
                arguments("hands=3,das=no,dealer=h17", "9 6 9  9 9 9 2 A A T T T T T T T T"),
                arguments("european,surrender=es10", "5 T 5  5 A A 6 6 9 9 T T T T T T"),
                arguments("charlie=5,surrender=late", "2 T 3  A A 2 2 3 4 7 9 T T T T T"),
                arguments("simple,bets=1-100", "4 A 3  A 2 5 5 9 9 T T T"),
                arguments("hole=none,obo=yes,surrender=early,rescue=yes", "8 A 8  8 8 3 3 9 9 9 T T T T T T T T"),
                arguments("double-after-hit=yes,rescue=yes,ties=player,win=6:5", "2 9 3  A 2 4 6 6 9 T T T T T T"),
                arguments(
                        "dealer-stands=19,dealer=h17,21-wins=yes,long-21=3:1/2:1/3:2",
                        "2 7 A  A 2 3 3 4 9 9 T T T T T"),
                arguments("spanish-21,hands=2", "7S 9 7H  7S 6S 8S K K K K K K K"));
    }

    static Stream<Arguments> variantShoes() {
        return Stream.of(
                arguments("push-22,hands=3,surrender=late", "8 6 8  8 2 6 9 9 T T T T T T T T T T"),
                arguments(
                        "push-22,hands=2,hit-split-aces=yes,double-split-aces=yes", "A T A  A 6 6 9 T T T T T T T T T"),
                arguments("free-double=10-11,double-after-hit=yes,charlie=5,win=6:5", "2 T 3  A 2 2 5 5 6 T T T T T T"),
                arguments("dealer-22=push,21-wins=yes,rescue=yes,hole=none,obo=yes", "6 T 5  A 2 6 6 T T T T T"),
                arguments("hole=none,21-ties-blackjack=yes,surrender=early", "5 A 6  A 4 6 9 T T T T T T"),
                arguments("push-22,hands=2,777=9:1/5:1/2:1", "7S 8 7H  7S 7H 7D K K K K K K K K K K"),
                arguments("push-22,hands=3,decks=infinite,without=A234578", "6 T 6"),
                arguments("textbook,bets=1-100,without=234678", "5 T 9"),
                arguments("pontoon", "2 3  A 2 2 3 4 T T T T T T"),
                arguments("pontoon,hands=2", "A A  6 9 9 T T T T T T T T T"),
                arguments("double-exposure", "8 T 8 4  3 3 A 9 T T T T T T T T"),
                arguments("spanish-21,hands=2,decks=infinite,without=A234568", "7S K 7H"));
    }

    static Stream<Arguments> furtherShoes() {
        return Stream.of(
                arguments("casino", "8 T 8  8 8 8 3 3 A A T T T T T T T T T"),
                arguments("hole=none,surrender=early", "8 A 8  8 8 3 3 9 9 9 T T T T T T T T"),
                arguments("resplit-aces=yes", "A A A  A A A 9 9 9 6 T T T T T T"),
                arguments("resplit-aces=yes,hit-split-aces=yes,hands=3", "A 9 A  A A 5 8 8 8 T T T T T T T"),
                arguments("hit-split-aces=yes,hole=none,charlie=5", "A T A  A 2 2 9 9 9 T T T T T T"),
                arguments("charlie=6,hole=none,dealer=h17", "2 A A  A 2 2 3 3 6 6 T T T T T"),
                arguments(
                        "simple,bets=1-100,hole=none,double=any,das=yes,hands=4",
                        "7 8 7  7 7 7 4 4 T T T T T T T T T T"),
                arguments("blackjack=none,insurance=no", "T A T  A A 6 6 9 9 9 T T T T T T"),
                arguments("hole=none,obo=yes,blackjack-ties=player,ties=dealer", "6 T 5  A A A 4 9 9 T T T T T"),
                arguments("double-after-hit=yes,das=no,hands=2,double=8-11", "4 6 4  2 3 3 9 9 T T T T T T T T T"),
                arguments("spanish-21,hands=2", "A 6 A  A 4 5 9 K K K K K K K K K"),
                arguments("spanish-21,777=9:1/5:1/1:1", "7S 9 7H  7S 7S 7D K K K K K K K K K K"),
                arguments("678=9:1/3:1/1:2,dealer-stands=15", "6H 5 7H  8H 8S 8S 8D 2 T T T T"));
    }

    @ParameterizedTest
    @MethodSource({"representativeShoes", "variantShoes"})
    void everyValueIsTheMeanOfEveryOrderPlayedAtATable(String rules, String cards) {
        assertValuesMatchTheTable(rules, cards, this::solverValues);
    }

    @Tag("statistics")
    @ParameterizedTest
    @MethodSource({"representativeShoes", "variantShoes", "furtherShoes"})
    void everyAdvisedValueIsTheMeanOfEveryOrderPlayedAtATable(String rules, String cards) {
        assertValuesMatchTheTable(rules, cards, DecisionValuesTest::advisedValues);
    }

    @Test
    void valuesUnderAFewRandomRulesAreTheMeanOfEveryOrder() {
        assertRandomRulesMatchTheTable(8);
    }

    @Tag("statistics")
    @Test
    void valuesUnderManyRandomRulesAreTheMeanOfEveryOrder() {
        assertRandomRulesMatchTheTable(150);
    }

    @net.jqwik.api.Tag("statistics")
    @Property(seed = "33", tries = 100)
    void valuesUnderManyMoreCardValuesAndPayoutRulesAreTheMeanOfEveryOrder(@ForAll long seed) {
        valuesUnderRandomCardValuesAndPayoutRulesAreTheMeanOfEveryOrder(seed);
    }

    @Property(seed = "32", tries = 10)
    void valuesUnderRandomCardValuesAndPayoutRulesAreTheMeanOfEveryOrder(@ForAll long seed) {
        Random random = new Random(seed);
        Rules drawn = RandomRules.standard(random);
        Rules keys = drawn.with("bets=1-1000,chip=0.01,decks=6,without=234789Q,777=none,678=none,hands="
                + Math.min(drawn.maxHands(), 3));
        // A split hand is played as it would be unsplit, and no decision can ask how a free hand would be unsplit.
        Rules rules = HouseGames.varied(keys, random, !keys.hasFreeSplits());
        // The values take the dealer not to draw against a decided hand, as is so only where there is one hand.
        boolean looksAtTheDealer = !DealerKey.of(
                        rules, CardKinds.of(rules), Hand.of(rules, Cards.parse("T T K"), false))
                .equals(new DealerKey(Score.hard(23), 0, false, false));
        String shown = RandomRules.pick(random, "5 T 5", "6 J 6", "5 6 6", "T 5 J", "J A T", "A 6 A", "A T J", "J 6 J");
        TinyShoe shoe =
                TinyShoe.of(looksAtTheDealer ? rules.with("hands=1") : rules, shown + " 5 A 6 J J" + " T".repeat(11));
        Assume.that(!Hand.of(rules, shoe.firstHand(), false).endsByItself(rules));
        assertValuesMatchTheTable(shoe, this::solverValues);
    }

    @Test
    void anyShortShoeGetsFiniteValuesOrARefusal() {
        assertShortShoesAreValuedOrRefused(this::solverValues);
    }

    @Tag("statistics")
    @Test
    void anyShortShoeGetsFiniteAdviceOrARefusal() {
        assertShortShoesAreValuedOrRefused(DecisionValuesTest::advisedValues);
    }

    private static void assertValuesMatchTheTable(
            String rules, String cards, Function<Decision, Map<Action, Double>> adviser) {
        Rules parsed = Rules.parse(rules);
        assertValuesMatchTheTable(TinyShoe.of(parsed.isInfinite() ? parsed : parsed.with("decks=4"), cards), adviser);
    }

    private static void assertValuesMatchTheTable(TinyShoe shoe, Function<Decision, Map<Action, Double>> adviser) {
        EveryOrderPlayer player = new EveryOrderPlayer(shoe, adviser);
        assertThat(adviser.apply(shoe.firstDecision()))
                .isNotEmpty()
                .allSatisfy((action, value) -> assertThat(value)
                        .as("%s in %s", action, shoe)
                        .isCloseTo(player.meanProfit(action), within(1e-12)));
    }

    private void assertRandomRulesMatchTheTable(int samples) {
        Random random = new Random(22);
        for (int sample = 0; sample < samples; sample++) {
            Rules drawn = RandomRules.standard(random);
            // With so few kinds of card and at most two hands, there are few enough orders to play them all.
            Rules rules = drawn.with("bets=1-1000,chip=0.01,hands=" + Math.min(drawn.maxHands(), 2))
                    .with(drawn.isInfinite() ? "without=234789" : "without=none,decks=6");
            String shown = RandomRules.pick(random, "5 T 5", "6 T 6", "5 6 6", "T T 6");
            assertValuesMatchTheTable(TinyShoe.of(rules, shown + " 5 A 6" + " T".repeat(10)), this::solverValues);
        }
    }

    private static void assertShortShoesAreValuedOrRefused(Function<Decision, Map<Action, Double>> adviser) {
        Random random = new Random(21);
        List<Rules> tables =
                Stream.generate(() -> RandomRules.standard(random)).limit(6).toList();
        int answered = 0;
        for (int sample = 0; sample < 1500; sample++) {
            Rules rules = tables.get(sample % tables.size());
            List<Card> cards = Cards.shuffled(rules.shoe().toList(), Seed.of(sample))
                    .subList(0, 2 + rules.upCards() + random.nextInt(14));
            try {
                Map<Action, Double> values = adviser.apply(new TinyShoe(rules, cards).firstDecision());
                assertThat(values.values()).allMatch(value -> Math.abs(value) <= LARGEST_VALUE);
                answered++;
            } catch (BlackjackException refusal) {
                assertThat(refusal.code()).isIn(SHOE_TOO_SHORT, INVALID);
            }
        }
        assertThat(answered).isBetween(500, 1400);
    }

    private Map<Action, Double> solverValues(Decision decision) {
        DealerEndings dealer = dealers.computeIfAbsent(
                new Showing(
                        Pricing.of(decision.rules()),
                        decision.upCards().stream().map(Card::rank).toList()),
                key -> new DealerEndings(decision.rules(), CardKinds.of(decision.rules()), decision.upCards()));
        return DecisionValues.of(decision, ValuedBet.ofEdge(decision.rules()), dealer);
    }

    private static Map<Action, Double> advisedValues(Decision decision) {
        return Analysis.advise(decision).evs();
    }
}
