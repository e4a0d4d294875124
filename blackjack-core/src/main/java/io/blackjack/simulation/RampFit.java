package io.blackjack.simulation;

import io.blackjack.simulation.run.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the ramp with the highest SCORE on the rounds of a tally.
 *
 * <p>Without limits, the best bet at a count is proportional to its <i>weight</i>: the mean profit of a unit bet there,
 * divided by the mean square of that profit. With limits, it is the whole bet within the spread that is nearest to the
 * weight times some scale. So the fit has three steps:
 *
 * <ol>
 *   <li>Rare counts are pooled with their neighbours, or their noise would be fitted.
 *   <li>Neighbours are pooled wherever the weight would fall as the count rises.
 *   <li>The scales are tried in small steps, and the best ramp is kept.
 * </ol>
 */
final class RampFit {
    /** A count with a smaller share of the rounds is rare. */
    private static final double RARE_SHARE = 0.005;

    /** The first scale bets this at the highest count, which just rounds to one unit. */
    private static final double FIRST_TOP_BET = 0.5;

    /** The last scale would bet so many times the spread's highest bet there. */
    private static final int LAST_TOP_BET_MULTIPLE = 1000;

    private static final double SCALE_STEP = 1.005;

    /** A later ramp must be better by this factor, so that rounding errors do not choose between equal ramps. */
    private static final double CLEARLY_BETTER = 1 + 1e-12;

    /** The pools, from the lowest counts to the highest. */
    private final List<Pool> pools;

    /** The rounds from one count up to the next pool's, with the sums of their profits and squared profits. */
    private record Pool(int lowestCount, double rounds, double profit, double squares) {
        Pool plus(Pool higher) {
            return new Pool(lowestCount, rounds + higher.rounds, profit + higher.profit, squares + higher.squares);
        }

        double weight() {
            return squares == 0 ? 0 : profit / squares;
        }

        int bet(double scale, int least, int most) {
            return (int) Math.max(least, Math.min(Math.round(scale * weight()), most));
        }
    }

    RampFit(Tally tally) {
        pools = poolFallingWeights(poolRareCounts(onePoolForEachCount(tally)));
    }

    /** Returns the best ramp within a spread, or nothing if no ramp makes a profit. */
    Optional<Ramp> best(int least, int most) {
        double topWeight = pools.isEmpty() ? 0 : last(pools).weight();
        if (topWeight <= 0) {
            return Optional.empty();
        }
        Optional<Ramp> best = Optional.empty();
        double bestMerit = 0;
        double lastScale = LAST_TOP_BET_MULTIPLE * most / topWeight;
        for (double scale = FIRST_TOP_BET / topWeight; scale < lastScale; scale *= SCALE_STEP) {
            double merit = merit(scale, least, most);
            if (merit > bestMerit * CLEARLY_BETTER) {
                bestMerit = merit;
                best = Optional.of(ramp(scale, least, most));
            }
        }
        return best;
    }

    /** Returns a figure that rises and falls with the SCORE of the bets at a scale, or 0 if they make no profit. */
    private double merit(double scale, int least, int most) {
        double profit = 0;
        double squares = 0;
        for (Pool pool : pools) {
            int bet = pool.bet(scale, least, most);
            profit += bet * pool.profit;
            squares += bet * pool.squares * bet;
        }
        return profit > 0 ? profit * profit / squares : 0;
    }

    private Ramp ramp(double scale, int least, int most) {
        NavigableMap<Integer, Integer> steps = new TreeMap<>();
        for (Pool pool : pools) {
            int bet = pool.bet(scale, least, most);
            if (steps.isEmpty()) {
                steps.put(-Ramp.MAX_COUNT, bet);
            } else if (steps.lastEntry().getValue() != bet) {
                steps.put(Math.min(pool.lowestCount, Ramp.MAX_COUNT), bet);
            }
        }
        if (steps.size() > 1) {
            // A first step that only repeats the default need not be written.
            steps.remove(-Ramp.MAX_COUNT, Ramp.DEFAULT_BET);
        }
        return new Ramp(steps);
    }

    private static List<Pool> onePoolForEachCount(Tally tally) {
        SortedMap<Integer, Pool> byCount = new TreeMap<>();
        tally.inOrder().forEach((cell, times) -> {
            double profit = cell.result().perBet().toDouble();
            double rounds = (double) times;
            Pool pool = new Pool(cell.count(), rounds, profit * rounds, profit * profit * rounds);
            byCount.merge(cell.count(), pool, Pool::plus);
        });
        return new ArrayList<>(byCount.values());
    }

    /** Joins a count to the pool below it if that pool is still rare, or if all counts from this one up are. */
    private static List<Pool> poolRareCounts(List<Pool> counts) {
        double allRounds = counts.stream().mapToDouble(Pool::rounds).sum();
        double roundsFromHereUp = allRounds;
        List<Pool> pooled = new ArrayList<>();
        for (Pool count : counts) {
            boolean joins =
                    !pooled.isEmpty() && Math.min(roundsFromHereUp, last(pooled).rounds) < RARE_SHARE * allRounds;
            pooled.add(joins ? removeLast(pooled).plus(count) : count);
            roundsFromHereUp -= count.rounds;
        }
        return pooled;
    }

    /** Joins neighbours until each pool has a greater weight than the one below it. */
    private static List<Pool> poolFallingWeights(List<Pool> pools) {
        List<Pool> rising = new ArrayList<>();
        for (Pool pool : pools) {
            Pool joined = pool;
            while (!rising.isEmpty() && last(rising).weight() >= joined.weight()) {
                joined = removeLast(rising).plus(joined);
            }
            rising.add(joined);
        }
        return rising;
    }

    private static Pool last(List<Pool> pools) {
        return pools.get(pools.size() - 1);
    }

    private static Pool removeLast(List<Pool> pools) {
        return pools.remove(pools.size() - 1);
    }
}
