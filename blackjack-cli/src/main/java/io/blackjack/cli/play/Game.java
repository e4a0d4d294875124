package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.cli.io.ConsoleRefusal;
import io.blackjack.cli.io.GameStore;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;

/**
 * Holds the table that is being played at, and keeps its save up to date. A change is saved before it takes effect, so
 * a move that cannot be saved is refused like any other.
 */
final class Game implements AutoCloseable {
    private final Chips buyIn;
    private final Messages words;
    private final Logger log;
    private final List<Consumer<RoundRecord>> roundListeners = new ArrayList<>();

    /** Each player's chips at the last change of tables. A table without bets holds none, so they wait here. */
    private final Map<String, Chips> carriedChips = new HashMap<>();

    /** The files that {@link #saveTo} has written in this run, which it may therefore write again. */
    private final Set<Path> writtenFiles = new HashSet<>();

    private GameStore store;
    private Table table;

    /** Starts a game and saves it. The game closes the store when it is closed itself. */
    Game(Table table, GameStore store, Chips buyIn, Messages words, Logger log) {
        this.words = words;
        this.store = store;
        this.buyIn = buyIn;
        this.log = log;
        this.table = save(withoutEvents(table));
    }

    Table table() {
        return table;
    }

    TableView view() {
        return table.view();
    }

    /** Returns the file in which each move is saved, if there is one. */
    Optional<Path> file() {
        return store.file();
    }

    /** Returns the chips that a player who joins is given. */
    Chips buyIn() {
        return buyIn;
    }

    void onFinishedRound(Consumer<RoundRecord> listener) {
        roundListeners.add(listener);
    }

    /** Makes all of the moves, or throws a {@link BlackjackException} and makes none. */
    void apply(List<Move> moves) {
        table = save(table.apply(moves.stream().map(this::withBuyIn).toList()));
        log.debug("Version {}: {}", table.version(), table.events());
        for (TableView round : table.finishedRounds()) {
            roundListeners.forEach(listener -> listener.accept(RoundRecord.of(round)));
        }
    }

    /** Moves the players, with their chips, to a new table that has these rules. */
    void changeRules(Rules rules) {
        if (view().phase().isInRound()) {
            throw ConsoleRefusal.of(words, ILLEGAL_ACTION, "console.refusal.rules-in-round", "in-round", Map.of());
        }
        Map<String, Chips> chipsByPlayer = new HashMap<>();
        Table next = table.successor(rules);
        for (SeatView seat : view().seats()) {
            Chips chips = table.rules().hasBets() ? seat.chips() : carriedChips.getOrDefault(seat.player(), buyIn);
            chipsByPlayer.put(seat.player(), chips);
            next = next.join(seat.player(), chips);
            next = seat.isAway() ? next.apply(Move.away(seat.player())) : next;
        }
        table = save(withoutEvents(next));
        carriedChips.putAll(chipsByPlayer);
    }

    /**
     * Writes the game to a file. A game that has no file yet is saved there from now on. For one that has, this is only
     * a copy. A file that this run did not write is never overwritten.
     */
    void saveTo(Path target) {
        Path absolute = absolute(target);
        if (file().map(Game::absolute).equals(Optional.of(absolute))) {
            return;
        }
        if (Files.exists(target, LinkOption.NOFOLLOW_LINKS) && !writtenFiles.contains(absolute)) {
            throw ConsoleRefusal.of(
                    words, INVALID, "console.refusal.file-exists", "file-exists", Map.of("file", target.toString()));
        }
        GameStore targetStore = GameStore.of(target);
        try {
            // A store overwrites only what it has read. This also checks that an earlier copy is still a save.
            targetStore.load(Table::restore);
            targetStore.save(table::save);
            writtenFiles.add(absolute);
            if (file().isEmpty()) {
                store = targetStore;
            }
        } finally {
            if (!targetStore.equals(store)) {
                targetStore.close();
            }
        }
    }

    @Override
    public void close() {
        store.close();
    }

    private Table save(Table next) {
        store.save(next::save);
        return next;
    }

    private Move withBuyIn(Move move) {
        return move.kind() == Move.Kind.JOIN ? Move.join(move.player().orElseThrow(), buyIn) : move;
    }

    /** Drops the events of setting a table up, which players need not be told. Applying no moves does that. */
    private static Table withoutEvents(Table table) {
        return table.apply();
    }

    private static Path absolute(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
