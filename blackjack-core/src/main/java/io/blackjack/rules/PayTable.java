package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.ImmutableList;
import io.blackjack.scoring.ScoringStrategy;
import java.util.List;
import java.util.Optional;

/** The side bets that the notation knows: each one's lines, best first, their usual odds, and which a deal fits. */
enum PayTable {
    PERFECT_PAIRS("25/12/6", "perfect-pair coloured-pair mixed-pair"),
    TWENTY_ONE_PLUS_THREE("100/40/30/10/5", "suited-trips straight-flush three-of-a-kind straight flush"),
    LUCKY_LADIES("1000/125/19/9/4", "queens-and-blackjack queens-of-hearts matched-20 suited-20 any-20");

    private final String usual;
    private final String lines;

    PayTable(String usual, String lines) {
        this.usual = usual;
        this.lines = lines;
    }

    /** For each line, whether the deal fits it. The total is that of the seat's two cards. */
    private boolean[] fits(Card one, Card other, Card upCard, boolean dealerBlackjack, int total) {
        boolean same = one.equals(other);
        boolean suited = one.suit() == other.suit();
        return switch (this) {
            case PERFECT_PAIRS -> {
                boolean pair = one.rank() == other.rank();
                yield new boolean[] {
                    same, pair && one.suit().isRed() == other.suit().isRed(), pair
                };
            }
            case TWENTY_ONE_PLUS_THREE -> {
                boolean flush = suited && one.suit() == upCard.suit();
                int ranks = bit(one.rank()) | bit(other.rank()) | bit(upCard.rank());
                boolean trips = Integer.bitCount(ranks) == 1;
                boolean straight = ranks == 7 * Integer.lowestOneBit(ranks)
                        || ranks == (bit(Rank.QUEEN) | bit(Rank.KING) | bit(Rank.ACE));
                yield new boolean[] {trips && flush, straight && flush, trips, straight, flush};
            }
            case LUCKY_LADIES -> {
                boolean queens = same && one.rank() == Rank.QUEEN && one.suit() == Suit.HEARTS;
                boolean twenty = total == 20;
                yield new boolean[] {queens && dealerBlackjack, queens, twenty && same, twenty && suited, twenty};
            }
        };
    }

    Values<Optional<List<Integer>>> odds() {
        return Values.payTable(usual).orNone();
    }

    SideBet paying(List<Integer> odds, ScoringStrategy scoring) {
        String[] names = lines.split(" ", -1);
        List<SideBet.Line> table =
                ImmutableList.generate(names.length, line -> new SideBet.Line(names[line], odds.get(line)));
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
