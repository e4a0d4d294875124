package io.blackjack.analysis.solver;

import io.blackjack.internal.Lists;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.IndexPlay.Choice;
import io.blackjack.strategy.IndexPlay.Condition;
import io.blackjack.strategy.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds the index plays for one cell of a chart, or for insurance. It collects the values of the hands that the cell
 * decides, and turns them into what each answer adds to a round at each count. Then it picks plays one at a time, each
 * time the one that gains most over those picked so far, until none gains enough.
 *
 * <p>An array by count has one slot for each count; see {@link CountDistribution#slotOf}.
 *
 * @param <A> what can be answered: a chart's cell, or whether to insure
 */
final class IndexCell<A> {
    /** A play that gains less than one bet in ten million rounds is left out. */
    private static final double MIN_GAIN = 1e-7;

    /** Gains that differ by less than this are taken as equal. */
    private static final double ROUNDING_ERROR = 1e-13;

    private final List<A> answers;
    private final List<Choice> candidates;
    private final Function<List<Choice>, A> answerUnder;
    private final BiFunction<Condition, Choice, IndexPlay> playOf;

    /**
     * Holds the sum of each hand's value times its frequency, by tilted shoe and then by answer. Hands are kept apart
     * by the cards that they show, since those change the count.
     */
    private final Map<CountDistribution.SeenCards, double[][]> valuesBySeenCards = new LinkedHashMap<>();

    private IndexCell(
            List<A> answers,
            List<Choice> candidates,
            Function<List<Choice>, A> answerUnder,
            BiFunction<Condition, Choice, IndexPlay> playOf) {
        this.answers = answers;
        this.candidates = candidates;
        this.answerUnder = answerUnder;
        this.playOf = playOf;
    }

    /**
     * Starts a chart's cell with no hands.
     *
     * @param basic what the chart says
     * @param candidates the choices to try, with the simplest first
     */
    static IndexCell<Cell> of(Row row, Column column, Cell basic, List<Choice> candidates) {
        return new IndexCell<>(
                List.of(Cell.values()),
                candidates,
                holding -> IndexPlay.cellUnder(row, basic, holding).get(),
                (condition, choice) -> IndexPlay.of(row, column, condition, choice));
    }

    static IndexCell<Boolean> ofInsurance() {
        return new IndexCell<>(
                List.of(false, true),
                List.of(Choice.INSURE),
                holding -> !holding.isEmpty(),
                (condition, insure) -> IndexPlay.insurance(condition));
    }

    /** Adds the values that one hand has in one tilted shoe. */
    void addHand(CountDistribution.SeenCards seen, int shoe, double frequency, ToDoubleFunction<A> value) {
        double[][] byShoe = valuesBySeenCards.computeIfAbsent(
                seen, key -> new double[CountDistribution.TILTED_SHOES][answers.size()]);
        for (int answer = 0; answer < answers.size(); answer++) {
            byShoe[shoe][answer] += frequency * value.applyAsDouble(answers.get(answer));
        }
    }

    /** Returns the cell's index plays, in the order in which they are to be applied. */
    List<IndexPlay> plays(ShoeWeights shoeWeights) {
        double[][] values = valuesByCountAndAnswer(shoeWeights);
        List<IndexPlay> plays = new ArrayList<>();
        double gain = Double.MAX_VALUE;
        for (Optional<IndexPlay> next = bestNextPlay(values, plays);
                next.isPresent();
                next = bestNextPlay(values, plays)) {
            // No play is given a higher gain than the one before it, so that sorting by gain keeps this order.
            gain = Math.min(gain, next.get().gain().getAsDouble());
            plays.add(next.get().withGain(gain));
        }
        return plays;
    }

    /** Returns the same plays with what each gains over those before it, where the rounds have other weights. */
    List<IndexPlay> revalued(List<IndexPlay> plays, ShoeWeights shoeWeights) {
        double[][] values = valuesByCountAndAnswer(shoeWeights);
        List<IndexPlay> revalued = new ArrayList<>();
        double gain = Double.MAX_VALUE;
        for (IndexPlay play : plays) {
            double[] gainByCount = gainsByCount(play.choice(), values, revalued);
            gain = Math.min(
                    gain,
                    IntStream.rangeClosed(-CountDistribution.MAX_COUNT, CountDistribution.MAX_COUNT)
                            .filter(play::holdsAt)
                            .mapToDouble(count -> gainByCount[CountDistribution.slotOf(count)])
                            .sum());
            revalued.add(play.withGain(gain));
        }
        return revalued;
    }

    private double[][] valuesByCountAndAnswer(ShoeWeights shoeWeights) {
        double[][] values = new double[CountDistribution.COUNT_SLOTS][answers.size()];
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
    private Optional<IndexPlay> bestNextPlay(double[][] values, List<IndexPlay> earlier) {
        double bestGain = MIN_GAIN;
        IndexPlay best = null;
        for (Choice candidate : candidates) {
            double[] gainByCount = gainsByCount(candidate, values, earlier);
            double gainAtAllCounts = DoubleStream.of(gainByCount).sum();
            double gainBelow = 0;
            for (int index = -CountDistribution.MAX_COUNT + 1; index < CountDistribution.MAX_COUNT; index++) {
                gainBelow += gainByCount[CountDistribution.slotOf(index - 1)];
                double gainFrom = gainAtAllCounts - gainBelow;
                double gain = Math.max(gainBelow, gainFrom);
                // Indices gain alike if the counts between them never come. The one nearest to 0 then reads best.
                boolean tiesNearerZero =
                        gain > bestGain - ROUNDING_ERROR && index <= 0 && best != null && best.choice() == candidate;
                if (gain > bestGain + ROUNDING_ERROR || tiesNearerZero) {
                    bestGain = gain;
                    best = playOf.apply(new Condition(gainFrom >= gainBelow, index), candidate)
                            .withGain(gain);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Returns what a choice gains at each count if it follows some earlier plays. */
    private double[] gainsByCount(Choice choice, double[][] values, List<IndexPlay> earlier) {
        double[] gains = new double[values.length];
        int without = 0;
        int with = 0;
        for (int count = -CountDistribution.MAX_COUNT; count <= CountDistribution.MAX_COUNT; count++) {
            if (count == -CountDistribution.MAX_COUNT || anyChangesAt(earlier, count)) {
                List<Choice> holding = holdingAt(earlier, count);
                without = answers.indexOf(answerUnder.apply(holding));
                with = answers.indexOf(answerUnder.apply(Lists.plus(holding, choice)));
            }
            int slot = CountDistribution.slotOf(count);
            gains[slot] = values[slot][with] - values[slot][without];
        }
        return gains;
    }

    private static boolean anyChangesAt(List<IndexPlay> plays, int count) {
        for (IndexPlay play : plays) {
            if (play.index() == count) {
                return true;
            }
        }
        return false;
    }

    private static List<Choice> holdingAt(List<IndexPlay> plays, int count) {
        return plays.stream()
                .filter(play -> play.holdsAt(count))
                .map(IndexPlay::choice)
                .collect(Lists.toList());
    }
}
