package io.blackjack.scoring;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;
import net.jqwik.api.constraints.IntRange;

class AcesTest {
    private final ScoringStrategy standard = ScoringStrategy.standard();

    @Property(seed = "21")
    void theTotalIsTheBestOverEveryChoiceOfAceValues(@ForAll("hands") List<Card> hand) {
        assertThat(standard.score(hand).total()).isEqualTo(total(hand, bestHighAces(hand)));
    }

    @Property(seed = "21")
    void atMostOneAceCountsEleven(@ForAll("hands") List<Card> hand) {
        assertThat(standard.score(hand).total() - total(hand, 0)).isIn(0, 10);
    }

    @Property(seed = "21")
    void aHandIsSoftExactlyWhenAnAceCountsEleven(@ForAll("hands") List<Card> hand) {
        assertThat(standard.score(hand).isSoft()).isEqualTo(bestHighAces(hand) > 0);
    }

    @Property(seed = "21")
    void anAceNeverBustsAHandThatCouldAvoidIt(@ForAll("hands") List<Card> hand) {
        assertThat(standard.score(hand).isBust()).isEqualTo(total(hand, 0) > 21);
    }

    @Property(seed = "21")
    void orderAndSuitsDoNotMatter(@ForAll("hands") List<Card> hand, @ForAll long seed) {
        Random random = new Random(seed);
        List<Card> other = new ArrayList<>(hand);
        Collections.shuffle(other, random);
        other.replaceAll(card -> new Card(card.rank(), Suit.values()[random.nextInt(4)]));
        assertThat(standard.score(other)).isEqualTo(standard.score(hand));
    }

    @Property(seed = "21")
    void oneMoreCardNeverBustsASoftHand(@ForAll("hands") List<Card> hand) {
        if (standard.score(hand).isSoft()) {
            assertThat(Cards.deck())
                    .noneMatch(card -> standard.score(plus(hand, card)).isBust());
        }
    }

    @Property(seed = "21")
    void withAcesLowEveryAceIsOne(@ForAll("hands") List<Card> hand) {
        assertThat(ScoringStrategy.acesLow().score(hand)).isEqualTo(Score.hard(total(hand, 0)));
    }

    @Property(seed = "32")
    void underOtherValuesAnAceThatIsNotNamedIsStillTheBestOfOneAndEleven(
            @ForAll("hands") List<Card> hand, @ForAll("values") Map<Rank, Integer> values) {
        Score score = scoringByKey(values).score(hand);
        int low = sum(hand, values);
        long aces = hand.stream().filter(card -> card.rank() == Rank.ACE).count();
        long best = LongStream.rangeClosed(0, aces)
                .map(high -> low + 10 * high)
                .filter(total -> total <= 21)
                .max()
                .orElse(low);

        assertThat((long) score.total()).isEqualTo(best);
        assertThat(score.total() - low).isIn(0, 10);
        assertThat(score.isSoft()).isEqualTo(best > low);
        assertThat(score.isBust()).isEqualTo(low > 21);
    }

    @Property(seed = "32")
    void anAceThatIsNamedHasThatValueAlone(
            @ForAll("hands") List<Card> hand,
            @ForAll("values") Map<Rank, Integer> values,
            @ForAll @IntRange(min = 1, max = 13) int ace) {
        Map<Rank, Integer> withAce = new HashMap<>(values);
        withAce.put(Rank.ACE, ace);
        assertThat(scoringByKey(withAce).score(hand)).isEqualTo(Score.hard(sum(hand, withAce)));
    }

    @Provide
    Arbitrary<Map<Rank, Integer>> values() {
        return Arbitraries.maps(
                        Arbitraries.of(Rank.class).filter(rank -> rank != Rank.ACE),
                        Arbitraries.integers().between(1, 13))
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    private static ScoringStrategy scoringByKey(Map<Rank, Integer> values) {
        StringJoiner text = new StringJoiner("/", "scoring=", "");
        values.forEach((rank, value) -> text.add(rank.letter() + ":" + value));
        return Rules.parse(text.toString()).scoring();
    }

    private static int sum(List<Card> hand, Map<Rank, Integer> values) {
        return hand.stream()
                .mapToInt(card -> values.getOrDefault(card.rank(), card.rank().points()))
                .sum();
    }

    @Example
    void everyLawHoldsForEveryHandOfUpToTwentyOneHardPoints() {
        List<List<Card>> hands = new ArrayList<>();
        addEveryExtension(List.of(), 0, hands);
        // The partitions of 1 to 21 into parts of at most 10, where a 10 comes in four ranks.
        assertThat(hands).hasSize(3676);
        for (List<Card> hand : hands) {
            theTotalIsTheBestOverEveryChoiceOfAceValues(hand);
            atMostOneAceCountsEleven(hand);
            aHandIsSoftExactlyWhenAnAceCountsEleven(hand);
            anAceNeverBustsAHandThatCouldAvoidIt(hand);
            orderAndSuitsDoNotMatter(hand, hand.size());
            oneMoreCardNeverBustsASoftHand(hand);
            withAcesLowEveryAceIsOne(hand);
        }
    }

    @Example
    void aScoreIsAValue() {
        assertThat(standard.score(Cards.parse("AS 6H")))
                .isEqualTo(Score.soft(17))
                .hasSameHashCodeAs(Score.soft(17))
                .isNotEqualTo(Score.hard(17))
                .isNotEqualTo(Score.soft(18))
                .hasToString("soft 17");
        for (int total = 0; total < 100; total++) {
            assertThat(Score.hard(total)).hasToString("" + total);
            assertThat(Score.soft(total)).hasToString("soft " + total);
        }
        assertRefused(INVALID, () -> Score.soft(-1)).contains("0 or more");
        assertRefused(INVALID, () -> Score.hard(-1)).contains("0 or more");
    }

    @Provide
    Arbitrary<List<Card>> hands() {
        Arbitrary<Card> ace = Arbitraries.of(Suit.class).map(suit -> new Card(Rank.ACE, suit));
        Arbitrary<Card> card = Arbitraries.frequencyOf(Tuple.of(1, ace), Tuple.of(2, Arbitraries.of(Cards.deck())));
        return Arbitraries.integers().between(1, 9).flatMap(size -> card.list().ofSize(size));
    }

    private static void addEveryExtension(List<Card> hand, int lowestRank, List<List<Card>> hands) {
        for (int rank = lowestRank; rank < 13; rank++) {
            List<Card> longer = plus(hand, new Card(Rank.values()[rank], Suit.CLUBS));
            if (total(longer, 0) <= 21) {
                hands.add(longer);
                addEveryExtension(longer, rank, hands);
            }
        }
    }

    /** Tries every number of aces at 11: the highest total that does not bust wins, or else the lowest. */
    private static int bestHighAces(List<Card> hand) {
        int aces = (int)
                hand.stream().filter(card -> card.toString().startsWith("A")).count();
        return IntStream.rangeClosed(0, aces)
                .boxed()
                .max(Comparator.comparingInt(high -> total(hand, high) > 21 ? -total(hand, high) : total(hand, high)))
                .orElseThrow();
    }

    private static int total(List<Card> hand, int highAces) {
        int total = 10 * highAces;
        for (Card card : hand) {
            char rank = card.toString().charAt(0);
            total += Character.isDigit(rank) ? rank - '0' : rank == 'A' ? 1 : 10;
        }
        return total;
    }

    private static List<Card> plus(List<Card> hand, Card card) {
        List<Card> longer = new ArrayList<>(hand);
        longer.add(card);
        return longer;
    }
}
