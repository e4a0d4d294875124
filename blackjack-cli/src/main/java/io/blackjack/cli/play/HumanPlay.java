package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.io.TypedText;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.table.Move;
import io.blackjack.table.Phase;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Optional;

/**
 * Plays blackjack with people. The core reads each line as moves; a line that is no move is tried as one of the {@link
 * InfoCommands}. {@link Prompts} words the questions, and {@link Screen} shows what happened.
 */
final class HumanPlay implements Dialogue {
    private final Terminal terminal;
    private final Messages words;
    private final Game game;
    private final Optional<Coach> coach;
    private final Screen screen;
    private final Prompts prompts;
    private final SessionHistory history;
    private final InfoCommands infoCommands;

    HumanPlay(Terminal terminal, Game game, Optional<Coach> coach, Count count) {
        this.terminal = terminal;
        this.words = terminal.style().words();
        this.history = new SessionHistory(words);
        this.game = game;
        this.coach = coach;
        this.screen = new Screen(terminal);
        this.prompts = new Prompts(terminal.style());
        this.infoCommands = new InfoCommands(terminal, game, history, coach, count, this::apply);
        game.onFinishedRound(history::add);
    }

    void play(boolean isResumed) {
        TableView view = game.view();
        screen.showWelcome(view.rules(), isResumed);
        game.saves().earlierGameNotice().ifPresent(terminal::printWrapped);
        if (view.phase() != Phase.BETTING) {
            screen.showRoundHeading(view);
            screen.showTable(view);
            playForAbsentPlayers();
        } else if (!view.rules().hasBets() && view.canDeal()) {
            // Without bets there is nothing to ask before the first deal.
            apply(List.of(Move.deal()));
        }
        terminal.converse(this);
        screen.showSummary(history.stats(), game.view());
        coach.map(Coach::summary).ifPresent(terminal::println);
        if (game.view().phase().isInRound()) {
            screen.showOpenRoundNotice(game.saves().isSaved());
        }
        game.saves().resumeNotice().ifPresent(terminal::printWrapped);
        if (!game.saves().isSaved() && history.stats().rounds() > 0) {
            terminal.printWrapped(words.text("console.farewell.not-saved"));
        }
    }

    @Override
    public Optional<String> question() {
        return Optional.of(prompts.next(game.view(), game.amountToBuy()));
    }

    @Override
    public List<String> completions() {
        return Completions.of(game.view(), words);
    }

    @Override
    public boolean handle(String line) {
        if (TypedText.isOnly("typed.quit", line, words)) {
            return false;
        }
        if (line.isEmpty() || acceptsNewGame(line)) {
            handleEnter();
        } else {
            handleMovesOrCommand(line);
        }
        return true;
    }

    /** Where there are bets, a yes that was meant for insurance must not stake any. */
    private boolean acceptsNewGame(String line) {
        return !game.view().rules().hasBets()
                && !game.view().phase().isInRound()
                && TypedText.isOnly("typed.yes", line, words);
    }

    private void handleEnter() {
        TableView view = game.view();
        if (view.phase().isInRound()) {
            screen.showTable(view);
            prompts.startAfresh();
        } else {
            apply(view.rules().hasBets() ? List.of(Move.rebetAll(), Move.deal()) : List.of(Move.deal()));
        }
    }

    /** Moves are tried first, so that a player called Count can bet by typing "count 5". */
    private void handleMovesOrCommand(String line) {
        List<Move> moves;
        try {
            moves = Move.readAtKeyboard(
                    line, game.view(), words, InfoCommands.wordsIn(words).toArray(String[]::new));
        } catch (BlackjackException notAMove) {
            Rules before = game.view().rules();
            if (infoCommands.tryToRun(line)) {
                if (!before.equals(game.view().rules())) {
                    prompts.startAfresh();
                }
                return;
            }
            throw notAMove;
        }
        apply(moves);
    }

    private void apply(List<Move> moves) {
        applyAndShow(moves);
        playForAbsentPlayers();
    }

    /** Nobody at this keyboard answers for a player who is away, so their time is up at once. */
    private void playForAbsentPlayers() {
        while (game.view().turn().filter(turn -> turn.seat().isAway()).isPresent()) {
            applyAndShow(List.of(Move.timeout()));
        }
    }

    private void applyAndShow(List<Move> moves) {
        TableView before = game.view();
        game.apply(moves);
        coach.flatMap(present -> present.review(before, moves.get(0)))
                .ifPresent(remark -> terminal.printWrapped(Colour.YELLOW, remark));
        screen.showChange(before, game.table());
        if (Screen.hasNewCards(before, game.view())) {
            prompts.startAfresh();
        }
    }
}
