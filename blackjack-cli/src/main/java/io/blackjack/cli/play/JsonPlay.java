package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Terminal;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Plays blackjack with a bot. It prints one line of JSON at the start, and one for each line of input that is not
 * blank. Nothing else goes to standard output.
 */
final class JsonPlay implements Dialogue {
    /** A bot gets only part of the core's notation, which can also seat a player with any chips or void a round. */
    private static final List<String> COMMANDS = List.of(
            "bet",
            "side",
            "rebet",
            "deal",
            "hit",
            "stand",
            "hold",
            "double",
            "split",
            "surrender",
            "insure",
            "decline",
            "timeout",
            "hint",
            "buy",
            "join",
            "leave",
            "away",
            "back",
            "quit");

    private static final List<String> COMMANDS_WITH_ARGUMENTS =
            List.of("bet", "side", "rebet", "buy", "join", "leave", "away", "back");

    private final Terminal terminal;
    private final Messages words;
    private final Game game;
    private final Optional<Coach> coach;

    JsonPlay(Terminal terminal, Game game, Optional<Coach> coach) {
        this.terminal = terminal;
        this.words = terminal.style().words();
        this.game = game;
        this.coach = coach;
    }

    void play() {
        terminal.println(game.table().toJson(words));
        terminal.converse(this);
    }

    @Override
    public Optional<String> question() {
        return Optional.empty();
    }

    @Override
    public boolean handle(String line) {
        if (line.isEmpty()) {
            return true;
        }
        String command = readCommand(line);
        if (command.equals("quit")) {
            return false;
        }
        if (command.equals("hint")) {
            terminal.println(Analysis.advise(game.view()).toJson());
        } else {
            apply(Move.parse(line));
        }
        return true;
    }

    @Override
    public void showRefusal(Terminal output, BlackjackException refusal) {
        output.println(refusal.toJson(words));
    }

    private void apply(Move move) {
        // The notation takes larger amounts than users may type. Chips.parse refuses those.
        move.amounts().forEach(amount -> Chips.parse(amount.toString()));
        TableView before = game.view();
        game.apply(List.of(move));
        coach.flatMap(present -> present.review(before, move)).ifPresent(terminal::warn);
        terminal.println(game.table().toJson(words));
    }

    /** Returns a line's first word in lower case. It refuses an unknown command, and arguments to one that has none. */
    private String readCommand(String line) {
        String[] parts = line.split("[\\s\\h]+", 2);
        String command = parts[0].toLowerCase(Locale.ROOT);
        if (!COMMANDS.contains(command)) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.unknown-command",
                    Detail.oneOf("choices", Detail.Kind.PLAIN, COMMANDS),
                    Detail.text(parts[0]),
                    Detail.why("unknown-command"));
        }
        if (parts.length > 1 && !parts[1].isEmpty() && !COMMANDS_WITH_ARGUMENTS.contains(command)) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.words-after-move",
                    Detail.of("move", command),
                    Detail.text(parts[1]),
                    Detail.why("words-after-move"));
        }
        return command;
    }
}
