package io.blackjack.bench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;

/** Lets two revisions take short turns at each workload, so that a slow spell of the machine falls on both. */
public final class Contest {
    private static final int WARM_UP_TURNS = 4;
    private static final int TURNS = 11;

    private Contest() {}

    /** Takes the folders of these classes, of the working tree and of the revision, and then workloads or groups. */
    public static void main(String[] args) throws IOException {
        List<Workload> workloads = Workloads.chosen(List.of(args).subList(3, args.length));
        System.out.printf(
                "%d processors, Java %s, load average %.1f before the start%n",
                Runtime.getRuntime().availableProcessors(),
                Runtime.version(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        try (Side tree = new Side(Path.of(args[0]), Path.of(args[1]));
                Side revision = new Side(Path.of(args[0]), Path.of(args[2]))) {
            takeTurns(WARM_UP_TURNS, workloads, tree, revision);
            tree.forget();
            revision.forget();
            takeTurns(TURNS, workloads, tree, revision);
            System.out.printf("Medians of %d turns, with the middle half of the turns' ratios in brackets%n", TURNS);
            new Scoreboard(tree, revision).print(workloads);
        }
    }

    private static void takeTurns(int turns, List<Workload> workloads, Side tree, Side revision) throws IOException {
        for (int turn = 0; turn < turns; turn++) {
            for (Workload workload : workloads) {
                // Whoever goes second may share the machine with the other's compiler.
                for (Side side : turn % 2 == 0 ? List.of(tree, revision) : List.of(revision, tree)) {
                    side.takeTurn(workload);
                }
            }
        }
    }
}
