package io.blackjack.analysis;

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
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Plays every order of a tiny shoe through a real table. Orders that agree on all the cards used are played once. */
final class EveryOrder {
    private final Rules rules;
    private final List<Card> shoe;
    private final List<Card> outside = new ArrayList<>();
    private final Map<String, Advice> advice = new HashMap<>();
    private double profit;
    private double weight;

    /** The shoe starts with the player's first card, the up card and the player's second. */
    EveryOrder(Rules rules, List<Card> shoe) {
        this.rules = rules;
        this.shoe = shoe;
        outside.addAll(rules.shoe().toList());
        shoe.forEach(outside::remove);
    }

    Decision decision(List<Card> hand) {
        return Decision.of(rules, hand, shoe.get(1)).withSeen(outside);
    }

    /** The mean profit of an action, over the orders in which the peek lets the player take it. */
    double mean(Action first) {
        profit = 0;
        weight = 0;
        explore(shoe, 3, 1, first);
        return profit / weight;
    }

    private void explore(List<Card> order, int fixed, double chance, Action first) {
        Table table = Table.open(rules, Seed.of(1), order)
                .join("Ada", Chips.of(1000))
                .betAll(Chips.of(10))
                .deal();
        table = table.view().actions().contains(Action.DECLINE) ? table.play("Ada", Action.DECLINE) : table;
        boolean reached = table.view().phase().isInRound();
        table = reached ? table.play("Ada", first) : table;
        while (table.view().phase().isInRound() && used(table) <= fixed) {
            table = table.play("Ada", follow(Decision.of(table.view())));
        }
        if (used(table) <= fixed) {
            profit += reached
                    ? chance * table.view().seats().get(0).net().orElseThrow().toHundredths() / 1000
                    : 0;
            weight += reached ? chance : 0;
            return;
        }
        assertThat(fixed).as("the tiny shoe is long enough").isLessThan(order.size());
        List<Card> rest = order.subList(fixed, order.size());
        for (List<Card> alike :
                rest.stream().collect(Collectors.groupingBy(this::likeness)).values()) {
            List<Card> next = new ArrayList<>(order);
            next.add(fixed, next.remove(fixed + rest.indexOf(alike.get(0))));
            explore(next, fixed + 1, chance * alike.size() / rest.size(), first);
        }
    }

    /** Splits whenever it may, and otherwise plays the cards as is best for them alone. */
    private Action follow(Decision live) {
        if (live.actions().contains(Action.SPLIT)) {
            return Action.SPLIT;
        }
        List<Card> cards = live.cards();
        String hand = live.isDoubled()
                + cards.stream()
                        .map(card -> likeness(card).toString())
                        .sorted()
                        .toList()
                        .toString();
        Advice unsplit = advice.computeIfAbsent(
                hand, key -> Analysis.advise(live.isDoubled() ? decision(cards).afterDouble() : decision(cards)));
        return live.actions().stream()
                .sorted(Comparator.comparing(action -> action != Action.STAND))
                .max(Comparator.comparingDouble(unsplit::ev))
                .orElseThrow();
    }

    private Object likeness(Card card) {
        return rules.bonuses().isEmpty()
                        || !Set.of(Rank.SIX, Rank.SEVEN, Rank.EIGHT).contains(card.rank())
                ? card.rank()
                : card;
    }

    private int used(Table table) {
        return rules.shoe().total() - table.view().remaining();
    }
}
