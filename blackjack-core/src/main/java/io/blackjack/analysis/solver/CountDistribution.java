package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Counting;
import io.blackjack.engine.Dealer;
import io.blackjack.internal.Lists;
import io.blackjack.internal.NormalDistribution;
import io.blackjack.rules.Rules;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How likely each count is at a decision, over all depths of the shoe, and what the unseen cards are then like. A
 * counting system gives each kind of card a number, its <i>tag</i>, and the count comes from the sum of the tags seen.
 *
 * <p>The count tells the mean tag of the unseen cards. On average, those cards are like the full shoe {@linkplain
 * ShoeComposition#tilted tilted} until it has that mean tag. So values are worked out exactly in a few tilted shoes,
 * and interpolated between them. The sum of the tags dealt in earlier rounds is taken to be normally distributed.
 */
public final class CountDistribution {
    /** A count further from 0 than this is treated as this. Every index is nearer to 0. */
    static final int MAX_COUNT = 100;

    static final int COUNT_SLOTS = 2 * MAX_COUNT + 1;

    /**
     * The tilts are per standard deviation of a tag. For Hi-Lo they give true counts of about 3, 6, 11 and 18, on
     * either side of 0.
     */
    private static final double[] TILTS = {-0.42, -0.24, -0.13, -0.06, 0, 0.06, 0.13, 0.24, 0.42};

    static final int TILTED_SHOES = TILTS.length;

    /** This is the index of the middle one, which is the full shoe itself. */
    static final int UNTILTED_SHOE = TILTED_SHOES / 2;

    private static final int TAG_LIMIT = 100;

    /** Tags with a smaller standard deviation are all the same, but for rounding. */
    private static final double MIN_TAG_DEVIATION = 1e-9;

    /** One player and the dealer use about this many cards in a round. */
    private static final double CARDS_PER_ROUND = 5.4;

    private static final int MAX_SAMPLED_DEPTHS = 24;

    /** The sums of tags are walked from this many standard deviations below their mean. */
    private static final int DEVIATIONS_BELOW_MEAN = 5;

    /** The walk ends when the higher sums have no more than this chance between them. */
    private static final double NEGLIGIBLE_CHANCE = 1e-6;

    private final double[] tags;

    /** This is the running count of a fresh shoe, or empty if the counter goes by the true count. */
    private final OptionalInt initialRunningCount;

    private final ShoeComposition fullShoe;
    private final List<ShoeComposition> tiltedShoes;
    private final int shoeSize;
    private final int deckSize;
    private final int cutCardDepth;

    /** This is the standard deviation of one card's tag. */
    private final double tagDeviation;

    /** Any two sums of equally many tags differ by a multiple of this. */
    private final double tagStep;

    /** The cards of the current round that a player has seen at a decision, the up card among them. */
    record SeenCards(int size, double tagSum) {}

    /**
     * Checks the tags and prepares the tilted shoes.
     *
     * @param tagsByKind the tags of the ace, the 2 to the 9, and the ten
     * @param initialRunningCount the count of a fresh shoe, to go by the running count; empty for the true count
     */
    public CountDistribution(Rules rules, List<BigDecimal> tagsByKind, OptionalInt initialRunningCount) {
        Counting.requireAnalysable(rules);
        tags = tagsByKind.stream().mapToDouble(BigDecimal::doubleValue).toArray();
        if (tags.length != Counting.TAGS || !DoubleStream.of(tags).allMatch(CountDistribution::isValidTag)) {
            throw new BlackjackException(INVALID, "A count has ten tags, each a whole number or a half below 100.");
        }
        this.initialRunningCount = initialRunningCount;
        fullShoe = new ShoeComposition(rules, CardKinds.STANDARD, rules.shoe());
        shoeSize = fullShoe.remaining(PackedCards.NONE);
        deckSize = shoeSize / rules.decks();
        cutCardDepth = Dealer.cutCardDepth(rules);
        tagStep = greatestCommonStep(tags);
        double meanTag = meanTag(fullShoe);
        tagDeviation = Math.sqrt(fullShoe.mean(kind -> Math.pow(tags[kind] - meanTag, 2)));
        if (tagDeviation < MIN_TAG_DEVIATION) {
            throw new BlackjackException(
                    INVALID, "Every card of the shoe has the same tag, so the count tells nothing. Try hi-lo.");
        }
        tiltedShoes = Lists.generate(TILTED_SHOES, shoe -> fullShoe.tilted(tags, TILTS[shoe] / tagDeviation));
    }

    /** Returns the index of a count in an array of {@link #COUNT_SLOTS} elements. */
    static int slotOf(int count) {
        return count + MAX_COUNT;
    }

    /** Returns one of the tilted shoes, which are in the order of their mean tags. */
    ShoeComposition tiltedShoe(int index) {
        return tiltedShoes.get(index);
    }

    SeenCards seen(long cards) {
        double tagSum = IntStream.range(0, Counting.TAGS)
                .mapToDouble(kind -> tags[kind] * PackedCards.count(cards, kind))
                .sum();
        return new SeenCards(PackedCards.size(cards), tagSum);
    }

    /**
     * Returns weights by {@linkplain #slotOf count} and then by tilted shoe, for a decision with these cards on the
     * table. The weights of one count add up to the chance of that count, and are shared among the tilted shoes that
     * the unseen cards then lie between. Each is then multiplied by what was bet at the count before the round.
     */
    double[][] shoeWeightsByCount(SeenCards seen, IntUnaryOperator betByCount) {
        double[] meanTagByShoe = tiltedShoes.stream()
                .mapToDouble(shoe -> meanTagWithout(shoe, seen))
                .toArray();
        double[][] weights = new double[COUNT_SLOTS][TILTED_SHOES];
        int roundsPerShoe = (int) Math.max(1, Math.ceil(cutCardDepth / CARDS_PER_ROUND));
        int samples = Math.min(roundsPerShoe, MAX_SAMPLED_DEPTHS);
        for (int sample = 0; sample < samples; sample++) {
            // Each sample stands for an equal run of the shoe's rounds, and is taken in the middle of that run.
            double earlierRounds = (sample + 0.5) * roundsPerShoe / samples - 0.5;
            int depth = (int) Math.min(CARDS_PER_ROUND * earlierRounds, shoeSize - seen.size() - 1);
            addWeightsAtDepth(weights, seen, depth, samples, meanTagByShoe, betByCount);
        }
        return weights;
    }

    /** Adds one sample's share of the weights, by walking over the sums that the tags of so many earlier cards have. */
    private void addWeightsAtDepth(
            double[][] weights,
            SeenCards seen,
            int depth,
            int samples,
            double[] meanTagByShoe,
            IntUnaryOperator betByCount) {
        int offTable = shoeSize - seen.size();
        int unseen = offTable - depth;
        double meanTag = meanTagWithout(fullShoe, seen);
        double meanSum = depth * meanTag;
        // The cards are drawn without replacement. The floor avoids dividing by 0 in a shoe's first round.
        double sumDeviation = Math.max(tagDeviation * Math.sqrt(depth * unseen / (offTable - 1.0)), tagStep / 100);
        // Every possible sum is a whole number of steps from any other, such as that of nothing but aces.
        double sumOfAces = depth * tags[Counting.ACE];
        double lowerBound = meanSum - DEVIATIONS_BELOW_MEAN * sumDeviation;
        double lowestSum = sumOfAces + tagStep * Math.floor((lowerBound - sumOfAces) / tagStep);
        double chanceBelow = 0;
        for (double sum = lowestSum; chanceBelow < 1 - NEGLIGIBLE_CHANCE; sum += tagStep) {
            double chanceUpTo = Math.exp(NormalDistribution.logBelow((sum + tagStep / 2 - meanSum) / sumDeviation));
            double unseenMeanTag = (offTable * meanTag - sum) / unseen;
            double[] weightByShoe = weights[slotOf(count(seen.tagSum() + sum, unseen))];
            int bet = betByCount.applyAsInt(count(sum, shoeSize - depth));
            interpolate(weightByShoe, bet * (chanceUpTo - chanceBelow) / samples, unseenMeanTag, meanTagByShoe);
            chanceBelow = chanceUpTo;
        }
    }

    /** Returns the count that a player goes by, rounded down. */
    private int count(double seenTagSum, int unseen) {
        double count = initialRunningCount.isPresent()
                ? initialRunningCount.getAsInt() + seenTagSum
                : seenTagSum * deckSize / unseen;
        return (int) Math.max(-MAX_COUNT, Math.min(Math.floor(count), MAX_COUNT));
    }

    /** Shares a chance between the two shoes on either side of a mean tag. Beyond the outermost, it extrapolates. */
    private static void interpolate(double[] weightByShoe, double chance, double meanTag, double[] meanTagByShoe) {
        int upper = 1;
        while (upper < meanTagByShoe.length - 1 && meanTagByShoe[upper] < meanTag) {
            upper++;
        }
        int lower = upper - 1;
        double upperShare = (meanTag - meanTagByShoe[lower]) / (meanTagByShoe[upper] - meanTagByShoe[lower]);
        weightByShoe[upper] += chance * upperShare;
        weightByShoe[lower] += chance * (1 - upperShare);
    }

    private double meanTagWithout(ShoeComposition shoe, SeenCards seen) {
        return (shoeSize * meanTag(shoe) - seen.tagSum()) / (shoeSize - seen.size());
    }

    private double meanTag(ShoeComposition shoe) {
        return shoe.mean(kind -> tags[kind]);
    }

    private static boolean isValidTag(double tag) {
        boolean isWholeOrHalf = (2 * tag) % 1 == 0;
        return isWholeOrHalf && Math.abs(tag) < TAG_LIMIT;
    }

    /** Returns the greatest common divisor of the differences between the tags. It works in halves, which are whole. */
    private static double greatestCommonStep(double[] tags) {
        BigInteger halves = DoubleStream.of(tags)
                .mapToObj(tag -> BigInteger.valueOf(Math.round(2 * (tag - tags[0]))))
                .reduce(BigInteger.ZERO, BigInteger::gcd);
        return halves.doubleValue() / 2;
    }
}
