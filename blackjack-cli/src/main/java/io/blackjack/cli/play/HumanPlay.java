package io.blackjack.cli.play;

import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.AdviceText;
import io.blackjack.history.Stats;
import io.blackjack.rules.DealerRule;
import io.blackjack.table.Move;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Optional;

/** Play for people: reads their lines, and leaves the showing to the {@link Screen}. */
final class HumanPlay implements Dialogue {
    private final Terminal terminal;
    private final Style style;
    private final Game game;
    private final Optional<Coach> coach;
    private final Screen screen;
    private Stats stats = Stats.none();

    HumanPlay(Terminal terminal, Game game, Optional<Coach> coach) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.game = game;
        this.coach = coach;
        this.screen = new Screen(terminal);
    }

    void play(boolean resumed) {
        TableView view = game.view();
        terminal.say(style.prose(view.rules().describe()));
        if (view.rules().dealer() == DealerRule.NEVER_DRAWS) {
            terminal.say("For bets and a dealer who draws to 17, start with --rules casino.");
        }
        terminal.say((resumed ? "The saved game goes on. " : "") + "Type help for the commands, or quit (q) to stop.");
        if (view.round() > 0) {
            screen.showRound(view);
            screen.showTable(view);
        } else if (!view.rules().hasBets() && view.canDeal()) {
            // There is nothing to ask first.
            apply(List.of(Move.deal()));
        }
        terminal.converse(this);
        screen.showSummary(stats, game.view());
        coach.flatMap(Coach::summary).ifPresent(terminal::say);
        if (game.view().phase().isInRound()) {
            terminal.say(
                    game.isSaved()
                            ? "The open round is saved, and goes on next time."
                            : "The open round is not counted.");
        }
    }

    @Override
    public Optional<String> question() {
        return Optional.of(Prompts.of(game.view(), game.buyIn(), style));
    }

    @Override
    public boolean answer(String line) {
        TableView view = game.view();
        if (Words.isQuit(line)) {
            return false;
        }
        if (Words.isHelp(line)) {
            terminal.say(Prompts.help(view.rules()));
        } else if (Words.plain(line).equals("hint")) {
            terminal.say(AdviceText.of(Analysis.advise(view), style));
        } else if (!line.isEmpty()) {
            apply(Move.readAtKeyboard(line, view, "hint", "help", "quit"));
        } else if (view.phase().isInRound()) {
            screen.showTable(view);
        } else {
            apply(view.rules().hasBets() ? List.of(Move.rebet(), Move.deal()) : List.of(Move.deal()));
        }
        return true;
    }

    private void apply(List<Move> moves) {
        TableView before = game.view();
        game.apply(moves);
        stats = stats.plus(game.table().finishedRounds());
        coach.flatMap(watching -> watching.review(before, moves.get(0)))
                .ifPresent(remark -> terminal.say(style.paint(Style.Colour.YELLOW, style.prose(remark))));
        screen.showChange(before, game.table());
    }
}
