package io.blackjack.analysis.solver;

import io.blackjack.internal.Lazy;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Works out basic strategy against one up card. Each total takes the action that does best over all the hands that make
 * it, weighted by their {@link HandFrequencies}.
 *
 * <p>The cards after a hit are played by this same column, which is therefore a {@link Policy} too. Its rows are
 * decided on demand: to decide hard 12 it values a hit, which asks for the decisions on hard 13 and above. Where a
 * total can fall, a row may come up again while it is being decided, and there best play stands in for it.
 *
 * <p>The rows for free hands come from a second column, which values every hand as if nothing had been paid for it.
 */
final class ChartColumn implements Policy {
    /** A total that no hand of the shoe can make hits below this, as a dealer would. */
    private static final int DEFAULT_STANDING_TOTAL = 17;

    private final UpCardAnalysis analysis;
    private final ChartShape shape;
    private final boolean free;
    private final BestPlay bestPlay;
    private final HandFrequencies frequencies;
    private final PolicyEvaluator playedByThisColumn;
    private final Map<HandComposition, Double> suitGains = new HashMap<>();
    private final Set<Score> beingDecided = new HashSet<>();
    private final Map<Score, Boolean> hitsByScore = new HashMap<>();
    private final Map<Score, Boolean> doublesByScore = new HashMap<>();
    private final Map<Integer, Boolean> rescuesByTotal = new HashMap<>();

    private ChartColumn(UpCardAnalysis analysis, ChartShape shape, boolean free) {
        this.shape = shape;
        this.analysis = analysis;
        this.free = free;
        bestPlay = free ? analysis.bestPlay.forFreeHand() : analysis.bestPlay;
        frequencies = free ? HandFrequencies.ofFreeHands(analysis) : HandFrequencies.ofUnsplitHands(analysis);
        playedByThisColumn = PolicyEvaluator.unsplit(analysis.values, this, free);
        analysis.startingHands.forEach(start -> suitGains.put(start.hand, start.meanSuitGain(free)));
    }

    /** Returns the column's cell in each row of a chart. */
    static Map<Row, Cell> cellsByRow(UpCardAnalysis analysis, ChartShape shape) {
        ChartColumn paid = new ChartColumn(analysis, shape, false);
        Lazy<ChartColumn> free = new Lazy<>(paid::forFreeHand);
        Map<Row, Cell> cells = new HashMap<>();
        for (Row row : shape.rows()) {
            cells.put(
                    row,
                    switch (row.kind()) {
                        case HARD, SOFT -> paid.totalCell(row.score());
                        case PAIR -> paid.pairCell(row);
                        case RESCUE -> paid.rescues(row.number()) ? Cell.SURRENDER_OR_STAND : Cell.STAND;
                        case FREE_HARD, FREE_SOFT -> free.get().totalCell(row.score());
                    });
        }
        return cells;
    }

    @Override
    public Action choose(HandComposition hand, Set<Action> legal, double suitGain) {
        Score score = hand.score();
        if (beingDecided.contains(score)) {
            return bestPlay.choose(hand, legal, suitGain);
        }
        return legal.contains(Action.DOUBLE) && doubles(score) ? Action.DOUBLE : hitOrStand(score);
    }

    @Override
    public boolean rescues(HandComposition doubled) {
        return rescues(doubled.score().total());
    }

    @Override
    public ChartColumn forFreeHand() {
        return new ChartColumn(analysis, shape, true);
    }

    private Cell totalCell(Score score) {
        Action withoutSurrender = doubles(score) ? Action.DOUBLE : hitOrStand(score);
        // A free hand came from a split, so it cannot surrender.
        Action action = !free && surrenders(score, withoutSurrender) ? Action.SURRENDER : withoutSurrender;
        return Cell.of(action, hitOrStand(score));
    }

    private Cell pairCell(Row row) {
        List<StartingHand> pairs = analysis.startingHands.stream()
                .filter(start -> start.allows(Action.SPLIT)
                        && shape.pairRow(start.hand.example().cards()).equals(row))
                .collect(Lists.toList());
        if (!pairs.isEmpty()) {
            return splittablePairCell(pairs);
        }
        // A chart plays any other pair by its total, so it can only hit or stand on a total that has no row.
        Row total = shape.byTotal(row);
        return shape.has(total)
                ? totalCell(total.score())
                : Cell.of(hitOrStand(total.score()), hitOrStand(total.score()));
    }

