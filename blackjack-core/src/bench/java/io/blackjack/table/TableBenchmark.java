package io.blackjack.table;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One seat plays basic strategy through the public API, looking at the view after every change. */
@org.openjdk.jmh.annotations.State(Scope.Thread)
@Fork(
        value = 1,
        jvmArgs = {"-Xms128m", "-Xmx128m", "-XX:+UseSerialGC"})
public class TableBenchmark {
    private static final Chips BET = Chips.of(10);

    private final Chart basic = Analysis.basicStrategy(Rules.casino());
    private Table table = Table.open(Rules.casino(), Seed.of(1)).join("Ada", Chips.of(1_000_000_000));

    @Benchmark
    @Warmup(iterations = 3, time = 2)
    @Measurement(iterations = 5, time = 2)
    public TableView round() {
        table = table.bet("Ada", BET).deal();
        while (table.view().phase().isInRound()) {
            table = table.play("Ada", basic.decide(Decision.of(table.view())));
        }
        return table.view();
    }

    /** Ten million rounds at one table, with the live heap printed after each million. */
    @Benchmark
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 10, batchSize = 1_000_000)
    public TableView memory() {
        return round();
    }

    @TearDown(Level.Iteration)
    public void printLiveHeap() {
        System.gc();
        long live = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        System.out.printf(
                "(%d kB live after round %d) ", live / 1024, table.view().round());
    }
}
