package examples;

import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.RankedShowdown;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.util.Collections;
import java.util.List;

/** Ban-luck against the house: builds the game, tunes it until the house has the edge, and plays a round. */
public final class BanLuck {
    private static final String KEYS = "decks=1,up-cards=0,insurance=no,blackjack=2:1,double=none,hands=1,"
            + "stand-from=16,dealer-stands=16,charlie=5,charlie-pays=2:1,dealer-charlie=yes";

    private BanLuck() {}

    /** In two cards an ace is 11, and two aces are 21. In three it is 10 or else 1, and in more it is 1. */
    private static Score score(List<Rank> ranks) {
        int low = ranks.stream().mapToInt(Rank::points).sum();
        int aces = Collections.frequency(ranks, Rank.ACE);
        if (aces > 0 && ranks.size() <= 2) {
            return Score.soft(aces == 2 ? 21 : low + 10);
        }
        int highAces = ranks.size() == 3 ? Math.min(aces, Math.max(0, 21 - low) / 9) : 0;
        return highAces > 0 ? Score.soft(low + 9 * highAces) : Score.hard(low);
    }

    /** A win with two aces pays 3 to 1, and one with three sevens 7 to 1. */
    private static Payout payout(RankedShowdown hand) {
        if (hand.reason().outcome() != Outcome.WIN) {
            return hand.usual();
        }
        if (hand.ranks().equals(List.of(Rank.ACE, Rank.ACE))) {
            return Payout.of(3, 1);
        }
        return hand.ranks().equals(Collections.nCopies(3, Rank.SEVEN)) ? Payout.of(7, 1) : hand.usual();
    }

    public static void main(String[] args) {
        Rules rules = Rules.parse(KEYS)
                .withScoring("ban-luck", ScoringStrategy.byRanks(BanLuck::score))
                .withPayout("aces-and-sevens", PayoutRule.byRanks(BanLuck::payout));
        System.out.printf("As played at home, the house edge is %.2f%%.%n", houseEdge(rules));
        for (String change : List.of("blackjack=3:2", "charlie-pays=3:2", "ties=dealer", "blackjack=1:1")) {
            if (houseEdge(rules) <= 0) {
                rules = rules.with(change);
                System.out.printf("With %s too, it is %.2f%%.%n", change, houseEdge(rules));
            }
        }

        Narrator narrator = Narrator.plain().withCards(Card::toString);
        Table table = Table.open(rules, Seed.random())
                .apply(Move.join("Ada", Chips.of(100)), Move.bet("Ada", Chips.of(10)), Move.deal());
        narrator.tell(table.events()).forEach(System.out::println);
        while (table.view().phase().isInRound()) {
            table = table.play(Analysis.advise(Decision.of(table.view())).best());
            narrator.tell(table.events()).forEach(System.out::println);
        }
    }

    private static double houseEdge(Rules rules) {
        return -100 * Analysis.expectedValue(rules);
    }
}
