package io.blackjack.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.engine.StandIns;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.PlayerStrategy;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds the value of an action or of a chart by playing every order of a tiny shoe at a real table. Orders that agree
 * on all the cards that the round uses are played only once. At an infinite deck, each place in the order is filled
 * from the whole deck.
 */
final class EveryOrderPlayer {
    private static final String PLAYER = "Ada";

    /** None of the payouts that the tests use has to be rounded on this bet. */
    private static final Chips BET = Chips.of(30);

    private static final Set<Rank> BONUS_RANKS = Set.of(Rank.SIX, Rank.SEVEN, Rank.EIGHT);

    private final TinyShoe shoe;
    private final Rules rules;
    private final Function<Decision, Map<Action, Double>> adviser;
    private final Map<HandKey, Map<Action, Double>> adviceByHand = new HashMap<>();

    // These sum with compensation. Plain sums over so many orders drift by more than the tests allow.
    private DoubleSummaryStatistics weightedProfit;
    private DoubleSummaryStatistics totalChance;

    private record HandKey(List<String> sortedCards, boolean doubled, boolean free) {}

    private record Plan(PlayerStrategy first, PlayerStrategy later, boolean countsRoundsWithoutDecision) {}

    /** The adviser's values choose the actions after the first. */
    EveryOrderPlayer(TinyShoe shoe, Function<Decision, Map<Action, Double>> adviser) {
        this.shoe = shoe;
        this.rules = shoe.rules();
        this.adviser = adviser;
    }

    /** Returns the mean profit of a first action, over the orders in which the peek lets the player take it. */
    double meanProfit(Action first) {
        return meanProfit(new Plan(decision -> first, this::laterAction, false), shoe.cardsShown());
    }

    /** Returns the mean profit of a whole round that is dealt from all the tiny shoe's cards and played by a chart. */
    double meanProfitOfRound(Chart chart) {
        return meanProfit(new Plan(chart, chart, true), 0);
    }

    private double meanProfit(Plan plan, int fixedCards) {
        weightedProfit = new DoubleSummaryStatistics();
        totalChance = new DoubleSummaryStatistics();
        playEveryOrder(shoe.cards(), fixedCards, 1, plan);
        return weightedProfit.getSum() / totalChance.getSum();
    }

    /** Plays an order whose first cards are fixed. If the round needs more, it tries each card in the next place. */
    private void playEveryOrder(List<Card> order, int fixedCards, double chance, Plan plan) {
        Table table = deal(order);
        boolean hasDecision = table.view().phase().isInRound();
        if (hasDecision) {
            table = table.play(PLAYER, plan.first().play(Decision.of(table.view())));
        }
        while (table.view().phase().isInRound() && cardsUsed(table) <= fixedCards) {
            table = table.play(PLAYER, plan.later().play(Decision.of(table.view())));
        }
        if (cardsUsed(table) > fixedCards) {
            tryEachNextCard(order, fixedCards, chance, plan);
        } else if (hasDecision || plan.countsRoundsWithoutDecision()) {
            Chips net = table.view().seats().get(0).net().orElseThrow();
            weightedProfit.accept(chance * net.toHundredths() / BET.toHundredths());
            totalChance.accept(chance);
        }
    }

    private void tryEachNextCard(List<Card> order, int fixedCards, double chance, Plan plan) {
        List<Card> rest = rules.isInfinite() ? rules.shoe().toList() : order.subList(fixedCards, order.size());
        assertThat(rest).as("the rest of the tiny shoe").isNotEmpty();
        Collection<List<Card>> groups =
                rest.stream().collect(Collectors.groupingBy(this::relevantPart)).values();
        for (List<Card> alike : groups) {
            List<Card> next = new ArrayList<>(order);
            if (!rules.isInfinite()) {
                next.remove(fixedCards + rest.indexOf(alike.get(0)));
            }
            next.add(fixedCards, alike.get(0));
            playEveryOrder(next, fixedCards + 1, chance * alike.size() / rest.size(), plan);
        }
    }

    private Table deal(List<Card> order) {
        List<Card> stacked = new ArrayList<>(order);
        if (rules.upCards() == 0 && stacked.size() > 2) {
            // An order starts with the cards that are shown, and the first hole card is dealt between those.
            Collections.swap(stacked, 1, 2);
        }
        Table table = Table.open(rules, Seed.of(1), stacked)
                .join(PLAYER, Chips.of(1000))
                .betAll(BET)
                .deal();
        return table.view().actions().contains(Action.DECLINE) ? table.play(PLAYER, Action.DECLINE) : table;
    }

    /** Splits whenever it may, and otherwise plays the cards as would be best unsplit. In a tie it stands. */
    private Action laterAction(Decision live) {
        if (live.actions().contains(Action.SPLIT)) {
            return Action.SPLIT;
        }
        HandKey hand = new HandKey(
                live.cards().stream().map(this::relevantPart).sorted().toList(), live.isDoubled(), live.isFree());
        Map<Action, Double> values = adviceByHand.computeIfAbsent(hand, key -> {
            Decision unsplit = shoe.decisionOn(live.cards());
            if (live.isFree()) {
                return adviser.apply(unsplit.asFreeHand());
            }
            return adviser.apply(live.isDoubled() ? unsplit.afterDouble() : unsplit);
        });
        return live.actions().stream()
                .sorted(Comparator.comparing(action -> action != Action.STAND))
                .max(Comparator.comparingDouble(values::get))
                .orElseThrow();
    }

    /** Returns the card's rank, or its points under standard rules, with its suit if a bonus could depend on that. */
    private String relevantPart(Card card) {
        boolean suitMayMatter = !rules.bonuses().isEmpty() && BONUS_RANKS.contains(card.rank());
        String kind = StandIns.areTensAlike(rules)
                ? Integer.toString(card.rank().points())
                : card.rank().name();
        return suitMayMatter ? kind + " " + card.suit().name() : kind;
    }

    private int cardsUsed(Table table) {
        TableView view = table.view();
        int held = view.seats().get(0).hands().stream()
                .mapToInt(hand -> hand.cards().size())
                .sum();
        return held + view.dealer().cards().size() + view.dealer().hidden();
    }
}
