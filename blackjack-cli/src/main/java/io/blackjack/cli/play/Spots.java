package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.study.TypedHand;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Phase;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Deals the hand of a chart's cell at a real table, so that a drill asks and reads as the game does. */
final class Spots {
    static final String PLAYER = "Player";

    private final Rules rules;

    Spots(Rules rules) {
        // A bet of 100 makes every price a percentage too.
        this.rules = rules.with("bets=1-1000,chip=0.01");
    }

    /** Empty if the shoe lacks the cards, or they leave nothing to decide. Against an ace, insurance may be open. */
    Optional<Table> deal(String row, String column, long seed) {
        boolean rescue = row.startsWith("rescue");
        try {
            String hand = TypedHand.of(rescue ? "10" : row, rules).cards();
            String drawn = rescue ? String.valueOf(Integer.parseInt(row.substring("rescue ".length())) - 10) : "";
            String[] held = hand.split(" ", 2);
            List<String> ranks = new ArrayList<>(List.of(rank(held[0]), rank(column), rank(held[1])));
            if (rules.hasHoleCard()) {
                ranks.add(holeCard(column));
            }
            ranks.add(drawn.isEmpty() ? "" : rank(drawn));
            Table table = Table.open(rules, Seed.of(seed), Cards.parse(String.join(" ", ranks)))
                    .join(PLAYER, Chips.of(1000))
                    .bet(PLAYER, Chips.of(100))
                    .deal();
            return Optional.of(rescue ? pastInsurance(table).play(Action.DOUBLE) : table)
                    .filter(dealt -> pastInsurance(dealt).view().phase().isInRound());
        } catch (BlackjackException refusal) {
            return Optional.empty();
        }
    }

    static Table pastInsurance(Table table) {
        return table.view().phase() == Phase.INSURANCE ? table.play(Action.DECLINE) : table;
    }

    /** Reads an action, and refuses one that the table would. */
    static Action answer(String line, Table table) {
        Set<Action> actions = table.view().actions();
        Action action = Move.read(line, PLAYER, table.view(), "quit")
                .action()
                .orElseThrow(() -> new BlackjackException(INVALID, "Answer with {actions or}.", actions));
        table.play(action);
        return action;
    }

    /** A picture where the shoe has no ten. */
    private String rank(String column) {
        Card card = Card.parse(column);
        Pile left = Analysis.cardsLeft(rules, List.of(card));
        return Cards.deck().stream()
                .filter(any -> left.count(any) < rules.shoe().count(any))
                .map(Style::rank)
                .findFirst()
                .orElseThrow();
    }

    /** One that makes no blackjack. */
    private String holeCard(String column) {
        return rules.shoe().toList().stream()
                .filter(card ->
                        rules.scoring().score(List.of(card, Card.parse(column))).total() != 21)
                .reduce((earlier, later) -> later)
                .map(Style::rank)
                .orElseThrow();
    }
}
