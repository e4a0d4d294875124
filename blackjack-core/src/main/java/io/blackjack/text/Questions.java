package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.HandView;
import io.blackjack.table.Phase;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.List;
import java.util.Map;

/** Asks for what a table is waiting for. */
final class Questions {
    private Questions() {}

    static String of(TableView view, Wording wording) {
        return view.turn()
                .map(turn -> inRound(view, turn, wording))
                .orElseGet(() -> betweenRounds(view, wording.words()));
    }

    private static String inRound(TableView view, Turn turn, Wording wording) {
        String actions = wording.words().oneOf(ImmutableList.map(List.copyOf(turn.actions()), wording::action));
        if (view.phase() == Phase.INSURANCE) {
            return wording.about(
                    turn.player(),
                    turn.isEvenMoney() ? "ask.even-money" : "ask.insurance",
                    Map.of("amount", turn.cost(Action.INSURE), "actions", actions));
        }
        HandView hand = turn.hand();
        String key = (hand.isSplit() ? "ask.split-hand" : "ask.hand") + (hand.isDoubled() ? "-doubled" : "");
        String question = wording.about(
                turn.player(),
                key,
                Map.of("total", wording.total(hand), "hand", turn.handIndex() + 1, "actions", actions));
        return hand.isDoubled() ? offerOfRescue(view.rules(), hand.bet(), wording.words()) + " " + question : question;
    }

    private static String offerOfRescue(Rules rules, Chips stake, Messages words) {
        return stake.isZero()
                ? words.text("ask.rescue-without-bets")
                : words.text("ask.rescue", Map.of("amount", Payouts.refund(rules, stake), "stake", stake));
    }

    private static String betweenRounds(TableView view, Messages words) {
        if (view.seats().isEmpty()) {
            return words.text("ask.empty-table");
        }
        return view.canDeal()
                ? words.text("ask.deal")
                : words.text(
                        "ask.bets",
                        Map.of("min", view.rules().minBet(), "max", view.rules().maxBet()));
    }
}
