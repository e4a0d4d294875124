package io.blackjack.cli.play;

import io.blackjack.cards.Card;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.scoring.Score;
import io.blackjack.table.DealerView;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The hands on a table, one to a line. */
final class TableText {
    private record Row(String label, String hand) {}

    private TableText() {}

    static List<String> of(TableView view, Style style) {
        List<Row> rows = new ArrayList<>();
        rows.add(new Row("Dealer:", dealer(view, style)));
        for (SeatView seat : view.seats()) {
            for (int index = 0; index < seat.hands().size(); index++) {
                String label = seat.player() + (seat.hands().size() > 1 ? ", hand " + (index + 1) : "") + ":";
                rows.add(new Row(label, hand(seat.hands().get(index), style) + (index == 0 ? otherStakes(seat) : "")));
            }
        }
        int width =
                rows.stream().mapToInt(row -> Words.width(row.label())).max().orElseThrow();
        return rows.stream()
                .map(row -> "  " + Words.padEnd(row.label(), width) + " " + row.hand())
                .toList();
    }

    private static String otherStakes(SeatView seat) {
        return (seat.insurance().isPositive() ? ", insurance " + seat.insurance() : "")
                + seat.sideBets().stream()
                        .map(side -> ", " + side.stake() + " on " + side.name())
                        .collect(Collectors.joining());
    }

    private static String dealer(TableView view, Style style) {
        DealerView dealer = view.dealer();
        String total =
                view.phase().isInRound() ? dealer.score() + " showing" : total(dealer.score(), dealer.isBlackjack());
        return cards(dealer.cards(), style) + " [hidden]".repeat(dealer.hidden()) + "  (" + total + ")";
    }

    private static String hand(HandView hand, Style style) {
        return cards(hand.cards(), style)
                + "  (" + total(hand.score(), hand.isBlackjack()) + ")"
                + (hand.bet().isPositive() ? "  bet " + hand.bet() : "")
                + (hand.isDoubled() ? " doubled" : "");
    }

    private static String total(Score score, boolean blackjack) {
        return blackjack ? "21, blackjack" : score + (score.isBust() ? ", bust" : "");
    }

    private static String cards(List<Card> cards, Style style) {
        return cards.stream().map(style::card).collect(Collectors.joining(" "));
    }
}
