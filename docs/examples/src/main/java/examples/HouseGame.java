package examples;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.util.List;
import java.util.Optional;

/** A game with a side bet of its own: what it costs its players, and a round that is saved and restored. */
public final class HouseGame {
    private HouseGame() {}

    /** A side bet on two cards of one suit. */
    private static Optional<SideBet.Line> royalMatch(List<Card> cards, Card upCard, boolean dealerBlackjack) {
        if (cards.get(0).suit() != cards.get(1).suit()) {
            return Optional.empty();
        }
        boolean royal = cards.stream().map(Card::rank).toList().containsAll(List.of(Rank.KING, Rank.QUEEN));
        return Optional.of(royal ? new SideBet.Line("royal", 25) : new SideBet.Line("suited", 2));
    }

    public static void main(String[] args) {
        Rules house = Rules.parse("ties=dealer,win=6:5,dealer=h17,777=10:1/5:1/3:1,blackjack=1:1")
                .withSideBet("royal-match", HouseGame::royalMatch);
        System.out.println(house.describe());
        System.out.printf(
                "The house edge is exactly %.3f%%, and %.3f%% on royal-match.%n",
                -100 * Analysis.expectedValue(house),
                -100 * Analysis.sideBets(house, house.shoe()).get("royal-match"));

        Table table = Table.open(house, Seed.random(), Cards.parse("7H 9S 7H KC 7H"))
                .apply(
                        Move.join("Ada", Chips.of(100)),
                        Move.bet("Ada", Chips.of(10)),
                        Move.sideBet("Ada", "royal-match", Chips.of(5)),
                        Move.deal());
        // A save holds only the names of the house's functions, so restoring needs them again.
        table = Table.restore(table.save(), house.own()).play(Action.HIT);
        Narrator.plain().withCards(Card::toString).tell(table.events()).forEach(System.out::println);
    }
}
