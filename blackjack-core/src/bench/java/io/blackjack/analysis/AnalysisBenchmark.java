package io.blackjack.analysis;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx256m", "-XX:+UseSerialGC"})
public class AnalysisBenchmark {
    @State(Scope.Thread)
    public static class WholeGame {
        @Param({"casino", "casino,hands=2"})
        public String rules;
    }

    /** Rules, hand and up card. Low cards against a 2 leave the most to count. */
    @State(Scope.Thread)
    public static class Hint {
        @Param({"casino/T 6/T", "casino/A 2/2", "hands=1/A A/2", "casino/2 2/2"})
        public String spot;

        Decision decision;

        @Setup
        public void deal() {
            String[] parts = spot.split("/", 3);
            decision = Decision.of(Rules.parse(parts[0]), Cards.parse(parts[1]), Card.parse(parts[2]));
        }
    }

    /** The house edge and the chart, past the cache. */
    @Benchmark
    public Object wholeAnalysis(WholeGame game) {
        return new Study(Rules.parse(game.rules));
    }

    @Benchmark
    public Advice hint(Hint hint) {
        return Analysis.advise(hint.decision);
    }
}
