package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.Lists;
import io.blackjack.scoring.ScoringStrategy;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** The side bets that have a key of their own. Each lists the lines of its pay table, with the best first. */
enum BuiltInSideBet {
    PERFECT_PAIRS,
    TWENTY_ONE_PLUS_THREE,
    LUCKY_LADIES;

    /** A line of a pay table: its name, what it pays to 1 unless the rules say otherwise, and the deals that win it. */
    private record PayLine(String name, int usualOdds, Predicate<Deal> wins) {}

    /** Returns the odds of each line that "yes" stands for. */
    List<Integer> usualOdds() {
        return Lists.map(payLines(), PayLine::usualOdds);
    }

    /** Returns the pay table at some odds for each line. */
    List<SideBet.Line> lines(List<Integer> odds) {
        List<PayLine> payLines = payLines();
        return Lists.generate(
                payLines.size(), line -> new SideBet.Line(payLines.get(line).name(), odds.get(line)));
    }

    /** Returns the bet at some odds for each line. It pays the first line that a deal wins. */
    SideBet paying(List<Integer> odds, ScoringStrategy scoring) {
        List<PayLine> payLines = payLines();
        List<SideBet.Line> paid = lines(odds);
        return (cards, upCard, dealerBlackjack) -> {
            Deal deal =
                    new Deal(cards.get(0), cards.get(1), scoring.score(cards).total(), upCard, dealerBlackjack);
            for (int line = 0; line < payLines.size(); line++) {
                if (payLines.get(line).wins().test(deal)) {
                    return Optional.of(paid.get(line));
                }
            }
            return Optional.empty();
        };
    }

    private List<PayLine> payLines() {
        return switch (this) {
            case PERFECT_PAIRS ->
                List.of(
                        new PayLine("perfect-pair", 25, Deal::isIdenticalPair),
                        new PayLine("coloured-pair", 12, deal -> deal.isPair() && deal.isOneColour()),
                        new PayLine("mixed-pair", 6, Deal::isPair));
            case TWENTY_ONE_PLUS_THREE ->
                List.of(
                        new PayLine("suited-trips", 100, deal -> deal.isThreeOfAKind() && deal.isFlush()),
                        new PayLine("straight-flush", 40, deal -> deal.isStraight() && deal.isFlush()),
                        new PayLine("three-of-a-kind", 30, Deal::isThreeOfAKind),
                        new PayLine("straight", 10, Deal::isStraight),
                        new PayLine("flush", 5, Deal::isFlush));
            case LUCKY_LADIES ->
                List.of(
                        new PayLine(
                                "queens-and-blackjack",
                                1000,
                                deal -> deal.isQueensOfHearts() && deal.dealerBlackjack()),
                        new PayLine("queens-of-hearts", 125, Deal::isQueensOfHearts),
                        new PayLine("matched-20", 19, deal -> deal.isTwenty() && deal.isIdenticalPair()),
                        new PayLine("suited-20", 9, deal -> deal.isTwenty() && deal.isSuited()),
                        new PayLine("any-20", 4, Deal::isTwenty));
        };
    }

    /** What a side bet is settled on. Only the poker hands look at the up card beside the seat's two cards. */
    private record Deal(Card first, Card second, int total, Card upCard, boolean dealerBlackjack) {
        private static final int THREE_IN_A_ROW = 0b111;
        private static final int QUEEN_KING_ACE = bit(Rank.QUEEN) | bit(Rank.KING) | bit(Rank.ACE);

        boolean isPair() {
            return first.rank() == second.rank();
        }

        boolean isSuited() {
            return first.suit() == second.suit();
        }

        boolean isOneColour() {
            return first.suit().isRed() == second.suit().isRed();
        }

        boolean isIdenticalPair() {
            return isPair() && isSuited();
        }

        boolean isQueensOfHearts() {
            return isIdenticalPair() && first.rank() == Rank.QUEEN && first.suit() == Suit.HEARTS;
        }

        boolean isTwenty() {
            return total == 20;
        }

        boolean isThreeOfAKind() {
            return isPair() && first.rank() == upCard.rank();
        }

        boolean isFlush() {
            return isSuited() && first.suit() == upCard.suit();
        }

        /** With a bit for each rank from the ace up, a straight is three bits in a row, or else has the ace high. */
        boolean isStraight() {
            int ranks = bit(first.rank()) | bit(second.rank()) | bit(upCard.rank());
            return ranks >> Integer.numberOfTrailingZeros(ranks) == THREE_IN_A_ROW || ranks == QUEEN_KING_ACE;
        }

        private static int bit(Rank rank) {
            return 1 << rank.ordinal();
        }
    }
}
