package io.blackjack.simulation;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import io.blackjack.RandomRules;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.RandomCharts;
import io.blackjack.table.Table;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FastPathTest {
    private static final List<Count> COUNTS =
            List.of(Count.parse("halves"), Count.parse("ko"), Count.parse("zen from 3"));

    private record Game(Rules rules, Chart chart, Indices indices, Count count, int others, Chart ofOthers) {}

    private record Played(int count, Net result, List<Integer> kinds) {}

    @Property(seed = "21", tries = 150)
    void theSameShoesGiveTheSameRoundsAsATable(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = RandomRules.standard(random).with(random.nextInt(6) == 0 ? "scoring=aces-low" : "");
        boolean plain = random.nextInt(3) == 0;
        Game game = new Game(
                rules,
                RandomCharts.any(random),
                plain ? Indices.none() : RandomCharts.indices(random),
                COUNTS.get(random.nextInt(COUNTS.size())),
                plain ? 0 : random.nextInt(7),
                RandomCharts.any(random));
        Playbook book =
                new Playbook(rules, new Zones(game.chart, game.indices, Optional.of(game.count), game.ofOthers));
        Kernel kernel = new Kernel(rules, book, Optional.of(game.count), game.others);
        FastShoe shoe = kernel.shoe;
        shoe.start(seed, 0);
        List<Played> rounds = new ArrayList<>();
        for (int round = 0; round < 500 / (1 + game.others); round++) {
            int trueCount = kernel.startRound();
            int start = shoe.dealt();
            if (start == 0 && round > 0) {
                replay(game, rounds, true);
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
                replay(game, rounds, false);
                if (plain) { // Indices would go by another count there.
                    replay(
                            game,
                            List.of(new Played(
                                    game.count.current(rules, rules.shoe().byRank()), result, kinds)),
                            false);
                }
                List<Card> onTheTable = kinds.stream()
                        .map(book.faces::card)
                        .map(card -> CardKinds.card(CardKinds.of(card.rank())))
                        .toList();
                assertEquals(
                        game.count.current(
                                rules, Analysis.cardsLeft(rules, onTheTable).byRank()),
                        kernel.counter.at(shoe.dealt()),
                        "the discards are unseen again");
                rounds.clear();
                kernel.startRound();
                assertEquals(0, shoe.dealt(), "a refilled shoe is shuffled whole");
                shoe.start(seed, round);
            }
        }
    }

    @Property(seed = "21", tries = 60)
    void lanesTallyWhatTheKernelDoes(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = RandomRules.standard(random).with("penetration=" + (seed % 4 == 0 ? 0 : 1 + random.nextInt(90)));
        Chart chart = RandomCharts.any(random);
        Indices indices = random.nextBoolean() ? Indices.none() : RandomCharts.indices(random);
        Optional<Count> count = Optional.of(COUNTS.get(random.nextInt(COUNTS.size())));
        Playbook book = new Playbook(rules, new Zones(chart, indices, count, indices.chartAt(chart, Tally.FURTHEST)));
        Kernel kernel = new Kernel(rules, book, count, 0);
        RoundMachine machine = new RoundMachine(book, rules.hasHoleCard());
        Supplier<Kernel> kernels = () -> new Kernel(rules, book, count, 0);
        boolean alone = rules.penetration() == 0;
        ChunkPlayer lanes = alone ? Lane.roundByRound(machine, kernels.get()) : Lane.pair(machine, kernels);
        for (int rounds : new int[] {1, 2, 3 + random.nextInt(100), 5001}) {
            Tally expected = new Tally();
            if (alone) {
                kernel.play(seed, 3, rounds, expected);
            } else {
                kernel.play(seed, 6, rounds / 2, expected);
                kernel.play(seed, 7, rounds - rounds / 2, expected);
            }
            Tally tally = new Tally();
            lanes.play(seed, 3, rounds, tally);
            assertEquals(expected.inOrder(), tally.inOrder(), rules::toString);
        }
    }

    private static void replay(Game game, List<Played> rounds, boolean toTheCutCard) {
        Rules rules = game.rules;
        int size = rules.shoe().total();
        Map<Integer, Queue<Card>> left =
                rules.shoe().toList().stream().collect(groupingBy(new Faces(rules)::of, toCollection(ArrayDeque::new)));
        List<Card> stack = new ArrayList<>();
        for (int kind : rounds.stream().flatMap(round -> round.kinds.stream()).toList()) {
            stack.add(left.get(kind).remove());
        }
        Table table = TablePlayer.open(rules, Seed.of(1), stack, game.others);
        for (Played round : rounds) {
            int remaining = table.view().remaining();
            assertThat(Dealer.reachedCutCard(rules, size - remaining, size)).isFalse();
            assertEquals(game.count.current(rules, table.view().unseen()), round.count, "the count");
            table = table.betAll(TablePlayer.BET).deal();
            while (table.view().phase().isInRound()) {
                Decision decision = Decision.of(table.view());
                table = table.play(
                        table.view().turn().orElseThrow().player().equals(TablePlayer.PLAYER)
                                ? game.indices.decide(
                                        game.chart, decision, game.count.current(rules, decision.unseen()))
                                : game.ofOthers.decide(decision));
            }
            assertEquals(TablePlayer.net(table.view()), round.result, table::toString);
            if (round.kinds.size() < size) {
                assertEquals(remaining - table.view().remaining(), round.kinds.size(), table::toString);
            }
        }
        assertThat(!toTheCutCard || rounds.isEmpty() || table.view().isShuffleDue())
                .isTrue();
    }

    @Example
    void everyPairOfPlacesIsShuffledUniformly() {
        FastShoe shoe = new FastShoe(Rules.parse("decks=1"), new Faces(Rules.casino()), null);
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
