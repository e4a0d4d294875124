package io.blackjack.web.launcher;

import java.util.List;
import java.util.stream.LongStream;

/**
 * What was measured while the clients played for a while.
 *
 * @param latencyNanos how long each move took to be answered
 * @param seconds how long they played
 * @param otherAnswers how many hints or polls were answered meanwhile
 */
record LoadSample(long[] latencyNanos, double seconds, int otherAnswers) {
    static LoadSample sum(List<LoadSample> samples) {
        return new LoadSample(
                samples.stream()
                        .flatMapToLong(sample -> LongStream.of(sample.latencyNanos))
                        .toArray(),
                samples.stream().mapToDouble(LoadSample::seconds).sum(),
                samples.stream().mapToInt(LoadSample::otherAnswers).sum());
    }

    double movesPerSecond() {
        return latencyNanos.length / seconds;
    }

    @Override
    public String toString() {
        long[] sorted = LongStream.of(latencyNanos).sorted().toArray();
        return String.format(
                "%,.0f moves a second for %.0f s, median %.1f ms, 99th percentile %.1f ms, %,d other answers",
                movesPerSecond(),
                seconds,
                sorted[sorted.length / 2] / 1e6,
                sorted[sorted.length * 99 / 100] / 1e6,
                otherAnswers);
    }
}
