package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.DealerRule;
import io.blackjack.simulation.Count;
import io.blackjack.table.Move;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Play for people: reads their lines, and leaves the showing to the {@link Screen}. */
final class HumanPlay implements Dialogue {
    private final Terminal terminal;
    private final Style style;
    private final Game game;
    private final Optional<Coach> coach;
    private final Screen screen;
    private final Sitting sitting = new Sitting();
    private final Asides asides;

    HumanPlay(Terminal terminal, Game game, Optional<Coach> coach, Count count) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.game = game;
        this.coach = coach;
        this.screen = new Screen(terminal);
        this.asides = new Asides(terminal, game, sitting, coach, count);
        game.onFinishedRound(sitting::add);
    }

    void play(boolean resumed) {
        TableView view = game.view();
        terminal.tell(view.rules().describe());
        if (view.rules().dealer() == DealerRule.NEVER_DRAWS) {
            terminal.tell(
                    "For bets and a dealer who draws to 17, start with --rules casino, or type rules casino between"
                            + " rounds.");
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
        screen.showSummary(sitting.stats(), game.view());
        coach.map(Coach::summary).ifPresent(terminal::say);
        if (game.view().phase().isInRound()) {
            terminal.say(
                    game.file().isPresent()
                            ? "The open round is saved, and goes on next time."
                            : "The open round is not counted.");
        }
    }

    @Override
    public Optional<String> question() {
        return Optional.of(Prompts.of(game.view(), game.buyIn(), style));
    }

    @Override
    public List<String> completions() {
        return Completions.of(game.view());
    }

    @Override
    public boolean answer(String line) {
        TableView view = game.view();
        if (Words.isQuit(line)) {
            return false;
        }
        if (!line.isEmpty()) {
            moves(line, view).ifPresent(this::apply);
        } else if (view.phase().isInRound()) {
            screen.showTable(view);
        } else {
            apply(view.rules().hasBets() ? List.of(Move.rebetAll(), Move.deal()) : List.of(Move.deal()));
        }
        return true;
    }

    /** Empty if the line was an aside. Moves come first, so that a player called Count can bet. */
    private Optional<List<Move>> moves(String line, TableView view) {
        try {
            return Optional.of(Move.readAtKeyboard(
                    line,
                    view,
                    Stream.concat(Asides.NAMES.stream(), Stream.of("quit")).toArray(String[]::new)));
        } catch (BlackjackException refusal) {
            if (!asides.answer(line)) {
                throw refusal;
            }
            return Optional.empty();
        }
    }

    private void apply(List<Move> moves) {
        TableView before = game.view();
        game.apply(moves);
        coach.flatMap(watching -> watching.review(before, moves.get(0)))
                .ifPresent(remark -> terminal.say(style.paint(Style.Colour.YELLOW, style.prose(remark))));
        screen.showChange(before, game.table());
    }
}
