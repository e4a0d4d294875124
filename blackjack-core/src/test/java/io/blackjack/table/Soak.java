package io.blackjack.table;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;

/** The long version of {@link LawsTest}, run by the profile {@code soak}. */
public final class Soak {
    private static final int ROUNDS_A_TABLE = 200;
    private static final int RESTORE_EVERY = 7;

    private Soak() {}

    public static void main(String[] args) {
        AtomicLong rounds = new AtomicLong();
        AtomicLong changes = new AtomicLong();
        long tables = Long.parseLong(args[0]) / ROUNDS_A_TABLE;
        LongStream.range(0, tables).parallel().forEach(seed -> {
            try {
                Table table = RandomPlay.check(seed, ROUNDS_A_TABLE, RESTORE_EVERY);
                changes.addAndGet(table.version());
                if (rounds.addAndGet(table.view().round()) % 500_000 == 0) {
                    System.out.println(rounds + " rounds");
                }
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("An invariant failed at the table with seed " + seed, e);
            }
        });
        System.out.printf("Every invariant held: %s rounds and %s changes at %s tables.%n", rounds, changes, tables);
    }
}
