package examples;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import io.blackjack.table.HandView;
import io.blackjack.table.Table;
import java.util.List;
import java.util.Map;

/** A house game after Ban-luck, in which an ace's value depends on the number of cards. */
public final class HouseGame {
    private HouseGame() {}

    /** Of two cards an ace is 11 or 10, of three 10 or 1, and of more always 1. */
    private static Score banLuck(List<Card> cards) {
        int low = ScoringStrategy.acesLow().score(cards).total();
        long aces = cards.stream().filter(card -> card.rank() == Rank.ACE).count();
        if (aces > 0 && cards.size() == 2) {
            return Score.soft(aces == 2 ? 21 : low + 10);
        }
        int total = low;
        for (int ace = 0; cards.size() == 3 && ace < aces && total + 9 <= 21; ace++) {
            total += 9;
        }
        return total > low ? Score.soft(total) : Score.hard(total);
    }

    public static void main(String[] args) {
        Rules rules = Rules.parse("simple,dealer=s17,blackjack=2:1,charlie=5,bets=1-50")
                .withScoring("ban-luck", HouseGame::banLuck);
        System.out.println(rules.describe());

        Table table = Table.open(rules, Seed.random(), Cards.parse("A T 5 9 5"))
                .join("Ada", Chips.of(100))
                .bet("Ada", Chips.of(10))
                .deal();
        // A save holds the strategy's name, so restoring needs the strategy again.
        table = Table.restore(table.save(), Map.of("ban-luck", HouseGame::banLuck))
                .play("Ada", Action.HIT)
                .play("Ada", Action.STAND);
        HandView hand = table.view().seat("Ada").orElseThrow().hands().get(0);
        System.out.println(Cards.format(hand.cards()) + " is " + hand.score() + " and wins "
                + hand.net().orElseThrow());

        Report report = Simulation.of(rules)
                .withStrategy(() -> decision -> decision.score().total() < 16 ? Action.HIT : Action.STAND)
                .withRounds(200_000)
                .run();
        System.out.printf(
                "Standing on 16 returns %+.1f%% +/- %.1f%%%n", 100 * report.ev(), 100 * report.standardError());
    }
}
