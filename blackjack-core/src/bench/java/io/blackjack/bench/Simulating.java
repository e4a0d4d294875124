package io.blackjack.bench;

import com.sun.management.OperatingSystemMXBean;
import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Simulation;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.Map;

/** The simulator on one thread. That thread is its own and ends with the run, so the whole process is timed. */
final class Simulating {
    private static final OperatingSystemMXBean SYSTEM =
            ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);

    /** About a second, as the process's clock may tick only every 10 ms. */
    private static final long ROUNDS = 20_000_000;

    private static final Map<Rules, Object> INDICES = new HashMap<>();

    private Simulating() {}

    static Sample flat(Rules rules) {
        return time(basic(rules));
    }

    static Sample hiLo(Rules rules) {
        return time(basic(rules).withCount(Count.hiLo()));
    }

    /** By reflection, since the workloads are compiled against a release that has no indices. */
    static Sample withIndices(Rules rules) throws ReflectiveOperationException {
        Class<?> type = Class.forName("io.blackjack.strategy.Indices");
        if (!INDICES.containsKey(rules)) {
            INDICES.put(rules, Count.class.getMethod("indices", Rules.class).invoke(Count.hiLo(), rules));
        }
        Object best = type.getMethod("top", int.class).invoke(INDICES.get(rules), 18);
        Simulation counting = basic(rules).withCount(Count.hiLo());
        return time((Simulation) Simulation.class.getMethod("withIndices", type).invoke(counting, best));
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
