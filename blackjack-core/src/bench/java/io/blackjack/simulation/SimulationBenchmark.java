package io.blackjack.simulation;

import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Rules;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * Million rounds a CPU second on one thread. Machines are noisy, so the contestants take turns and each is compared
 * with plain casino by the median of its turns. With the path of peer.cjs as its argument, the npm simulator joins in.
 */
public final class SimulationBenchmark {
    private static final int TURNS = 7;
    private static final int CHUNKS = 200;

    private SimulationBenchmark() {}

    public static void main(String[] args) {
        Map<String, DoubleSupplier> contestants = new LinkedHashMap<>();
        contestants.put("casino", kernel("casino", Optional.empty()));
        contestants.put("casino,penetration=0", kernel("penetration=0", Optional.empty()));
        contestants.put("casino with Hi-Lo", kernel("casino", Optional.of(Count.hiLo())));
        contestants.put("casino, shuffling alone", SimulationBenchmark::shuffling);
        if (args.length > 0) {
            contestants.put("the npm simulator", () -> peer(args[0]));
        }
        Map<String, List<Double>> rates = new LinkedHashMap<>();
        for (int turn = 0; turn < TURNS; turn++) {
            contestants.forEach((name, contestant) ->
                    rates.computeIfAbsent(name, key -> new ArrayList<>()).add(contestant.getAsDouble()));
        }
        rates.values().forEach(turns -> turns.sort(null));
        double casino = rates.get("casino").get(TURNS / 2);
        rates.forEach((name, turns) -> System.out.printf(
                "%-24s %6.2f (%.2f to %.2f); casino is %.2f times that%n",
                name, turns.get(TURNS / 2), turns.get(0), turns.get(TURNS - 1), casino / turns.get(TURNS / 2)));
    }

    private static DoubleSupplier kernel(String notation, Optional<Count> count) {
        Rules rules = Rules.parse(notation);
        Kernel kernel =
                new Kernel(rules, new Playbook(rules, Analysis.basicStrategy(rules)), new FastShoe(rules), count);
        Tally tally = new Tally();
        return () -> rate((double) CHUNKS * Simulation.CHUNK, () -> {
            for (int chunk = 0; chunk < CHUNKS; chunk++) {
                kernel.play(1, chunk, Simulation.CHUNK, tally);
            }
        });
    }

    /** Shuffles as many shoes as some rounds needed, and plays none of them. */
    private static double shuffling() {
        Rules rules = Rules.casino();
        FastShoe shoe = new FastShoe(rules);
        Kernel kernel = new Kernel(rules, new Playbook(rules, Analysis.basicStrategy(rules)), shoe, Optional.empty());
        shoe.start(1, 0);
        int shoes = 0;
        for (int round = 0; round < Simulation.CHUNK; round++) {
            shoes += shoe.startRound() ? 1 : 0;
            kernel.playRound();
        }
        int all = CHUNKS * shoes;
        return rate((double) CHUNKS * Simulation.CHUNK, () -> {
            for (int number = 0; number < all; number++) {
                shoe.shuffle();
            }
        });
    }

    private static double rate(double rounds, Runnable work) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        work.run();
        return 1000 * rounds / (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
    }

    private static double peer(String script) {
        try {
            Process node = new ProcessBuilder("node", script)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            return Double.parseDouble(new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new IllegalStateException("The peer needs Node.js on the PATH", e);
        }
    }
}
