package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cards.Rank;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.table.DealerView;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Shows the hands on a table: one to a line, or as {@link CardArt} where the terminal can draw that. */
public final class TableText {
    private TableText() {}

    public static List<String> of(TableView view, TerminalStyle style) {
        Messages words = view.rules().wordsFor(style.words());
        ShownHand dealer = dealerHand(view, words);
        List<ShownHand> players = new ArrayList<>();
        for (SeatView seat : view.seats()) {
            for (int index = 0; index < seat.hands().size(); index++) {
                players.add(playerHand(view, seat, index, words));
            }
        }
        return style.hasSymbols() ? CardArt.of(dealer, players, style) : plainLines(dealer, players, style);
    }

    /** The console has only the built-in side bets, and each of those has a name in the catalogue. */
    public static String sideBetName(String name, Messages words) {
        return words.text("side-bet." + name);
    }

    private static List<String> plainLines(ShownHand dealer, List<ShownHand> players, TerminalStyle style) {
        List<ShownHand> hands = new ArrayList<>(List.of(dealer));
        hands.addAll(players);
        int labelWidth =
                Layout.maxWidth(hands.stream().map(hand -> hand.label() + ":").toList());
        return hands.stream().map(hand -> plainLine(hand, labelWidth, style)).toList();
    }

    private static String plainLine(ShownHand hand, int labelWidth, TerminalStyle style) {
        String cards = (style.cards(hand.cards())
                        + (" " + style.words().text("console.table.hidden-card")).repeat(hand.faceDown()))
                .strip();
        String stakes = hand.stakes().isEmpty() ? "" : "  " + String.join(", ", hand.stakes());
        return "  " + Layout.padEnd(hand.label() + ":", labelWidth) + " " + cards + "  (" + hand.total() + ")" + stakes;
    }

    private static ShownHand dealerHand(TableView view, Messages words) {
        DealerView dealer = view.dealer();
        String total = view.phase().isInRound() ? showing(dealer, words) : finalTotal(dealer, view.rules(), words);
        return new ShownHand(
                words.text("console.table.dealer"), dealer.cards(), dealer.hidden(), total, List.of(), false);
    }

    private static String showing(DealerView dealer, Messages words) {
        if (dealer.cards().size() != 1) {
            return dealer.cards().isEmpty()
                    ? words.text("console.table.nothing-showing")
                    : total(dealer.score(), false, words);
        }
        return dealer.cards().get(0).rank() == Rank.ACE
                ? words.text("console.table.ace-showing")
                : words.text(
                        "console.table.showing", Map.of("total", dealer.score().total()));
    }

    /** A 22 that pushes is not called bust, since it loses to nobody. */
    private static String finalTotal(DealerView dealer, Rules rules, Messages words) {
        return rules.dealerPushesOn22() && dealer.score().total() == 22
                ? words.text("total.hard", Map.of("total", dealer.score().total()))
                : total(dealer.score(), dealer.isBlackjack(), words);
    }

    private static ShownHand playerHand(TableView view, SeatView seat, int index, Messages words) {
        HandView hand = seat.hands().get(index);
        String label = seat.hands().size() > 1
                ? words.text("console.table.split-hand", Map.of("player", seat.player(), "hand", index + 1))
                : seat.player();
        boolean isInPlay = view.turn()
                .filter(turn -> turn.player().equals(seat.player()) && turn.handIndex() == index)
                .isPresent();
        String total = total(hand.score(), hand.isBlackjack(), words);
        return new ShownHand(label, hand.cards(), 0, total, stakes(seat, index, words), isInPlay);
    }

    /** Insurance and side bets belong to a spot, and are shown with its first hand. */
    private static List<String> stakes(SeatView seat, int index, Messages words) {
        HandView hand = seat.hands().get(index);
        List<String> stakes = new ArrayList<>(stakesOnHand(hand, words));
        int spot = hand.spot();
        if (index == 0 || seat.hands().get(index - 1).spot() != spot) {
            if (seat.insurance(spot).isPositive()) {
                stakes.add(words.text("console.table.insurance", Map.of("amount", seat.insurance(spot))));
            }
            for (SideStake side : seat.sideBets(spot)) {
                stakes.add(words.text(
                        "console.table.side-bet",
                        Map.of("amount", side.stake(), "sideBet", sideBetName(side.name(), words))));
            }
        }
        return stakes;
    }

    private static List<String> stakesOnHand(HandView hand, Messages words) {
        if (hand.isDoubled() && hand.bet().isPositive() && hand.free().isZero()) {
            return List.of(words.text("console.table.bet-doubled", Map.of("amount", hand.bet())));
        }
        List<String> stakes = new ArrayList<>();
        if (hand.bet().isPositive()) {
            stakes.add(words.text("console.table.bet", Map.of("amount", hand.bet())));
        }
        if (hand.free().isPositive()) {
            stakes.add(words.text("console.table.free", Map.of("amount", hand.free())));
        }
        if (hand.isDoubled()) {
            stakes.add(words.text("console.table.doubled"));
        }
        return stakes;
    }

    private static String total(Score score, boolean isBlackjack, Messages words) {
        if (isBlackjack) {
            return words.text("console.table.blackjack");
        }
        String hardOrSoft = score.isSoft() ? "total.soft" : "total.hard";
        return words.text(score.isBust() ? "console.table.bust" : hardOrSoft, Map.of("total", score.total()));
    }
}
