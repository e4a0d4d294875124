package io.blackjack.analysis.solver;

import io.blackjack.internal.Lazy;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Row;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/**
 * Works out basic strategy against some up cards: one column, or all of them where the dealer shows none. Each total
 * takes the action that does best over all the hands that make it, weighted by their {@link HandFrequencies}.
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
    private final Set<Place> beingDecided = new HashSet<>();
    private final Map<Place, Boolean> hitsByPlace = new HashMap<>();
    private final Map<Place, Boolean> doublesByPlace = new HashMap<>();
    private final Map<Place, Boolean> rescuesByPlace = new HashMap<>();

    private ChartColumn(UpCardAnalysis analysis, ChartShape shape, boolean free) {
        this.shape = shape;
        this.analysis = analysis;
        this.free = free;
        bestPlay = free ? analysis.bestPlay.forFreeHand() : analysis.bestPlay;
        frequencies =
                free ? HandFrequencies.ofFreeHands(analysis, shape) : HandFrequencies.ofUnsplitHands(analysis, shape);
        playedByThisColumn = PolicyEvaluator.unsplit(analysis.values, this, free);
        analysis.startingHands.forEach(start -> suitGains.put(start.hand, start.meanSuitGain(free)));
    }

    /** Returns the cell in each row of some columns, which are those of the analysis's up cards. */
    static Map<Column, Map<Row, Cell>> cells(UpCardAnalysis analysis, ChartShape shape, List<Column> columns) {
        ChartColumn paid = new ChartColumn(analysis, shape, false);
        Lazy<ChartColumn> free = new Lazy<>(paid::forFreeHand);
        Map<Column, Map<Row, Cell>> cells = new HashMap<>();
        for (Column column : columns) {
            int size = column.handSize();
            Map<Row, Cell> byRow = new HashMap<>();
            for (Row row : shape.rows()) {
                byRow.put(
                        row,
                        switch (row.kind()) {
                            case HARD, SOFT -> paid.totalCell(new Place(row.score(), size));
                            case PAIR -> paid.pairCell(row, size);
                            case RESCUE ->
                                paid.rescues(new Place(row.score(), size)) ? Cell.SURRENDER_OR_STAND : Cell.STAND;
                            case FREE_HARD, FREE_SOFT -> free.get().totalCell(new Place(row.score(), size));
                        });
            }
            cells.put(column, byRow);
        }
        return cells;
    }

    @Override
    public Action choose(HandComposition hand, Set<Action> legal, double suitGain) {
        Place place = Place.of(hand, shape);
        if (beingDecided.contains(place)) {
            return bestPlay.choose(hand, legal, suitGain);
        }
        return legal.contains(Action.DOUBLE) && doubles(place) ? Action.DOUBLE : hitOrStand(place);
    }

    @Override
    public boolean rescues(HandComposition doubled) {
        return rescues(Place.of(doubled, shape));
    }

    @Override
    public boolean hitsWhenDoubled(HandComposition doubled, Stake stake) {
        return choose(doubled, doubled.handClass.actionsWhenDoubled, 0) == Action.HIT;
    }

    @Override
    public ChartColumn forFreeHand() {
        return new ChartColumn(analysis, shape, true);
    }

    private Cell totalCell(Place place) {
        Action withoutSurrender = doubles(place) ? Action.DOUBLE : hitOrStand(place);
        // A free hand came from a split, so it cannot surrender.
        Action action = !free && surrenders(place, withoutSurrender) ? Action.SURRENDER : withoutSurrender;
        return Cell.of(action, hitOrStand(place));
    }

    private Cell pairCell(Row row, int size) {
        List<StartingHand> pairs = analysis.startingHands.stream()
                .filter(start -> start.allows(Action.SPLIT)
                        && shape.pairRow(start.hand.example().cards()).equals(row))
                .collect(Lists.toList());
        if (!pairs.isEmpty() && size <= 2) {
            return splittablePairCell(pairs);
        }
        // A chart plays any other pair by its total, so it can only hit or stand on a total that has no row.
        Row total = shape.byTotal(row);
        Place place = new Place(total.score(), size);
        return shape.has(total) ? totalCell(place) : Cell.of(hitOrStand(place), hitOrStand(place));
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

    private Action hitOrStand(Place place) {
        return hits(place) ? Action.HIT : Action.STAND;
    }

    private boolean hits(Place place) {
        return decideOnce(hitsByPlace, place, this::isHitBetterThanStand);
    }

    private boolean doubles(Place place) {
        return decideOnce(doublesByPlace, place, this::isDoubleBest);
    }

    private boolean rescues(Place place) {
        return decideOnce(rescuesByPlace, place, this::isRescueBetterThanStand);
    }

    private boolean isHitBetterThanStand(Place place) {
        Map<HandComposition, Double> hands = frequencies.reachedOrPossible(place);
        int total = place.score().total();
        if (total < analysis.values.rules.standFrom().orElse(0)) {
            return true;
        }
        if (hands.isEmpty()) {
            return total < DEFAULT_STANDING_TOTAL;
        }
        beingDecided.add(place);
        double gain = HandFrequencies.weightedSum(hands, hand -> gain(hand, Action.HIT, Action.STAND));
        beingDecided.remove(place);
        return gain > 0;
    }

    private boolean isDoubleBest(Place place) {
        Action otherwise = hitOrStand(place);
        beingDecided.add(place);
        double gain = HandFrequencies.weightedSum(
                frequencies.reached(place),
                hand -> frequencies.mayDouble(hand) ? gain(hand, Action.DOUBLE, otherwise) : 0);
        beingDecided.remove(place);
        return gain > 0;
    }

    private boolean isRescueBetterThanStand(Place place) {
        return HandFrequencies.weightedSum(frequencies.afterDoubling(place), bestPlay::gainOfRescue) > 0;
    }

    /** Returns whether surrender beats another action, over the starting hands of a row that may surrender. */
    private boolean surrenders(Place place, Action alternative) {
        double gain = 0;
        for (StartingHand start : analysis.startingHands) {
            boolean isInRow =
                    !start.allows(Action.SPLIT) && Place.of(start.hand, shape).equals(place);
            if (isInRow && start.allows(Action.SURRENDER)) {
                Action otherwise = start.allows(alternative) ? alternative : hitOrStand(place);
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
