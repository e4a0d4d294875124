package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.Hand;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the cells of a chart by showing a strategy one typical hand for each. */
final class StrategyInterview {
    private static final int LOWEST_TOTAL_THAT_CAN_BUST = 12;

    private final Rules rules;
    private final ChartShape shape;
    private final PlayerStrategy strategy;

    /** A card of each column that the shoe has, the highest first and the ace last. */
    private final List<Card> cards = new ArrayList<>();

    /** A hand of four cards or more for each score and size that a chart may tell apart. */
    private final List<List<Card>> longHands;

    StrategyInterview(Rules rules, ChartShape shape, PlayerStrategy strategy) {
        this.shape = shape;
        this.rules = rules;
        this.strategy = strategy;
        shape.alikeCards()
                .forEach(column ->
                        cardOf(column).ifPresent(card -> cards.add(card.rank() == Rank.ACE ? cards.size() : 0, card)));
        longHands = longHands();
    }

    Cell cell(Row row, Column column) {
        Optional<Decision> decision = upCardsOf(column).flatMap(upCards -> typicalDecision(row, column, upCards));
        if (!decision.isPresent()) {
            return shape.byTotal(row).number() < LOWEST_TOTAL_THAT_CAN_BUST ? Cell.HIT : Cell.STAND;
        }
        Action first = ask(decision.get());
        if (first != Action.DOUBLE && first != Action.SURRENDER) {
            return Cell.of(first, first);
        }
        // A chart has no cell that doubles and otherwise splits.
        Set<Action> others = first == Action.DOUBLE ? EnumSet.of(Action.HIT) : EnumSet.of(Action.HIT, Action.SPLIT);
        return Cell.of(first, ask(decision.get().limitedTo(others)));
    }

    private Action ask(Decision decision) {
        Action action = strategy.play(decision);
        if (action == null || !decision.actions().contains(action)) {
            throw new BlackjackException(
                    ILLEGAL_ACTION,
                    "The strategy chose {action} for {decision}, which is not on offer.",
                    String.valueOf(action),
                    decision.toString());
        }
        return action;
    }

    /**
     * Takes the first hand that belongs in the row and has a choice: of two cards if there is one, or else a longer
     * one, or else a pair that is not offered its split.
     */
    private Optional<Decision> typicalDecision(Row row, Column column, List<Card> upCards) {

        return Stream.of(
                        twoCards().filter(two -> isPair(two) == row.isPair()),
                        threeCards(),
                        longHands.stream(),
                        twoCards())
                .flatMap(hands -> hands)
                .filter(hand -> fits(row, hand) && (column.handSize() == 0 || column.isForHandOf(hand.size())))
                .map(hand -> decision(row, hand, upCards))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    private Stream<List<Card>> twoCards() {
        return cards.stream().flatMap(first -> cards.stream().map(second -> List.of(first, second)));
    }

    private Stream<List<Card>> threeCards() {
        return twoCards().flatMap(this::withOneMore);
    }

    private Stream<List<Card>> withOneMore(List<Card> hand) {
        return cards.stream().map(card -> Lists.plus(hand, card));
    }

    private List<List<Card>> longHands() {
        Map<List<Object>, List<Card>> byScore = new LinkedHashMap<>();
        Deque<List<Card>> growing = threeCards().collect(Collectors.toCollection(ArrayDeque::new));
        while (!growing.isEmpty()) {
            List<Card> hand = growing.remove();
            if (!Hand.of(rules, hand, false).endsByItself(rules)) {
                withOneMore(hand)
                        .filter(longer -> byScore.putIfAbsent(
                                        List.of(
                                                OwnRuleCalls.score(rules, longer),
                                                Math.min(longer.size(), Bonus.MOST_CARDS)),
                                        longer)
                                == null)
                        .forEach(growing::add);
            }
        }
        return List.copyOf(byScore.values());
    }

    private boolean isPair(List<Card> hand) {
        return Hand.of(rules, hand, false).isPair(rules);
    }

    private boolean fits(Row row, List<Card> hand) {
        if (row.isPair()) {
            return hand.size() == 2 && isPair(hand) && shape.pairRow(hand).equals(row);
        }
        Score score = OwnRuleCalls.score(rules, hand);
        return score.equals(row.score()) && !Hand.of(rules, hand, false).endsByItself(rules);
    }

    private Optional<Decision> decision(Row row, List<Card> hand, List<Card> upCards) {
        try {
            Decision decision = Decision.of(rules, hand, upCards);
            if (row.isRescue()) {
                return Optional.of(decision.afterDouble());
            }
            Decision held = row.isFree() ? decision.asFreeHand() : decision;
            return Optional.of(row.isPair() ? held : held.limitedTo(EnumSet.complementOf(EnumSet.of(Action.SPLIT))));
        } catch (BlackjackException noSuchDecision) {
            // These cards cannot be held in this way under the rules, but others of the same total may.
            return Optional.empty();
        }
    }

    private Optional<List<Card>> upCardsOf(Column column) {
        return switch (column.kind()) {
            case HAND_SIZE -> Optional.of(List.of());
            case UP_CARD -> cardOf(column).map(List::of);
            case DEALER_TOTAL -> column.dealerTotal().flatMap(total -> PlainCards.making(total, rules));
        };
    }

    private Optional<Card> cardOf(Column column) {
        return column.ranks().stream()
                .filter(rank -> rules.shoe().count(rank) > 0)
                .map(rank -> new Card(rank, Suit.SPADES))
                .findFirst();
    }
}
