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

    /** The player's two cards, then the up card. Low cards against a 2 leave the most to count. */
    @State(Scope.Thread)
    public static class Hint {
        @Param({"T 6 T", "2 3 2", "A 2 2", "2 2 2"})
        public String cards;

        Decision decision;

        @Setup
        public void deal() {
            decision = Decision.of(Rules.casino(), Cards.parse(cards.substring(0, 3)), Card.parse(cards.substring(4)));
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
