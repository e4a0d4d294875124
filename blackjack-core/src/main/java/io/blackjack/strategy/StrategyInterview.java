package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.OwnRuleCalls;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the cells of a chart by showing a strategy one typical hand for each. */
final class StrategyInterview {
    private static final int LOWEST_TOTAL_THAT_CAN_BUST = 12;

    private final Rules rules;
    private final ChartShape shape;
    private final PlayerStrategy strategy;

    /** A card for each number of points that the shoe has, the highest first. */
    private final List<Card> cards = new ArrayList<>();

    StrategyInterview(Rules rules, ChartShape shape, PlayerStrategy strategy) {
        this.shape = shape;
        this.rules = rules;
        this.strategy = strategy;
        for (int kind = CardKinds.COUNT - 1; kind >= 0; kind--) {
            cardOfKind(kind).ifPresent(cards::add);
        }
    }

    Cell cell(Row row, Column column) {
        Optional<Decision> decision =
                cardOfKind(CardKinds.of(column.rank())).flatMap(upCard -> typicalDecision(row, upCard));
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
     * Takes the first hand that belongs in the row and has a choice: of two cards if there is one, or else of three.
     */
    private Optional<Decision> typicalDecision(Row row, Card upCard) {
        Stream<List<Card>> threeCards = twoCards().flatMap(two -> cards.stream().map(third -> Lists.plus(two, third)));
        return Stream.concat(twoCards(), threeCards)
                .filter(hand -> fits(row, hand))
                .map(hand -> decision(row, hand, upCard))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    private Stream<List<Card>> twoCards() {
        return cards.stream().flatMap(first -> cards.stream().map(second -> List.of(first, second)));
    }

    private boolean fits(Row row, List<Card> hand) {
        boolean isPair = hand.size() == 2 && hand.get(0).equals(hand.get(1));
        if (row.isPair()) {
            return isPair && shape.column(hand.get(0).rank()).get().rank() == row.rank();
        }
        Score score = OwnRuleCalls.score(rules, hand);
        return !isPair && score.equals(row.score()) && score.total() < 21;
    }

    private Optional<Decision> decision(Row row, List<Card> hand, Card upCard) {
        try {
            Decision decision = Decision.of(rules, hand, upCard);
            if (row.isRescue()) {
                return Optional.of(decision.afterDouble());
            }
            return Optional.of(row.isFree() ? decision.asFreeHand() : decision);
        } catch (BlackjackException noSuchDecision) {
            // These cards cannot be held in this way under the rules, but others of the same total may.
            return Optional.empty();
        }
    }

    private Optional<Card> cardOfKind(int kind) {
        return Stream.of(Rank.values())
                .filter(rank -> CardKinds.of(rank) == kind && rules.shoe().count(rank) > 0)
                .map(rank -> new Card(rank, Suit.SPADES))
                .findFirst();
    }
}
