package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.Frozen;
import io.blackjack.scoring.ScoringStrategy;
import java.util.List;
import java.util.Optional;

/** The side bets that the notation knows: each one's lines, best first, their usual odds, and which a deal fits. */
enum PayTable {
    PERFECT_PAIRS("25/12/6", "perfect-pair coloured-pair mixed-pair") {
        @Override
        boolean[] fits(Card one, Card other, Card upCard, boolean dealerBlackjack, int total) {
            boolean pair = one.rank() == other.rank();
            return new boolean[] {
                one.equals(other), pair && one.suit().isRed() == other.suit().isRed(), pair
            };
        }
    },
    TWENTY_ONE_PLUS_THREE("100/40/30/10/5", "suited-trips straight-flush three-of-a-kind straight flush") {
        @Override
        boolean[] fits(Card one, Card other, Card upCard, boolean dealerBlackjack, int total) {
            boolean flush = one.suit() == other.suit() && one.suit() == upCard.suit();
            int ranks = bit(one.rank()) | bit(other.rank()) | bit(upCard.rank());
            boolean trips = Integer.bitCount(ranks) == 1;
            boolean straight = ranks == 7 * Integer.lowestOneBit(ranks)
                    || ranks == (bit(Rank.QUEEN) | bit(Rank.KING) | bit(Rank.ACE));
            return new boolean[] {trips && flush, straight && flush, trips, straight, flush};
        }
    },
    LUCKY_LADIES("1000/125/19/9/4", "queens-and-blackjack queens-of-hearts matched-20 suited-20 any-20") {
        @Override
        boolean[] fits(Card one, Card other, Card upCard, boolean dealerBlackjack, int total) {
            boolean queens = one.equals(other) && one.rank() == Rank.QUEEN && one.suit() == Suit.HEARTS;
            boolean twenty = total == 20;
            return new boolean[] {
                queens && dealerBlackjack,
                queens,
                twenty && one.equals(other),
                twenty && one.suit() == other.suit(),
                twenty
            };
        }
    };

    private final String usual;
    private final String lines;

    PayTable(String usual, String lines) {
        this.usual = usual;
        this.lines = lines;
    }

    /** For each line, whether the deal fits it. The total is that of the seat's two cards. */
    abstract boolean[] fits(Card one, Card other, Card upCard, boolean dealerBlackjack, int total);

    Values<Optional<List<Integer>>> odds() {
        return Values.payTable(usual).orNone();
    }

    SideBet paying(List<Integer> odds, ScoringStrategy scoring) {
        String[] names = lines.split(" ", -1);
        List<SideBet.Line> table = Frozen.generate(names.length, line -> new SideBet.Line(names[line], odds.get(line)));
        return (cards, upCard, dealerBlackjack) -> {
            boolean[] fits = fits(
                    cards.get(0),
                    cards.get(1),
                    upCard,
                    dealerBlackjack,
                    scoring.score(cards).total());
            for (int line = 0; line < fits.length; line++) {
                if (fits[line]) {
                    return Optional.of(table.get(line));
                }
            }
            return Optional.empty();
        };
    }

    private static int bit(Rank rank) {
        return 1 << rank.ordinal();
    }
}
