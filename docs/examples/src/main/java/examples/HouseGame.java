package examples;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.RankedShowdown;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SideBet;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Three games of a house's own, each with what it costs its players. */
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

    /** A win with five cards or more pays 2 to 1. */
    private static Payout fiveCards(RankedShowdown hand) {
        return hand.reason().outcome() == Outcome.WIN && hand.ranks().size() >= 5 ? Payout.of(2, 1) : hand.usual();
    }

    /** As in Ban-luck: of two cards an ace is 11 or 10, of three 10 or 1, and of more always 1. */
    private static Score banLuck(List<Rank> ranks) {
        int low = ranks.stream().mapToInt(Rank::points).sum();
        int aces = Collections.frequency(ranks, Rank.ACE);
        if (aces > 0 && ranks.size() == 2) {
            return Score.soft(aces == 2 ? 21 : low + 10);
        }
        int total = low;
        for (int ace = 0; ranks.size() == 3 && ace < aces && total + 9 <= 21; ace++) {
            total += 9;
        }
        return total > low ? Score.soft(total) : Score.hard(total);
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

        // Functions by ranks have exact odds too.
        print("With 2:1 for five cards", house.withPayout("five-cards", PayoutRule.byRanks(HouseGame::fiveCards)));
        print("With the aces of Ban-luck", house.withScoring("ban-luck", ScoringStrategy.byRanks(HouseGame::banLuck)));
    }

    private static void print(String game, Rules rules) {
        System.out.printf("%s, the house edge is %.3f%%.%n", game, -100 * Analysis.expectedValue(rules));
    }
}
