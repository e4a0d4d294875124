package io.blackjack.analysis.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds the value of an action by playing every order of a tiny shoe at a real table. Orders that agree on all the
 * cards that the round uses are played only once.
 */
final class EveryOrderPlayer {
    private static final String PLAYER = "Ada";
    private static final Chips BET = Chips.of(10);
    private static final Set<Rank> BONUS_RANKS = Set.of(Rank.SIX, Rank.SEVEN, Rank.EIGHT);

    private final TinyShoe shoe;
    private final Rules rules;
    private final Function<Decision, Map<Action, Double>> adviser;
    private final Map<HandKey, Map<Action, Double>> adviceByHand = new HashMap<>();
    private double weightedProfit;
    private double totalChance;

    private record HandKey(List<String> sortedCards, boolean doubled) {}

    /** The adviser's values choose the actions after the first. */
    EveryOrderPlayer(TinyShoe shoe, Function<Decision, Map<Action, Double>> adviser) {
        this.shoe = shoe;
        this.rules = shoe.rules();
        this.adviser = adviser;
    }

    /** Returns the mean profit of a first action, over the orders in which the peek lets the player take it. */
    double meanProfit(Action first) {
        weightedProfit = 0;
        totalChance = 0;
        playEveryOrder(shoe.cards(), TinyShoe.CARDS_SHOWN, 1, first);
        return weightedProfit / totalChance;
    }

    /** Plays an order whose first cards are fixed. If the round needs more, it tries each card in the next place. */
    private void playEveryOrder(List<Card> order, int fixedCards, double chance, Action first) {
        Table table = deal(order);
        boolean passedPeek = table.view().phase().isInRound();
        if (passedPeek) {
            table = table.play(PLAYER, first);
        }
        while (table.view().phase().isInRound() && cardsUsed(table) <= fixedCards) {
            table = table.play(PLAYER, laterAction(Decision.of(table.view())));
        }
        if (cardsUsed(table) > fixedCards) {
            tryEachNextCard(order, fixedCards, chance, first);
        } else if (passedPeek) {
            Chips net = table.view().seats().get(0).net().orElseThrow();
            weightedProfit += chance * net.toHundredths() / BET.toHundredths();
            totalChance += chance;
        }
    }

    private void tryEachNextCard(List<Card> order, int fixedCards, double chance, Action first) {
        assertThat(fixedCards).as("the tiny shoe is long enough").isLessThan(order.size());
        List<Card> rest = order.subList(fixedCards, order.size());
        Collection<List<Card>> groups =
                rest.stream().collect(Collectors.groupingBy(this::relevantPart)).values();
        for (List<Card> alike : groups) {
            List<Card> next = new ArrayList<>(order);
            next.add(fixedCards, next.remove(fixedCards + rest.indexOf(alike.get(0))));
            playEveryOrder(next, fixedCards + 1, chance * alike.size() / rest.size(), first);
        }
    }

    private Table deal(List<Card> order) {
        Table table = Table.open(rules, Seed.of(1), order)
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
                live.cards().stream().map(this::relevantPart).sorted().toList(), live.isDoubled());
        Map<Action, Double> values = adviceByHand.computeIfAbsent(hand, key -> {
            Decision unsplit = shoe.decisionOn(live.cards());
            return adviser.apply(live.isDoubled() ? unsplit.afterDouble() : unsplit);
        });
        return live.actions().stream()
                .sorted(Comparator.comparing(action -> action != Action.STAND))
                .max(Comparator.comparingDouble(values::get))
                .orElseThrow();
    }

    /** Returns the card's rank, with its suit if a bonus could depend on that. */
    private String relevantPart(Card card) {
        boolean suitMayMatter = !rules.bonuses().isEmpty() && BONUS_RANKS.contains(card.rank());
        return suitMayMatter
                ? card.rank().name() + " " + card.suit().name()
                : card.rank().name();
    }

    private int cardsUsed(Table table) {
        return rules.shoe().total() - table.view().remaining();
    }
}
