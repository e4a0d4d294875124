package io.blackjack.bench;

import io.blackjack.rules.Rules;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.ref.Reference;

/** Shows whether a table keeps anything of its past rounds. It needs a JVM in which nothing else has run. */
public final class LiveHeap {
    private static final int MILLIONS = 5;

    private LiveHeap() {}

    /** Takes the name of the side. */
    public static void main(String[] args) {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        Dealing seat = new Dealing(Rules.casino());
        System.out.printf("heap, %-9s kB live after each million rounds at one table:", args[0] + ":");
        for (int million = 0; million < MILLIONS; million++) {
            for (int round = 0; round < 1_000_000; round++) {
                seat.round();
            }
            memory.gc();
            System.out.printf(" %d", memory.getHeapMemoryUsage().getUsed() / 1000);
        }
        System.out.println();
        Reference.reachabilityFence(seat);
    }
}
