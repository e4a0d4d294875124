package io.blackjack.web.launcher;

import java.util.List;
import java.util.stream.LongStream;

/**
 * A stretch of play.
 *
 * @param nanos how long each move took to be answered
 * @param others how many hints or polls were answered meanwhile
 */
record Spell(long[] nanos, double seconds, int others) {
    static Spell sum(List<Spell> spells) {
        return new Spell(
                spells.stream()
                        .flatMapToLong(spell -> LongStream.of(spell.nanos))
                        .toArray(),
                spells.stream().mapToDouble(Spell::seconds).sum(),
                spells.stream().mapToInt(Spell::others).sum());
    }

    double rate() {
        return nanos.length / seconds;
    }

    @Override
    public String toString() {
        long[] sorted = LongStream.of(nanos).sorted().toArray();
        return String.format(
                "%,.0f moves a second for %.0f s, median %.1f ms, 99th percentile %.1f ms, %,d other answers",
                rate(), seconds, sorted[sorted.length / 2] / 1e6, sorted[sorted.length * 99 / 100] / 1e6, others);
    }
}
