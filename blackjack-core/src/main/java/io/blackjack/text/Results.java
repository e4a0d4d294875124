package io.blackjack.text;

import static io.blackjack.rules.Action.SURRENDER;

import io.blackjack.history.PlayerStats;
import io.blackjack.internal.English;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Reason;
import io.blackjack.table.DealerView;
import io.blackjack.table.HandView;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import java.util.ArrayList;
import java.util.List;

/** Says how a settled seat came out: who won, with both totals and the reason. */
final class Results {
    private final SeatView seat;
    private final DealerView dealer;
    private final String player;

    Results(Voice voice, SeatView seat, DealerView dealer) {
        this.seat = seat;
        this.dealer = dealer;
        this.player = voice.name(seat.player());
    }

    static String sum(PlayerStats stats, Voice voice) {
        if (stats.rounds() == 0) {
            return voice.name(stats.player()) + " has finished no round yet.";
        }
        Chips net = stats.net();
        String balance = net.isZero() ? "even" : (net.isPositive() ? "up" : "down") + size(net);
        return voice.name(stats.player()) + " won " + English.count(stats.wins(), "round")
                + (stats.wagered().isZero() ? ", drew " : ", pushed ") + stats.draws() + " and lost " + stats.losses()
                + (stats.wagered().isZero() ? "" : ": " + balance) + ".";
    }

    /** The hand, and after the last one all else that the seat had at stake. */
    String whole(int index) {
        List<String> sentences = new ArrayList<>(List.of(hand(index)));
        if (index == seat.hands().size() - 1) {
            if (seat.insurance().isPositive()) {
                sentences.add(insurance());
            }
            seat.sideBets().forEach(side -> sentences.add(side(side)));
            if (seat.bet().isPositive() && (index > 0 || sentences.size() > 1)) {
                sentences.add("In all, " + player + " " + made(seat.net().get()) + ".");
            }
        }
        return String.join(" ", sentences);
    }

    String hand(int index) {
        HandView hand = seat.hands().get(index);
        String winner = switch (hand.outcome().get()) {
            case WIN -> player + " wins";
            case LOSE -> "The dealer wins";
            case DRAW -> hand.bet().isZero() || hand.reason().get() == Reason.VOID ? "A draw" : "A push";
        };
        String which = hand.isSplit() ? "Hand " + (index + 1) + ". " : "";
        String bonus = hand.bonus()
                .filter(name -> hand.outcome().get() == Outcome.WIN)
                .map(name -> ", and " + name + " pays " + hand.payout().get())
                .orElse("");
        return which + winner + size(hand.net().get()) + ": " + why(hand) + bonus + ".";
    }

    String side(SideStake side) {
        return player + "'s bet on " + side.name() + " " + made(side.net().get())
                + side.line().map(line -> ": " + line.replace('-', ' ')).orElse("") + ".";
    }

    String insurance() {
        return player + "'s insurance " + made(seat.insuranceNet().get()) + ".";
    }

    private String why(HandView hand) {
        int total = hand.score().total();
        String against = dealer.isBlackjack()
                ? "a blackjack"
                : String.valueOf(dealer.score().total());
        return switch (hand.reason().get()) {
            case HIGHER_TOTAL -> total + " is higher than the dealer's " + against;
            case LOWER_TOTAL -> against + " is higher than " + player + "'s " + total;
            case EQUAL_TOTAL -> player + " and the dealer both have " + total;
            case PLAYER_BUST -> player + " busts with " + total + ", against " + against;
            case DEALER_BUST -> "the dealer busts with " + against + ", against " + total;
            case PLAYER_BLACKJACK -> "blackjack, 21 against the dealer's " + against;
            case DEALER_BLACKJACK -> "blackjack, 21 against " + player + "'s " + total;
            case BOTH_BLACKJACK -> player + " and the dealer both have 21, a blackjack";
            case CHARLIE ->
                hand.cards().size() + " cards without busting, " + total + " against the dealer's " + against;
            case SURRENDER -> player + " surrenders " + total + ", against " + against;
            case RETURNED -> "the dealer's blackjack takes only " + player + "'s first bet";
            case BLACKJACK_TIE_LOST, BLACKJACK_TIE_WON ->
                player + " and the dealer both have a blackjack, and that goes to " + tieWinner(hand);
            case TWENTY_ONE -> "21 always wins, against the dealer's " + against;
            case TIE_LOST, TIE_WON ->
                player + " and the dealer both have " + total + ", and that goes to " + tieWinner(hand);
            case OWN_RULE_WON, OWN_RULE_DRAWN, OWN_RULE_LOST ->
                player + " has " + Voice.total(hand) + " against " + against + ", under the house's own rule";
            case VOID -> player + "'s hand is void";
        };
    }

    private static String tieWinner(HandView hand) {
        return hand.outcome().get() == Outcome.WIN ? "the player" : "the dealer";
    }

    private static String made(Chips net) {
        return (net.isZero() ? "breaks even" : net.isPositive() ? "wins" : "loses") + size(net);
    }

    private static String size(Chips net) {
        return net.isZero() ? "" : " " + (net.isNegative() ? net.negated() : net);
    }
}
