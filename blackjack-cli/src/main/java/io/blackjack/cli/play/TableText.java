package io.blackjack.cli.play;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.scoring.Score;
import io.blackjack.table.DealerView;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The hands on a table: one to a line, or as {@link CardArt} where the terminal can show that. */
final class TableText {
    /**
     * A hand with its words.
     *
     * @param hidden how many cards lie face down
     * @param stakes the bet, and then any others
     */
    record Row(String label, List<Card> cards, int hidden, String total, List<String> stakes, boolean inPlay) {}

    private TableText() {}

    static List<String> of(TableView view, Style style) {
        List<Row> rows = new ArrayList<>(List.of(dealer(view)));
        view.seats()
                .forEach(seat ->
                        IntStream.range(0, seat.hands().size()).forEach(index -> rows.add(row(view, seat, index))));
        if (style.hasSymbols()) {
            return CardArt.of(rows, style);
        }
        int width =
                rows.stream().mapToInt(row -> Words.width(row.label())).max().orElseThrow() + 1;
        return rows.stream()
                .map(row -> "  " + Words.padEnd(row.label() + ":", width) + " " + style.cards(row.cards())
                        + " [hidden]".repeat(row.hidden()) + "  (" + row.total() + ")"
                        + (row.stakes().isEmpty() ? "" : "  " + String.join(", ", row.stakes())))
                .toList();
    }

    private static Row dealer(TableView view) {
        DealerView dealer = view.dealer();
        String total = view.phase().isInRound()
                ? (dealer.cards().get(0).rank() == Rank.ACE ? "an ace" : dealer.score()) + " showing"
                : total(dealer.score(), dealer.isBlackjack());
        return new Row("Dealer", dealer.cards(), dealer.hidden(), total, List.of(), false);
    }

    private static Row row(TableView view, SeatView seat, int index) {
        HandView hand = seat.hands().get(index);
        List<String> stakes = new ArrayList<>();
        if (hand.bet().isPositive()) {
            stakes.add("bet " + hand.bet() + (hand.isDoubled() ? " doubled" : ""));
        } else if (hand.isDoubled()) {
            stakes.add("doubled");
        }
        if (index == 0 && seat.insurance().isPositive()) {
            stakes.add("insurance " + seat.insurance());
        }
        if (index == 0) {
            seat.sideBets().forEach(side -> stakes.add(side.stake() + " on " + side.name()));
        }
        return new Row(
                seat.player() + (seat.hands().size() > 1 ? ", hand " + (index + 1) : ""),
                hand.cards(),
                0,
                total(hand.score(), hand.isBlackjack()),
                stakes,
                view.turn()
                        .filter(turn -> turn.player().equals(seat.player()) && turn.handIndex() == index)
                        .isPresent());
    }

    private static String total(Score score, boolean blackjack) {
        return blackjack ? "21, blackjack" : score + (score.isBust() ? ", bust" : "");
    }
}