    /** The row of a pair holds only hands as they are dealt, mostly just one, so its actions are compared directly. */
    private Cell splittablePairCell(List<StartingHand> pairs) {
        ToDoubleFunction<Action> worth = action -> pairs.stream()
                .mapToDouble(start -> start.chance
                        * (action == Action.SPLIT || !start.allows(action)
                                ? analysis.valueOfAction(start, action)
                                : value(start.hand, action)))
                .sum();
        Action hitOrStand =
                worth.applyAsDouble(Action.HIT) > worth.applyAsDouble(Action.STAND) ? Action.HIT : Action.STAND;
        Action unsplit =
                worth.applyAsDouble(Action.DOUBLE) > worth.applyAsDouble(hitOrStand) ? Action.DOUBLE : hitOrStand;
        double unsplitValue = worth.applyAsDouble(unsplit);
        double splitValue = worth.applyAsDouble(Action.SPLIT);
        boolean surrenders = worth.applyAsDouble(Action.SURRENDER) > Math.max(splitValue, unsplitValue);
        if (splitValue > unsplitValue) {
            return surrenders ? Cell.SURRENDER_OR_SPLIT : Cell.SPLIT;
        }
        return Cell.of(surrenders ? Action.SURRENDER : unsplit, hitOrStand);
    }

    private Action hitOrStand(Score score) {
        return hits(score) ? Action.HIT : Action.STAND;
    }

    private boolean hits(Score score) {
        return decideOnce(hitsByScore, score, this::isHitBetterThanStand);
    }

    private boolean doubles(Score score) {
        return decideOnce(doublesByScore, score, this::isDoubleBest);
    }

    private boolean rescues(int total) {
        return decideOnce(rescuesByTotal, total, this::isRescueBetterThanStand);
    }

    private boolean isHitBetterThanStand(Score score) {
        Map<HandComposition, Double> hands = frequencies.reachedOrPossible(score);
        if (hands.isEmpty()) {
            return score.total() < DEFAULT_STANDING_TOTAL;
        }
        beingDecided.add(score);
        double gain = HandFrequencies.weightedSum(hands, hand -> gain(hand, Action.HIT, Action.STAND));
        beingDecided.remove(score);
        return gain > 0;
    }

    private boolean isDoubleBest(Score score) {
        Action otherwise = hitOrStand(score);
        beingDecided.add(score);
        double gain = HandFrequencies.weightedSum(
                frequencies.reached(score),
                hand -> frequencies.mayDouble(hand) ? gain(hand, Action.DOUBLE, otherwise) : 0);
        beingDecided.remove(score);
        return gain > 0;
    }

    private boolean isRescueBetterThanStand(int total) {
        return HandFrequencies.weightedSum(frequencies.afterDoubling(total), bestPlay::gainOfRescue) > 0;
    }

    /** Returns whether surrender beats another action, over the starting hands of a row that may surrender. */
    private boolean surrenders(Score score, Action alternative) {
        double gain = 0;
        for (StartingHand start : analysis.startingHands) {
            boolean isInRow = !start.allows(Action.SPLIT) && start.hand.score().equals(score);
            if (isInRow && start.allows(Action.SURRENDER)) {
                Action otherwise = start.allows(alternative) ? alternative : hitOrStand(score);
                gain += start.chance * gain(start.hand, Action.SURRENDER, otherwise);
            }
        }
        return gain > 0;
    }

    private double gain(HandComposition hand, Action action, Action insteadOf) {
        return value(hand, action) - value(hand, insteadOf);
    }

    /** Returns the value of taking an action and playing by this column afterwards. */
    private double value(HandComposition hand, Action action) {
        return switch (action) {
            case HIT -> playedByThisColumn.valueOfAction(hand, action) + suitGains.getOrDefault(hand, 0.0);
            case DOUBLE -> playedByThisColumn.valueOfAction(hand, action);
            // No choice follows these, so the value that best play has remembered is this column's too.
            case STAND, SURRENDER -> bestPlay.value(hand, action);
            case SPLIT, INSURE, DECLINE -> throw new IllegalArgumentException("A total cannot " + action);
        };
    }

    /** Works like {@code computeIfAbsent}, which would not allow one decision to add others to the same map. */
    private static <K> boolean decideOnce(Map<K, Boolean> decided, K row, Predicate<K> decide) {
        Boolean answer = decided.get(row);
        if (answer == null) {
            answer = decide.test(row);
            decided.put(row, answer);
        }
        return answer;
    }
}
