package io.blackjack.cli.play;

import io.blackjack.Messages;
import io.blackjack.rules.Rules;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;

/** Lists the lines that the game would accept now, from which the Tab key completes words. */
final class Completions {
    private Completions() {}

    static List<String> of(TableView view, Messages words) {
        List<String> lines = new ArrayList<>(InfoCommands.wordsIn(words));
        if (view.rules().isInfinite()) {
            lines.remove(words.word("typed.count"));
        }
        view.actions().forEach(action -> lines.add(words.word("typed." + action)));
        view.seats().forEach(seat -> lines.add(words.word("typed.leave") + " " + seat.player()));
        view.seats()
                .forEach(seat ->
                        lines.add(words.word(seat.isAway() ? "typed.back" : "typed.away") + " " + seat.player()));
        if (view.seats().size() < view.rules().seats()) {
            lines.add(words.word("typed.join"));
        }
        if (view.phase().isInRound()) {
            lines.add(words.word("typed.timeout"));
        }
        if (view.canDeal()) {
            lines.add(words.word("typed.deal"));
        }
        if (!view.phase().isInRound()) {
            lines.remove(words.word("typed.hint"));
            Rules.presets().keySet().forEach(preset -> lines.add(words.word("typed.rules") + " " + preset));
            if (view.rules().hasBets() && !view.seats().isEmpty()) {
                addBettingLines(view, words, lines);
            }
        }
        return lines;
    }

    private static void addBettingLines(TableView view, Messages words, List<String> lines) {
        String bet = words.word("typed.bet") + " ";
        lines.add(words.word("typed.buy"));
        List.of("typed.min", "typed.half", "typed.max").forEach(amount -> lines.add(bet + words.word(amount)));
        view.seats().forEach(seat -> lines.add(bet + seat.player()));
        view.rules().sideBets().keySet().forEach(name -> lines.add(words.word("typed.side") + " " + name));
        if (view.seats().stream().anyMatch(seat -> seat.standingBet().isPositive())) {
            lines.add(words.word("typed.rebet"));
        }
    }
}
