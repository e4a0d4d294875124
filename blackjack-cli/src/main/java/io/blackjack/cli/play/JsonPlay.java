package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Terminal;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.TableView;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Play for bots: one line of JSON at the start and for each line that is not blank, and nothing else. */
final class JsonPlay implements Dialogue {
    /** Less than the core's notation, which can also seat a player with any chips or call a round off. */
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
            "quit");

    private static final List<String> WITH_MORE = List.of("bet", "side", "rebet", "buy", "join", "leave");

    private final Terminal terminal;
    private final Game game;
    private final Optional<Coach> coach;

    JsonPlay(Terminal terminal, Game game, Optional<Coach> coach) {
        this.terminal = terminal;
        this.game = game;
        this.coach = coach;
    }

    void play() {
        terminal.say(game.table().toJson());
        terminal.converse(this);
    }

    @Override
    public Optional<String> question() {
        return Optional.empty();
    }

    @Override
    public boolean answer(String line) {
        if (line.isEmpty()) {
            return true;
        }
        String command = command(line);
        TableView before = game.view();
        if (command.equals("hint")) {
            terminal.say(Analysis.advise(before).toJson());
        } else if (!command.equals("quit")) {
            Move move = Move.parse(line);
            // A line is held to the limit on typed amounts, which the notation is not.
            move.amount().map(Chips::toString).ifPresent(Chips::parse);
            game.apply(List.of(move));
            coach.flatMap(watching -> watching.review(before, move)).ifPresent(terminal::warn);
            terminal.say(game.table().toJson());
        }
        return !command.equals("quit");
    }

    @Override
    public void refuse(Terminal to, BlackjackException refusal) {
        to.say(refusal.toJson());
    }

    private static String command(String line) {
        String[] words = line.split("[\\s\\h]+", 2);
        String command = words[0].toLowerCase(Locale.ROOT);
        if (!COMMANDS.contains(command)) {
            throw new BlackjackException(
                    INVALID, "Unknown command \"{text}\". The commands are {choices and}.", words[0], COMMANDS);
        }
        if (words.length > 1 && !words[1].isEmpty() && !WITH_MORE.contains(command)) {
            throw new BlackjackException(INVALID, "Write {move} alone, without \"{text}\".", command, words[1]);
        }
        return command;
    }
}
