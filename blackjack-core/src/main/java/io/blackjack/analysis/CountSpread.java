package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.NormalDistribution;
import io.blackjack.rules.Rules;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How likely each count is at a decision, over the depths of a shoe, and what the unseen cards are then like.
 *
 * <p>On average, the unseen cards at a count are the full shoe tilted by the tags until it has their mean tag. So a
 * value is worked out exactly for a few tilted shoes, and read off between them. The tags of the cards dealt in earlier
 * rounds add up to a sum that is close to normal.
 */
final class CountSpread {
    /** Counts are held from minus this to this. An index lies within. */
    static final int FURTHEST = 100;

    static final int COUNTS = 2 * FURTHEST + 1;

    /** In standard deviations of a tag. For Hi-Lo they are true counts of about 3, 6, 11 and 18 either way. */
    private static final double[] TILTS = {-0.42, -0.24, -0.13, -0.06, 0, 0.06, 0.13, 0.24, 0.42};

    static final int SHOES = TILTS.length;

    private static final double CARDS_A_ROUND = 5.4;
    private static final int MOST_DEPTHS = 24;
    private static final int DEVIATIONS = 5;

    final List<Pool> tilted;

    private final Pool full;
    private final double[] tags;
    private final OptionalInt runningFrom;
    private final int size;
    private final int deckSize;
    private final int cut;

    /** That of one card's tag. */
    private final double deviation;

    /** What the sums of a number of tags differ by, at the least. */
    private final double step;

    /** The cards seen in a round when a decision is made, the up card too: how many, and the sum of their tags. */
    record Seen(int cards, double tags) {}

    CountSpread(Rules rules, List<BigDecimal> given, OptionalInt runningFrom) {
        tags = given.stream().mapToDouble(BigDecimal::doubleValue).toArray();
        if (tags.length != CardKinds.COUNT
                || DoubleStream.of(tags).anyMatch(tag -> Math.abs(tag) >= 100 || 2 * tag % 1 != 0)) {
            throw new BlackjackException(INVALID, "A count has ten tags, each a whole number or a half below 100.");
        }
        this.runningFrom = runningFrom;
        full = new Pool(rules.shoe().byRank());
        size = full.left(0);
        deckSize = size / rules.decks();
        cut = Dealer.cutCardDepth(rules);
        step = DoubleStream.of(tags)
                        .mapToObj(tag -> BigInteger.valueOf(Math.round(2 * (tag - tags[0]))))
                        .reduce(BigInteger.ZERO, BigInteger::gcd)
                        .doubleValue()
                / 2;
        deviation = Math.sqrt(full.mean(kind -> Math.pow(tags[kind] - meanTag(full), 2)));
        if (deviation < 1e-9) {
            throw new BlackjackException(
                    INVALID, "Every card of the shoe has the same tag, so the count tells nothing. Try hi-lo.");
        }
        tilted = ImmutableList.generate(SHOES, at -> full.tilted(tags, TILTS[at] / deviation));
    }

    Seen seen(long drawn) {
        return new Seen(
                Pool.size(drawn),
                IntStream.range(0, CardKinds.COUNT)
                        .mapToDouble(kind -> tags[kind] * Pool.count(drawn, kind))
                        .sum());
    }

    /** By count and tilted shoe: the chance of that count, shared out among the shoes that it lies between. */
    double[][] shares(Seen seen) {
        double[] meanTags =
                tilted.stream().mapToDouble(pool -> meanTagWithout(pool, seen)).toArray();
        double[][] shares = new double[COUNTS][SHOES];
        int rest = size - seen.cards;
        double mean = meanTagWithout(full, seen);
        int rounds = (int) Math.max(1, Math.ceil(cut / CARDS_A_ROUND));
        int depths = Math.min(rounds, MOST_DEPTHS);
        for (int sample = 0; sample < depths; sample++) {
            int depth = (int) Math.min(CARDS_A_ROUND * ((sample + 0.5) * rounds / depths - 0.5), rest - 1);
            double spread = Math.max(deviation * Math.sqrt(depth * (rest - depth) / (rest - 1.0)), step / 100);
            double below = 0;
            double lowest = depth * mean - DEVIATIONS * spread;
            double first = depth * tags[0] + step * Math.floor((lowest - depth * tags[0]) / step);
            for (double earlier = first; below < 1 - 1e-6; earlier += step) {
                double upTo = Math.exp(NormalDistribution.logBelow((earlier + step / 2 - depth * mean) / spread));
                double[] atCount = shares[count(seen.tags + earlier, rest - depth) + FURTHEST];
                shareOut((upTo - below) / depths, (rest * mean - earlier) / (rest - depth), meanTags, atCount);
                below = upTo;
            }
        }
        return shares;
    }

    private int count(double seenTags, int unseen) {
        double count = runningFrom.isPresent() ? runningFrom.getAsInt() + seenTags : seenTags * deckSize / unseen;
        return (int) Math.max(-FURTHEST, Math.min(Math.floor(count), FURTHEST));
    }

    /** Beyond the outermost shoes, it goes on in a straight line. */
    private static void shareOut(double chance, double meanTag, double[] meanTags, double[] shares) {
        int upper = 1;
        while (upper < meanTags.length - 1 && meanTags[upper] < meanTag) {
            upper++;
        }
        double part = (meanTag - meanTags[upper - 1]) / (meanTags[upper] - meanTags[upper - 1]);
        shares[upper] += chance * part;
        shares[upper - 1] += chance * (1 - part);
    }

    private double meanTagWithout(Pool pool, Seen seen) {
        return (size * meanTag(pool) - seen.tags) / (size - seen.cards);
    }

    private double meanTag(Pool pool) {
        return pool.mean(kind -> tags[kind]);
    }
}
