package io.blackjack.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Dealer;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.RandomCharts;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FastPathTest {
    private static final Count HALVES = Count.parse("-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1");

    private record Played(int trueCount, Net result, List<Integer> kinds) {}

    @Property(seed = "21", tries = 200)
    void theSameShoesGiveTheSameRoundsAsATable(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = RandomRules.standard(random).with(random.nextInt(6) == 0 ? "scoring=aces-low" : "");
        Chart chart = RandomCharts.any(random);
        Assume.that(FastShoe.isLongEnough(rules));
        Playbook book = new Playbook(rules, chart);
        FastShoe shoe = new FastShoe(rules, book.faces);
        Kernel kernel = new Kernel(rules, book, shoe, Optional.of(HALVES));
        shoe.start(seed, 0);
        List<Played> rounds = new ArrayList<>();
        for (int round = 0; round < 500; round++) {
            int trueCount = kernel.startRound();
            int start = shoe.dealt();
            if (start == 0 && round > 0) {
                replay(rules, chart, rounds, true);
                rounds.clear();
            }
            Net result = kernel.ledger.net(kernel.playRound());
            List<Integer> kinds = IntStream.range(shoe.roundStart(), shoe.dealt())
                    .mapToObj(shoe::faceAt)
                    .toList();
            if (shoe.roundStart() == start) {
                rounds.add(new Played(trueCount, result, kinds));
            } else {
                // The shoe ran out. A table would shuffle its discards otherwise, so this round gets one of its own.
                replay(rules, chart, rounds, false);
                replay(rules, chart, List.of(new Played(0, result, kinds)), false);
                rounds.clear();
                kernel.startRound();
                assertEquals(0, shoe.dealt(), "a refilled shoe is shuffled whole");
                shoe.start(seed, round);
            }
        }
    }

    private static void replay(Rules rules, Chart chart, List<Played> rounds, boolean toTheCutCard) {
        List<Card> left = new ArrayList<>(rules.shoe().toList());
        int size = left.size();
        Faces faces = new Faces(rules);
        List<Card> stack = new ArrayList<>();
        for (int kind : rounds.stream().flatMap(round -> round.kinds.stream()).toList()) {
            Card card = left.stream()
                    .filter(any -> faces.of(any) == kind)
                    .findFirst()
                    .orElseThrow();
            left.remove(card);
            stack.add(card);
        }
        Table table = Table.open(TablePlayer.withRoomForTheBet(rules), Seed.of(1), stack)
                .join(TablePlayer.PLAYER, TablePlayer.BANKROLL);
        for (Played round : rounds) {
            int remaining = table.view().remaining();
            assertThat(Dealer.reachedCutCard(rules, size - remaining, size)).isFalse();
            assertEquals(HALVES.trueCount(rules, table.view().unseen()), round.trueCount, "the true count");
            table = table.betAll(TablePlayer.BET).deal();
            while (table.view().phase().isInRound()) {
                table = table.play(TablePlayer.PLAYER, chart.decide(Decision.of(table.view())));
            }
            assertEquals(TablePlayer.net(table.view()), round.result, table::toString);
            assertEquals(remaining - table.view().remaining(), round.kinds.size(), table::toString);
        }
        assertThat(!toTheCutCard || rounds.isEmpty() || table.view().isShuffleDue())
                .isTrue();
    }

    @Example
    void everyPairOfPlacesIsShuffledUniformly() {
        FastShoe shoe = new FastShoe(Rules.parse("decks=1"), new Faces(Rules.casino()));
        Random random = new Random(21);
        // 100 pairs of kinds give 99 degrees of freedom; 148.2 is the 0.1% tail.
        for (int[] places : new int[][] {{0, 1}, {4, 5}, {5, 6}, {3, 40}, {50, 51}}) {
            assertThat(chiSquare(sample -> {
                        shoe.start(7, sample);
                        shoe.startRound();
                        IntStream.range(0, 52).forEach(card -> shoe.draw());
                        return 10 * shoe.faceAt(places[0]) + shoe.faceAt(places[1]);
                    }))
                    .isLessThan(148.2);
        }
        IntUnaryOperator withReplacement =
                sample -> 10 * Math.min(random.nextInt(13), 9) + Math.min(random.nextInt(13), 9);
        assertThat(chiSquare(withReplacement)).isGreaterThan(148.2);
    }

    private static double chiSquare(IntUnaryOperator pairOfKinds) {
        int samples = 40_000;
        int[] seen = new int[100];
        IntStream.range(0, samples).forEach(sample -> seen[pairOfKinds.applyAsInt(sample)]++);
        double sum = 0;
        for (int pair = 0; pair < 100; pair++) {
            int first = pair / 10 == 9 ? 16 : 4;
            int second = (pair % 10 == 9 ? 16 : 4) - (pair / 10 == pair % 10 ? 1 : 0);
            double expected = samples * first * second / (52.0 * 51);
            sum += Math.pow(seen[pair] - expected, 2) / expected;
        }
        return sum;
    }
}
