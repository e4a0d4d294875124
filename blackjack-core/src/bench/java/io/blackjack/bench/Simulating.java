package io.blackjack.bench;

import com.sun.management.OperatingSystemMXBean;
import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Indices;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** The simulator on one thread. That thread is its own and ends with the run, so the whole process is timed. */
final class Simulating {
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    /** About a second, as the process's clock may tick only every 10 ms. */
    private static final long ROUNDS = 20_000_000;

    private static final Map<Rules, Indices> INDICES = new HashMap<>();

    private Simulating() {}

    static Sample flat(Rules rules) {
        return time(basic(rules));
    }

    static Sample hiLo(Rules rules) {
        return time(basic(rules).withCount(Count.hiLo()));
    }

    static Sample withIndices(Rules rules) {
        Indices best = INDICES.computeIfAbsent(rules, Count.hiLo()::indices).top(18);
        return time(basic(rules).withCount(Count.hiLo()).withIndices(best));
    }

    static Sample onTwoSpots(Rules rules) {
        return time(basic(rules).withSpots(2));
    }

    private static Simulation basic(Rules rules) {
        return Simulation.of(rules)
                .withChart(Analysis.basicStrategy(rules))
                .withSeed(1)
                .withThreads(1)
                .withRounds(ROUNDS);
    }

    private static Sample time(Simulation simulation) {
        long start = SYSTEM.getProcessCpuTime();
        long rounds = simulation.run().rounds();
        return new Sample(1e3 * rounds / (SYSTEM.getProcessCpuTime() - start), Sample.Unit.ROUNDS, 0);
    }
}
