package io.blackjack.analysis.solver;

import io.blackjack.cards.Card;
import io.blackjack.engine.StandIns;
import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Cell;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.Row;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The policy that plays as a chart would at a table. */
final class ChartPolicy implements Policy {
    /**
     * The example of a hand's class may begin with an ace that was not the card split. Under these keys, that takes no
     * action away from the example when it is set up as a free hand.
     */
    private static final String SPLIT_HANDS_UNRESTRICTED = "das=yes,hit-split-aces=yes,double-split-aces=yes";

    private final Chart chart;
    private final Rules rules;
    private final List<Card> upCards;
    private final boolean free;
    private @Nullable ChartPolicy forFreeHand;
    private final Map<Situation, Action> choices = new HashMap<>();

    /** All that a chart looks at. It knows the cards of a pair that may be split, as {@link PackedCards}. */
    private record Situation(Score score, int size, Set<Action> legal, long pair) {}

    ChartPolicy(Chart chart, Rules rules, List<Card> upCards) {
        // A decision refuses cards that the shoe lacks, and the example of a hand's class may hold such cards.
        this(chart, StandIns.withEveryCard(rules), upCards, false);
    }

    private ChartPolicy(Chart chart, Rules rules, List<Card> upCards, boolean free) {
        this.chart = chart;
        this.rules = rules;
        this.upCards = upCards;
        this.free = free;
    }

    @Override
    public Action choose(HandComposition hand, Set<Action> legal, double suitGain) {
        long pair = legal.contains(Action.SPLIT) ? hand.cards : PackedCards.NONE;
        return choices.computeIfAbsent(
                new Situation(hand.score(), upCards.isEmpty() ? hand.example().size() : 0, legal, pair), key -> {
                    Decision paid = Decision.of(rules, hand.example().cards(), upCards);
                    return chart.play((free ? paid.asFreeHand() : paid).limitedTo(legal));
                });
    }

    @Override
    public boolean splitsAgain(HandComposition pair) {
        return choose(pair, EnumSet.of(Action.HIT, Action.STAND, Action.SPLIT), 0) == Action.SPLIT;
    }

    @Override
    public Policy forFreeHand() {
        if (forFreeHand == null) {
            forFreeHand = new ChartPolicy(chart, rules.with(SPLIT_HANDS_UNRESTRICTED), upCards, true);
        }
        return forFreeHand;
    }

    @Override
    public boolean rescues(HandComposition doubled) {
        return cell(new Row(Row.Kind.RESCUE, doubled.score().total()), doubled).surrenders();
    }

    @Override
    public boolean hitsWhenDoubled(HandComposition doubled, Stake stake) {
        return cell(Row.of(doubled.score()), doubled).choose(doubled.handClass.actionsWhenDoubled) == Action.HIT;
    }

    private Cell cell(Row row, HandComposition hand) {
        return chart.cell(
                row, chart.shape().column(rules, upCards, hand.example().size()).get());
    }
}
