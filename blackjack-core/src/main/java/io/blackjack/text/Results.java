package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.engine.Bonus;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.history.PlayerStats;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Reason;
import io.blackjack.table.DealerView;
import io.blackjack.table.Event;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Says how a settled seat came out: who won and how much, and then why, with both totals. */
final class Results {
    private final Wording wording;
    private final Messages words;
    private final SeatView seat;
    private final DealerView dealer;

    Results(Wording wording, SeatView seat, DealerView dealer) {
        this.wording = wording;
        this.words = wording.words();
        this.seat = seat;
        this.dealer = dealer;
    }

    static Results after(Event settlement, Wording wording) {
        return new Results(wording, settlement.seat().get(), settlement.dealer());
    }

    /** Sums up a player's rounds. Those who bet call a draw a push, and want to know their balance. */
    static String ofRounds(PlayerStats stats, Wording wording) {
        if (stats.rounds() == 0) {
            return wording.about(stats.player(), "stats.none");
        }
        Map<String, ?> counts = Map.of("wins", stats.wins(), "draws", stats.draws(), "losses", stats.losses());
        return stats.wagered().isZero()
                ? wording.about(stats.player(), "stats.rounds", counts)
                : wording.about(stats.player(), "stats.rounds-with-bets", counts) + " "
                        + wording.aboutNet(stats.player(), "stats.balance", stats.net(), Map.of());
    }

    /** Tells a hand and, after the last of a spot, that spot's other stakes. The seat's last hand also has the sum. */
    String ofHandAndRest(int index) {
        List<String> sentences = new ArrayList<>(List.of(ofHand(index)));
        List<HandView> hands = seat.hands();
        int spot = hands.get(index).spot();
        boolean isLast = index == hands.size() - 1;
        if (isLast || hands.get(index + 1).spot() != spot) {
            seat.insuranceNet(spot).ifPresent(net -> sentences.add(ofInsurance(net)));
            seat.sideBets(spot).forEach(sideBet -> sentences.add(ofSideBet(sideBet)));
        }
        boolean severalStakes = index > 0 || sentences.size() > 1;
        if (isLast && seat.bet().isPositive() && severalStakes) {
            sentences.add(
                    wording.aboutNet(seat.player(), "result.all", seat.net().get(), Map.of()));
        }
        return String.join(" ", sentences);
    }

    String ofHand(int index) {
        HandView hand = seat.hands().get(index);
        List<String> sentences = new ArrayList<>();
        if (seat.hands().size() > 1) {
            sentences.add(words.text("result.hand", Map.of("hand", index + 1)));
        }
        sentences.add(winner(hand));
        sentences.add(reason(hand));
        if (hand.reason().get() == Reason.SURRENDER && hand.isDoubled()) {
            sentences.add(refundOfRescue(hand));
        }
        if (hand.outcome().get() == Outcome.LOSE && hand.free().isPositive()) {
            sentences.add(words.text("result.free-stake-lost"));
        }
        if (hand.outcome().get() == Outcome.WIN) {
            hand.bonus().ifPresent(name -> sentences.add(bonus(name, hand)));
        }
        return String.join(" ", sentences);
    }

    String ofInsurance(Chips net) {
        return wording.aboutNet(seat.player(), "result.insurance", net, Map.of());
    }

    String ofSideBet(SideStake sideBet) {
        Chips net = sideBet.net().get();
        String result =
                wording.aboutNet(seat.player(), "result.side-bet", net, Map.of("sideBet", wording.sideBet(sideBet)));
        return sideBet.line()
                .map(line -> result + " " + paidLine(sideBet, line))
                .orElse(result);
    }

    private String paidLine(SideStake sideBet, String line) {
        String odds = sideBet.net().get().toHundredths() / sideBet.stake().toHundredths() + ":1";
        return words.find("side-bet." + sideBet.name()).isPresent()
                ? words.text("pays." + line, Map.of("odds", odds))
                : words.text("pays.own-line", Map.of("line", line.replace('-', ' '), "odds", odds));
    }

    private String winner(HandView hand) {
        Chips net = hand.net().get();
        String key = switch (hand.outcome().get()) {
            case WIN -> net.isZero() ? "result.win" : "result.win-amount";
            case LOSE -> net.isZero() ? "result.lose" : "result.lose-amount";
            case DRAW -> seat.bet().isZero() || hand.reason().get() == Reason.VOID ? "result.draw" : "result.push";
        };
        return wording.about(seat.player(), key, Map.of("amount", net.isNegative() ? net.negated() : net));
    }

    private String reason(HandView hand) {
        Reason reason = hand.reason().get();
        String key = switch (reason) {
            case OWN_RULE_WON, OWN_RULE_DRAWN, OWN_RULE_LOST -> "reason.own-rule";
            case PLAYER_BUST, SURRENDER -> "reason." + reason + (dealer.isBlackjack() ? "-against-blackjack" : "");
            case EQUAL_TOTAL, TIE_WON, TIE_LOST -> (dealerHasCharlie() ? "reason.charlies-" : "reason.") + reason;
            default -> "reason." + reason;
        };
        return wording.about(
                seat.player(),
                key,
                Map.of(
                        "total",
                        hand.score().total(),
                        "dealerTotal",
                        dealer.score().total(),
                        "count",
                        reason == Reason.DEALER_CHARLIE
                                ? dealer.cards().size()
                                : hand.cards().size()));
    }

    boolean dealerHasCharlie() {
        return Dealer.hasCharlie(dealer.rules(), new Hand(dealer.cards(), dealer.score(), false, Hand.Status.ENDED));
    }

    private String refundOfRescue(HandView hand) {
        return hand.bet().isZero()
                ? words.text("result.rescued-without-bets")
                : words.text(
                        "result.rescued",
                        Map.of("amount", hand.bet().plus(hand.net().get()), "stake", hand.bet()));
    }

    /** The name is that of a built-in bonus, or of a program's own payout rule. */
    private String bonus(String name, HandView hand) {
        Map<String, ?> values = Map.of("odds", hand.payout().get().toString(), "name", name);
        return Bonus.lineName(name, hand.cards(), hand.score())
                .map(line -> words.text("pays." + line, values))
                .orElseGet(() -> words.text("pays.own-rule", values));
    }
}
