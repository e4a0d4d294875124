package io.blackjack.simulation;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Finds the ramp with the highest SCORE. For some scale, that ramp has at each count the whole bet in the spread that
 * is nearest to the scale times mean over mean square, once neighbours whose bets would fall are pooled. So the scales
 * are tried in turn.
 */
final class RampFit {
    /** A count with a smaller share of the rounds is pooled with its neighbours, or its noise would be fitted. */
    private static final double RARE = 0.005;

    private static final double SCALE_STEP = 1.005;

    private final List<Pool> pools = new ArrayList<>();

    /** The rounds from one count up to the next pool's, with the sums of their nets and of the squares. */
    private record Pool(int from, double rounds, double won, double squares) {
        Pool plus(Pool higher) {
            return new Pool(from, rounds + higher.rounds, won + higher.won, squares + higher.squares);
        }

        double merit() {
            return squares == 0 ? 0 : won / squares;
        }
    }

    RampFit(Tally tally) {
        SortedMap<Integer, Pool> byCount = new TreeMap<>();
        tally.inOrder().forEach((cell, times) -> {
            double net = cell.net().perBet().toDouble();
            double many = (double) times;
            byCount.merge(cell.count(), new Pool(cell.count(), many, net * many, net * net * many), Pool::plus);
        });
        double rounds = byCount.values().stream().mapToDouble(Pool::rounds).sum();
        double left = rounds;
        for (Pool pool : byCount.values()) {
            pools.add(pool);
            if (pools.size() > 1 && Math.min(left, fromTop(1).rounds) < RARE * rounds) {
                poolTheTopTwo();
            }
            left -= pool.rounds;
        }
        List<Pool> common = new ArrayList<>(pools);
        pools.clear();
        for (Pool pool : common) {
            pools.add(pool);
            while (pools.size() > 1 && fromTop(1).merit() >= fromTop(0).merit()) {
                poolTheTopTwo();
            }
        }
    }

    /** Empty if no ramp makes a profit. */
    Optional<Ramp> best(int least, int most) {
        Optional<Ramp> best = Optional.empty();
        double highest = 0;
        double top = pools.isEmpty() ? 0 : fromTop(0).merit();
        for (double scale = 0.5 / top; top > 0 && scale < 1000 * most / top; scale *= SCALE_STEP) {
            NavigableMap<Integer, Integer> steps = new TreeMap<>();
            double won = 0;
            double squares = 0;
            for (Pool pool : pools) {
                int bet = (int) Math.max(least, Math.min(Math.round(scale * pool.merit()), most));
                won += bet * pool.won;
                squares += bet * pool.squares * bet;
                if (steps.isEmpty() || steps.lastEntry().getValue() != bet) {
                    steps.put(steps.isEmpty() ? -Ramp.FURTHEST : Math.min(pool.from, Ramp.FURTHEST), bet);
                }
            }
            // This rises and falls with SCORE.
            double merit = won * won / squares;
            if (won > 0 && merit > highest * (1 + 1e-12)) {
                highest = merit;
                if (steps.size() > 1) {
                    steps.remove(-Ramp.FURTHEST, 1);
                }
                best = Optional.of(new Ramp(steps));
            }
        }
        return best;
    }

    private Pool fromTop(int depth) {
        return pools.get(pools.size() - 1 - depth);
    }

    private void poolTheTopTwo() {
        Pool higher = pools.remove(pools.size() - 1);
        pools.set(pools.size() - 1, fromTop(0).plus(higher));
    }
}
