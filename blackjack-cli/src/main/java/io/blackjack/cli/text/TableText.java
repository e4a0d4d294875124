package io.blackjack.cli.text;

import io.blackjack.cards.Rank;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.scoring.Score;
import io.blackjack.table.DealerView;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;

/** Shows the hands on a table: one to a line, or as {@link CardArt} where the terminal can draw that. */
public final class TableText {
    private TableText() {}

    public static List<String> of(TableView view, TerminalStyle style) {
        ShownHand dealer = dealerHand(view);
        List<ShownHand> players = new ArrayList<>();
        for (SeatView seat : view.seats()) {
            for (int index = 0; index < seat.hands().size(); index++) {
                players.add(playerHand(view, seat, index));
            }
        }
        return style.hasSymbols() ? CardArt.of(dealer, players, style) : plainLines(dealer, players, style);
    }

    private static List<String> plainLines(ShownHand dealer, List<ShownHand> players, TerminalStyle style) {
        List<ShownHand> hands = new ArrayList<>(List.of(dealer));
        hands.addAll(players);
        int labelWidth =
                Layout.maxWidth(hands.stream().map(hand -> hand.label() + ":").toList());
        return hands.stream().map(hand -> plainLine(hand, labelWidth, style)).toList();
    }

    private static String plainLine(ShownHand hand, int labelWidth, TerminalStyle style) {
        String cards = style.cards(hand.cards()) + " [hidden]".repeat(hand.faceDown());
        String stakes = hand.stakes().isEmpty() ? "" : "  " + String.join(", ", hand.stakes());
        return "  " + Layout.padEnd(hand.label() + ":", labelWidth) + " " + cards + "  (" + hand.total() + ")" + stakes;
    }

    private static ShownHand dealerHand(TableView view) {
        DealerView dealer = view.dealer();
        String total = view.phase().isInRound() ? showing(dealer) : total(dealer.score(), dealer.isBlackjack());
        return new ShownHand("Dealer", dealer.cards(), dealer.hidden(), total, List.of(), false);
    }

    private static String showing(DealerView dealer) {
        return dealer.cards().get(0).rank() == Rank.ACE ? "an ace showing" : dealer.score() + " showing";
    }

    private static ShownHand playerHand(TableView view, SeatView seat, int index) {
        HandView hand = seat.hands().get(index);
        String label = seat.player() + (seat.hands().size() > 1 ? ", hand " + (index + 1) : "");
        boolean isInPlay = view.turn()
                .filter(turn -> turn.player().equals(seat.player()) && turn.handIndex() == index)
                .isPresent();
        return new ShownHand(
                label, hand.cards(), 0, total(hand.score(), hand.isBlackjack()), stakes(seat, index), isInPlay);
    }

    /** Insurance and side bets belong to the seat, and are shown with its first hand. */
    private static List<String> stakes(SeatView seat, int index) {
        HandView hand = seat.hands().get(index);
        List<String> stakes = new ArrayList<>();
        if (hand.bet().isPositive()) {
            stakes.add("bet " + hand.bet() + (hand.isDoubled() ? " doubled" : ""));
        } else if (hand.isDoubled()) {
            stakes.add("doubled");
        }
        if (index == 0) {
            if (seat.insurance().isPositive()) {
                stakes.add("insurance " + seat.insurance());
            }
            seat.sideBets().forEach(side -> stakes.add(side.stake() + " on " + side.name()));
        }
        return stakes;
    }

    private static String total(Score score, boolean isBlackjack) {
        if (isBlackjack) {
            return "21, blackjack";
        }
        return score + (score.isBust() ? ", bust" : "");
    }
}
