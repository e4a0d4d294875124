package io.blackjack.text;

import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.table.Phase;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.List;

/** Asks for what a table is waiting for. */
final class Questions {
    private Questions() {}

    static String of(TableView view, Voice voice) {
        return view.turn().map(turn -> inRound(view, turn, voice)).orElseGet(() -> betweenRounds(view));
    }

    private static String inRound(TableView view, Turn turn, Voice voice) {
        String choices = English.list(ImmutableList.map(List.copyOf(turn.actions()), voice::action), "or") + "?";
        String player = voice.name(turn.player());
        if (view.phase() == Phase.INSURANCE) {
            String offer = turn.isEvenMoney() ? ", which makes your blackjack even money" : "";
            return player + ", insurance costs " + turn.cost(Action.INSURE) + offer + ": " + choices;
        }
        String hand = turn.hand().isSplit() ? "hand " + (turn.handIndex() + 1) + " has " : "you have ";
        return player + ", " + hand + Voice.total(turn.hand()) + (turn.hand().isDoubled() ? " after doubling" : "")
                + ": " + choices;
    }

    private static String betweenRounds(TableView view) {
        if (view.seats().isEmpty()) {
            return "The table is empty. Join to play.";
        }
        return view.canDeal()
                ? "The dealer is ready to deal."
                : "Place your bets, from " + view.rules().minBet() + " to "
                        + view.rules().maxBet() + ".";
    }
}
