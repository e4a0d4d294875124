package io.blackjack.analysis.solver;

import io.blackjack.strategy.IndexPlay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds the index plays for one cell of a chart. It collects the values of the hands that the cell decides, and turns
 * them into what each choice adds to a round at each count. Then it picks plays one at a time, each time the one that
 * gains most over those picked so far, until none gains enough.
 *
 * <p>An array by count has one slot for each count; see {@link CountDistribution#slotOf}.
 */
final class IndexCell {
    /** A play that gains less than one bet in ten million rounds is left out. */
    private static final double MIN_GAIN = 1e-7;

    /** Gains that differ by less than this are taken as equal. */
    private static final double ROUNDING_ERROR = 1e-13;

    private static final int CHOICES = CellChoice.ALL.size();

    private final String row;
    private final String column;
    private final CellChoice basic;
    private final List<IndexPlay> candidates;

    /**
     * Holds the sum of each hand's value times its frequency, by tilted shoe and then by choice. Hands are kept apart
     * by the cards that they show, since those change the count.
     */
    private final Map<CountDistribution.SeenCards, double[][]> valuesBySeenCards = new LinkedHashMap<>();

    /**
     * Starts a cell with no hands.
     *
     * @param basic what the chart says
     * @param candidates the plays to try, with the simplest first; their own cells and conditions are ignored
     */
    IndexCell(String row, String column, CellChoice basic, List<IndexPlay> candidates) {
        this.row = row;
        this.column = column;
        this.basic = basic;
        this.candidates = candidates;
    }

    /** Adds the values that one hand has in one tilted shoe. */
    void addHand(CountDistribution.SeenCards seen, int shoe, double frequency, ToDoubleFunction<CellChoice> value) {
        double[][] byShoe =
                valuesBySeenCards.computeIfAbsent(seen, key -> new double[CountDistribution.TILTED_SHOES][CHOICES]);
        for (CellChoice choice : CellChoice.ALL) {
            byShoe[shoe][choice.ordinal()] += frequency * value.applyAsDouble(choice);
        }
    }

    /** Returns the cell's index plays. Where two of them hold at a count, the later one overrides the earlier. */
    List<IndexPlay> plays(ShoeWeights shoeWeights) {
        double[][] values = valuesByCountAndChoice(shoeWeights);
        CellChoice[] choiceByCount = new CellChoice[CountDistribution.COUNT_SLOTS];
        Arrays.fill(choiceByCount, basic);
        List<IndexPlay> plays = new ArrayList<>();
        double gain = Double.MAX_VALUE;
        Optional<IndexPlay> next = bestNextPlay(values, choiceByCount);
        while (next.isPresent()) {
            IndexPlay play = next.get();
            // No play is given a higher gain than the one before it, so that sorting by gain keeps this order.
            gain = Math.min(gain, play.gain().getAsDouble());
            plays.add(play.withGain(gain));
            adopt(play, choiceByCount);
            next = bestNextPlay(values, choiceByCount);
        }
        return plays;
    }

    /** Returns the same plays with what each gains over those before it, where the rounds have other weights. */
    List<IndexPlay> revalued(List<IndexPlay> plays, ShoeWeights shoeWeights) {
        double[][] values = valuesByCountAndChoice(shoeWeights);
        CellChoice[] choiceByCount = new CellChoice[CountDistribution.COUNT_SLOTS];
        Arrays.fill(choiceByCount, basic);
        List<IndexPlay> revalued = new ArrayList<>();
        double gain = Double.MAX_VALUE;
        for (IndexPlay play : plays) {
            double[] gainByCount = gainsByCount(choiceOf(play), values, choiceByCount);
            gain = Math.min(
                    gain, slotsOf(play).mapToDouble(slot -> gainByCount[slot]).sum());
            revalued.add(play.withGain(gain));
            adopt(play, choiceByCount);
        }
        return revalued;
    }

    private void adopt(IndexPlay play, CellChoice[] choiceByCount) {
        CellChoice choice = choiceOf(play);
        slotsOf(play).forEach(slot -> choiceByCount[slot] = choice);
    }

    private static IntStream slotsOf(IndexPlay play) {
        return IntStream.rangeClosed(-CountDistribution.MAX_COUNT, CountDistribution.MAX_COUNT)
                .filter(play::holdsAt)
                .map(CountDistribution::slotOf);
    }

    private double[][] valuesByCountAndChoice(ShoeWeights shoeWeights) {
        double[][] values = new double[CountDistribution.COUNT_SLOTS][CHOICES];
        valuesBySeenCards.forEach((seen, valuesByShoe) -> {
            double[][] weights = shoeWeights.byCountAndShoe(seen);
            for (int slot = 0; slot < values.length; slot++) {
                for (int shoe = 0; shoe < valuesByShoe.length; shoe++) {
                    addWeighted(values[slot], weights[slot][shoe], valuesByShoe[shoe]);
                }
            }
        });
        return values;
    }

    private static void addWeighted(double[] sums, double weight, double[] terms) {
        if (weight != 0) {
            for (int i = 0; i < sums.length; i++) {
                sums[i] += weight * terms[i];
            }
        }
    }

    /** Tries every candidate, both below and from every index, and returns the play that gains most, if any does. */
    private Optional<IndexPlay> bestNextPlay(double[][] values, CellChoice[] choiceByCount) {
        double bestGain = MIN_GAIN;
        String bestCandidate = "";
        String bestCondition = "";
        for (IndexPlay tried : candidates) {
            String candidate = tried.play();
            double[] gainByCount = gainsByCount(choiceOf(tried), values, choiceByCount);
            double gainAtAllCounts = DoubleStream.of(gainByCount).sum();
            double gainBelow = 0;
            for (int index = -CountDistribution.MAX_COUNT + 1; index < CountDistribution.MAX_COUNT; index++) {
                gainBelow += gainByCount[CountDistribution.slotOf(index - 1)];
                double gainFrom = gainAtAllCounts - gainBelow;
                double gain = Math.max(gainBelow, gainFrom);
                // Indices gain alike if the counts between them never come. The one nearest to 0 then reads best.
                boolean tiesNearerZero =
                        gain > bestGain - ROUNDING_ERROR && index <= 0 && candidate.equals(bestCandidate);
                if (gain > bestGain + ROUNDING_ERROR || tiesNearerZero) {
                    bestGain = gain;
                    bestCandidate = candidate;
                    bestCondition = (gainBelow > gainFrom ? "<" : ">=") + index;
                }
            }
        }
        return bestCandidate.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        IndexPlay.of(row, column, bestCondition, bestCandidate).withGain(bestGain));
    }

    /** Returns what a choice gains at each count over the one that is now made there. */
    private static double[] gainsByCount(CellChoice choice, double[][] values, CellChoice[] choiceByCount) {
        double[] gains = new double[values.length];
        Arrays.setAll(gains, slot -> values[slot][choice.ordinal()] - values[slot][choiceByCount[slot].ordinal()]);
        return gains;
    }

    private CellChoice choiceOf(IndexPlay play) {
        return CellChoice.parse(play.replacing(basic.notation()));
    }
}
