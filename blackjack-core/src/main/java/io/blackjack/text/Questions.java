package io.blackjack.text;

import io.blackjack.Messages;
import io.blackjack.engine.Payouts;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.HandView;
import io.blackjack.table.Phase;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.ArrayList;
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
        String actions = wording.words().oneOf(Lists.map(List.copyOf(turn.actions()), wording::action));
        HandView hand = turn.hand();
        boolean isOneOfSeveral = turn.seat().hands().size() > 1;
        Map<String, ?> values = Map.of(
                "total",
                wording.total(hand),
                "hand",
                turn.handIndex() + 1,
                "amount",
                turn.cost(Action.INSURE),
                "actions",
                actions);
        if (view.phase() == Phase.INSURANCE) {
            String offer = turn.isEvenMoney() ? "ask.even-money" : "ask.insurance";
            return wording.about(turn.player(), offer + (isOneOfSeveral ? "-for-hand" : ""), values);
        }
        List<String> sentences = new ArrayList<>();
        if (hand.isDoubled() && view.rules().allowsRescue()) {
            sentences.add(offerOfRescue(view.rules(), hand.bet(), wording.words()));
        }
        turn.actions().stream()
                .filter(turn::isFree)
                .forEach(action -> sentences.add(wording.words().text("ask.free-" + action)));
        String key = (isOneOfSeveral ? "ask.split-hand" : "ask.hand") + (hand.isDoubled() ? "-doubled" : "");
        sentences.add(wording.about(turn.player(), key, values));
        return String.join(" ", sentences);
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
