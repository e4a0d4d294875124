package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Payout;
import io.blackjack.scoring.Score;
import io.blackjack.table.DealerView;
import io.blackjack.table.HandView;
import io.blackjack.table.Phase;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Words the rows that one seat has on a {@link TableBoard}. */
final class BoardRows {
    private final Wording wording;
    private final Messages words;
    private final SeatView seat;
    private final DealerView dealer;
    private final Results results;

    private BoardRows(Wording wording, SeatView seat, DealerView dealer) {
        this.wording = wording;
        this.words = wording.words();
        this.seat = seat;
        this.dealer = dealer;
        results = new Results(wording, seat, dealer);
    }

    static List<TableBoard.Row> of(TableView view, Wording wording) {
        List<TableBoard.Row> rows = new ArrayList<>();
        if (view.phase() != Phase.BETTING) {
            String text = ofDealer(view.dealer(), wording);
            rows.add(new TableBoard.Row(text, Optional.empty(), Optional.empty(), Optional.empty()));
            view.seats().forEach(seat -> new BoardRows(wording, seat, view.dealer()).addTo(rows));
        }
        return rows;
    }

    private static String ofDealer(DealerView dealer, Wording wording) {
        Messages words = wording.words();
        List<String> cards = new ArrayList<>(Lists.map(dealer.cards(), wording::card));
        cards.addAll(Collections.nCopies(dealer.hidden(), words.text("board.hidden-card")));
        String shown = String.join(" ", cards);
        if (!dealer.cards().isEmpty()) {
            shown = withTotal(shown, dealer.score(), dealer.isBlackjack(), words);
        }
        return words.text("board.dealer", Map.of("cards", shown));
    }

    private static String withTotal(String cards, Score score, boolean isBlackjack, Messages words) {
        String total = isBlackjack
                ? words.text("name.blackjack")
                : words.text(score.isSoft() ? "total.soft" : "total.hard", Map.of("total", score.total()));
        return words.text("board.cards", Map.of("cards", cards, "total", total));
    }

    private void addTo(List<TableBoard.Row> rows) {
        List<HandView> hands = seat.hands();
        for (int spot = 1; spot <= seat.spots(); spot++) {
            for (int index = 0; index < hands.size(); index++) {
                if (hands.get(index).spot() == spot) {
                    rows.add(ofHand(hands.get(index), index, hands.size() > 1));
                }
            }
            if (seat.insurance(spot).isPositive()) {
                Optional<Chips> net = seat.insuranceNet(spot);
                rows.add(ofOtherStake(
                        words.text("board.insurance"), seat.insurance(spot), net, net.map(results::ofInsurance)));
            }
            for (SideStake side : seat.sideBets(spot)) {
                Optional<String> explanation = side.net().map(settled -> results.ofSideBet(side));
                rows.add(ofOtherStake(wording.sideBet(side), side.stake(), side.net(), explanation));
            }
        }
    }

    private TableBoard.Row ofHand(HandView hand, int index, boolean isOneOfSeveral) {
        String cards = String.join(" ", Lists.map(hand.cards(), wording::card));
        List<String> parts = new ArrayList<>(List.of(withTotal(cards, hand.score(), hand.isBlackjack(), words)));
        if (hand.bet().isPositive()) {
            parts.add(words.text("board.bet", Map.of("amount", hand.bet())));
        }
        if (hand.free().isPositive()) {
            parts.add(words.text("board.free", Map.of("amount", hand.free())));
        }
        hand.outcome()
                .map(outcome -> result(outcome, hand.net().get()))
                .ifPresent(result -> parts.add(words.text("board.result", Map.of("result", result, "why", why(hand)))));
        String key = isOneOfSeveral ? "board.numbered-hand" : "board.hand";
        return new TableBoard.Row(
                wording.about(seat.player(), key, Map.of("hand", index + 1, "facts", listed(parts))),
                Optional.of(seat.player()),
                hand.outcome(),
                hand.outcome().map(settled -> results.ofHand(index)));
    }

    private TableBoard.Row ofOtherStake(String name, Chips stake, Optional<Chips> net, Optional<String> explanation) {
        List<String> parts = new ArrayList<>(List.of(words.text("board.bet", Map.of("amount", stake))));
        Optional<Outcome> outcome =
                net.map(profit -> Payout.of(profit.toHundredths(), 1).outcome());
        outcome.ifPresent(settled -> parts.add(result(settled, net.get())));
        return new TableBoard.Row(
                wording.about(seat.player(), "board.other-stake", Map.of("name", name, "facts", listed(parts))),
                Optional.of(seat.player()),
                outcome,
                explanation);
    }

    private String result(Outcome outcome, Chips net) {
        String key = switch (outcome) {
            case WIN -> net.isZero() ? "board.won" : "board.won-amount";
            case LOSE -> net.isZero() ? "board.lost" : "board.lost-amount";
            case DRAW -> seat.bet().isZero() ? "board.draw" : "board.push";
        };
        return words.text(key, Map.of("amount", net.isNegative() ? net.negated() : net));
    }

    /** The totals are the reason wherever they decided, and a blackjack counts as one. */
    private String why(HandView hand) {
        String key = switch (hand.reason().get()) {
            case SURRENDER -> "board.why.surrender";
            case PLAYER_BUST -> "board.why.bust";
            case DEALER_BUST -> "board.why.dealer-bust";
            case CHARLIE -> "board.why.charlie";
            case DEALER_CHARLIE -> "board.why.dealer-charlie";
            case EQUAL_TOTAL, TIE_WON, TIE_LOST ->
                results.dealerHasCharlie() ? "board.why.charlies" : "board.why.totals";
            case OWN_RULE_WON, OWN_RULE_DRAWN, OWN_RULE_LOST -> "board.why.own-rule";
            case VOID -> "board.why.void";
            default -> "board.why.totals";
        };
        return words.text(
                key,
                Map.of(
                        "total",
                                hand.isBlackjack()
                                        ? words.text("name.blackjack")
                                        : hand.score().total(),
                        "dealerTotal",
                                dealer.isBlackjack()
                                        ? words.text("name.blackjack")
                                        : dealer.score().total(),
                        "count", dealer.rules().charlie().orElse(0)));
    }

    private String listed(List<String> parts) {
        return parts.stream()
                .reduce((items, next) -> words.text("list.comma", Map.of("items", items, "next", next)))
                .get();
    }
}
