package io.blackjack.cli.play;

import io.blackjack.rules.Rules;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;

/** Lists the lines that the game would accept now, from which the Tab key completes words. */
final class Completions {
    private Completions() {}

    static List<String> of(TableView view) {
        List<String> lines = new ArrayList<>(InfoCommands.NAMES);
        lines.add("quit");
        view.actions().forEach(action -> lines.add(action.toString()));
        view.seats().forEach(seat -> lines.add("leave " + seat.player()));
        if (view.seats().size() < view.rules().seats()) {
            lines.add("join");
        }
        if (view.canDeal()) {
            lines.add("deal");
        }
        if (!view.phase().isInRound()) {
            lines.remove("hint");
            Rules.presets().keySet().forEach(preset -> lines.add("rules " + preset));
            if (view.rules().hasBets() && !view.seats().isEmpty()) {
                addBettingLines(view, lines);
            }
        }
        return lines;
    }

    private static void addBettingLines(TableView view, List<String> lines) {
        lines.addAll(List.of("buy", "bet min", "bet half", "bet max"));
        view.seats().forEach(seat -> lines.add("bet " + seat.player()));
        view.rules().sideBets().keySet().forEach(name -> lines.add("side " + name));
        if (view.seats().stream().anyMatch(seat -> seat.standingBet().isPositive())) {
            lines.add("rebet");
        }
    }
}
