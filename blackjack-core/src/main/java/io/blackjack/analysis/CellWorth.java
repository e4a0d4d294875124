package io.blackjack.analysis;

import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** What each way to fill in one cell of a chart adds to a round at each count, and the index plays that follow. */
final class CellWorth {
    /** The cells that are valued, and the two answers to insurance. */
    static final List<String> CELLS = List.of("H S Dh Ds Rh Rs P Rp insure decline".split(" ", -1));

    /** A play that adds less to a round gains a unit in ten million rounds, and is left out. */
    private static final double LEAST_GAIN = 1e-7;

    private static final double NOISE = 1e-13;

    private final String row;
    private final String column;
    private final String basic;

    /** The plays to try, the simplest first. */
    private final List<String> plays;

    /** By tilted shoe and cell: the hands' values, each times how often it comes. */
    private final Map<CountSpread.Seen, double[][]> bySeen = new LinkedHashMap<>();

    CellWorth(String row, String column, String basic, String plays) {
        this.row = row;
        this.column = column;
        this.basic = basic;
        this.plays = List.of(plays.split(" ", -1));
    }

    void add(CountSpread.Seen seen, int shoe, double weight, ToDoubleFunction<String> valueOfCell) {
        double[] values = bySeen.computeIfAbsent(seen, key -> new double[CountSpread.SHOES][CELLS.size()])[shoe];
        for (int cell = 0; cell < values.length; cell++) {
            values[cell] += weight * valueOfCell.applyAsDouble(CELLS.get(cell));
        }
    }

    /** Each line is the one that adds most to those before it, since it overrides them. */
    List<IndexPlay> lines(Function<CountSpread.Seen, double[][]> shares) {
        double[][] worth = byCount(shares);
        int[] played = new int[CountSpread.COUNTS];
        Arrays.fill(played, CELLS.indexOf(basic));
        List<IndexPlay> lines = new ArrayList<>();
        double most = Double.MAX_VALUE;
        for (Optional<IndexPlay> next = best(worth, played); next.isPresent(); next = best(worth, played)) {
            IndexPlay line = next.get();
            // Sorting by gain must keep this order.
            most = Math.min(most, line.gain().getAsDouble());
            lines.add(line.withGain(most));
            int cell = CELLS.indexOf(line.replacing(basic));
            Arrays.setAll(played, at -> line.holdsAt(at - CountSpread.FURTHEST) ? cell : played[at]);
        }
        return lines;
    }

    private double[][] byCount(Function<CountSpread.Seen, double[][]> shares) {
        double[][] worth = new double[CountSpread.COUNTS][CELLS.size()];
        bySeen.forEach((seen, values) -> {
            double[][] byCount = shares.apply(seen);
            for (int at = 0; at < worth.length; at++) {
                for (int shoe = 0; shoe < values.length; shoe++) {
                    for (int cell = 0; byCount[at][shoe] != 0 && cell < CELLS.size(); cell++) {
                        worth[at][cell] += byCount[at][shoe] * values[shoe][cell];
                    }
                }
            }
        });
        return worth;
    }

    private Optional<IndexPlay> best(double[][] worth, int[] played) {
        double most = LEAST_GAIN;
        String bestPlay = "";
        String when = "";
        for (String play : plays) {
            int cell = CELLS.indexOf(IndexPlay.of(row, column, ">=0", play).replacing(basic));
            double everywhere = IntStream.range(0, worth.length)
                    .mapToDouble(at -> worth[at][cell] - worth[at][played[at]])
                    .sum();
            double below = 0;
            for (int index = 1 - CountSpread.FURTHEST; index < CountSpread.FURTHEST; index++) {
                int under = index - 1 + CountSpread.FURTHEST;
                below += worth[under][cell] - worth[under][played[under]];
                double gain = Math.max(below, everywhere - below);
                // Of counts that gain alike, because those between them never come, the nearest to 0 reads best.
                if (gain > most + NOISE || (gain > most - NOISE && index <= 0 && play.equals(bestPlay))) {
                    most = gain;
                    when = (below > everywhere - below ? "<" : ">=") + index;
                    bestPlay = play;
                }
            }
        }
        return when.isEmpty()
                ? Optional.empty()
                : Optional.of(IndexPlay.of(row, column, when, bestPlay).withGain(most));
    }
}
