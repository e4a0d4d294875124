package io.blackjack.simulation.compiled;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Builds a {@link RoundAutomaton} by taking the steps of the {@link CompiledRules} for every card that could come next.
 * It knows no rule, only that the deal is followed by the player's turn and then by the dealer's.
 *
 * <p>A state has room for one hand of the player's and one result. So a round with a split or with insurance leads to
 * {@link RoundAutomaton#HAND_OVER}.
 */
final class RoundAutomatonBuilder {
    private final CompiledRules rules;
    private final int cardClasses;
    private final Map<Hands, Integer> statesByHands = new HashMap<>();

    /** An {@code IntBuffer} is equal to another with the same contents, which an array is not. */
    private final Map<IntBuffer, Integer> indexesByRow = new HashMap<>();

    /** The state that ends a round, by the number of its result. */
    private final int[] endStates;

    private int[] rows = {};
    private int length;

    /** The states of the two hands, which are all that the rest of a round depends on. */
    private record Hands(int player, int dealer) {}

    private RoundAutomatonBuilder(CompiledRules rules) {
        this.rules = rules;
        cardClasses = rules.classes().count();
        endStates = new int[rules.payouts().results().size()];
    }

    static RoundAutomaton build(CompiledRules rules) {
        return new RoundAutomatonBuilder(rules).buildStates();
    }

    private RoundAutomaton buildStates() {
        Arrays.setAll(endStates, this::addEndState);
        int dealSize = rules.deal().size();
        int start = dealing(new int[dealSize], 0);
        for (int endState : endStates) {
            System.arraycopy(rows, start, rows, endState, cardClasses);
        }
        return new RoundAutomaton(rows, start, dealSize);
    }

    /** Returns the state in which so many of the cards have been dealt. It tries every card for each of the rest. */
    private int dealing(int[] cards, int dealt) {
        if (dealt == cards.length) {
            return byChart(chart -> afterDeal(cards, chart));
        }
        return byCard(card -> {
            cards[dealt] = card;
            return dealing(cards, dealt + 1);
        });
    }

    private int afterDeal(int[] cards, int chart) {
        if (rules.offersInsurance(cards, 0) && rules.charts().insures(chart)) {
            return RoundAutomaton.HAND_OVER;
        }
        int dealer = rules.dealerAfterDeal(cards, 0);
        return playersTurn(rules.handAfterDeal(cards, 0, rules.deal().firstMeasuredSpot(), dealer, chart), dealer);
    }

    private int playersTurn(int hand, int dealer) {
        if (hand == HandAutomaton.SPLIT) {
            return RoundAutomaton.HAND_OVER;
        }
        if (!HandAutomaton.draws(hand)) {
            return dealersTurn(hand, rules.dealerAtTurn(dealer, rules.needsDealer(hand)));
        }
        HandAutomaton automaton = rules.playerAutomaton();
        return drawing(
                new Hands(hand, dealer),
                card -> byChart(chart -> playersTurn(automaton.next(hand, card, chart), dealer)));
    }

    private int dealersTurn(int hand, int dealer) {
        if (!HandAutomaton.draws(dealer)) {
            return endStates[rules.payouts().firstHand(hand, dealer)];
        }
        HandAutomaton automaton = rules.dealerAutomaton();
        return drawing(
                new Hands(hand, dealer),
                card -> dealersTurn(hand, automaton.next(dealer, card, HandAutomaton.ONLY_CHART)));
    }

    /** Returns the state in which one of the hands takes a card, and works it out only the first time. */
    private int drawing(Hands hands, IntUnaryOperator afterCard) {
        // This is no computeIfAbsent, because afterCard adds further states to the map.
        Integer state = statesByHands.get(hands);
        if (state == null) {
            state = byCard(afterCard);
            statesByHands.put(hands, state);
        }
        return state;
    }

    /** Returns a state that takes a card. */
    private int byCard(IntUnaryOperator afterCard) {
        int[] row = new int[cardClasses];
        Arrays.setAll(row, afterCard);
        return addRow(row);
    }

    /** Returns the state that all of the measured seat's charts lead to, or else a state that asks for the chart. */
    private int byChart(IntUnaryOperator underChart) {
        int[] row = new int[rules.charts().measuredCharts()];
        Arrays.setAll(row, underChart);
        for (int state : row) {
            if (state != row[0]) {
                return -addRow(row);
            }
        }
        return row[0];
    }

    /** Adds a result, and after it an empty row for the start's to be copied into. Returns that row's odd index. */
    private int addEndState(int result) {
        int[] resultAndRow = new int[1 + cardClasses];
        resultAndRow[0] = result;
        return addRow(resultAndRow) + 1;
    }

    /** Returns the row's index, which is even. Equal rows share one, which keeps the array in the processor's cache. */
    private int addRow(int[] row) {
        return indexesByRow.computeIfAbsent(IntBuffer.wrap(row), added -> {
            int index = length;
            length += row.length + row.length % 2;
            if (length > rows.length) {
                rows = Arrays.copyOf(rows, 2 * length);
            }
            System.arraycopy(row, 0, rows, index, row.length);
            return index;
        });
    }
}
