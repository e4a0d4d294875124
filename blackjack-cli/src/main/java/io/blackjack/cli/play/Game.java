package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Seed;
import io.blackjack.cli.io.Store;
import io.blackjack.cli.io.TextFile;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.slf4j.Logger;

/** The table that is being played at. A change counts only once it has been saved. */
final class Game implements AutoCloseable {
    private final Chips buyIn;
    private final Logger log;
    private final List<Consumer<RoundRecord>> onlookers = new ArrayList<>();

    /** The chips of those who moved to a table without bets, which holds none. */
    private final Map<String, Chips> pockets = new HashMap<>();

    private final Set<Path> copies = new HashSet<>();
    private Store store;
    private Table table;

    /** It takes over the store. */
    Game(Table table, Store store, Chips buyIn, Logger log) {
        this.store = store;
        this.buyIn = buyIn;
        this.log = log;
        // How the table was set up is no move of the players', so its events are dropped.
        this.table = saved(table.apply());
    }

    Table table() {
        return table;
    }

    TableView view() {
        return table.view();
    }

    Optional<Path> file() {
        return store.file();
    }

    /** What a player who joins brings. */
    Chips buyIn() {
        return buyIn;
    }

    void onFinishedRound(Consumer<RoundRecord> onlooker) {
        onlookers.add(onlooker);
    }

    void apply(List<Move> moves) {
        table = saved(table.apply(moves.stream().map(this::withBuyIn).toList()));
        log.debug("Version {}: {}", table.version(), table.events());
        table.finishedRounds().forEach(round -> onlookers.forEach(onlooker -> onlooker.accept(RoundRecord.of(round))));
    }

    /** Moves the players to another table, with their chips. */
    void changeRules(Rules rules) {
        if (view().phase().isInRound()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "The rules change only between rounds. Finish this one first.");
        }
        Map<String, Chips> brought = new LinkedHashMap<>();
        view().seats()
                .forEach(seat -> brought.put(
                        seat.player(),
                        table.rules().hasBets() ? seat.chips() : pockets.getOrDefault(seat.player(), buyIn)));
        Table next = Table.open(rules, nextSeed());
        for (Map.Entry<String, Chips> player : brought.entrySet()) {
            next = next.join(player.getKey(), player.getValue());
        }
        table = saved(next.apply());
        pockets.putAll(brought);
    }

    /** A game that has no file is kept in this one from now on. One that has writes a copy. */
    void saveTo(Path file) {
        Path whole = file.toAbsolutePath().normalize();
        if (file().map(own -> own.toAbsolutePath().normalize()).equals(Optional.of(whole))) {
            return;
        }
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS) && !copies.contains(whole)) {
            throw TextFile.refusal(file, "There is a file of that name already. Choose another.");
        }
        Store other = Store.of(file);
        try {
            other.resume(Table::restore);
            other.keep(table::save);
            store = file().isEmpty() ? other : store;
            copies.add(whole);
        } finally {
            if (!other.equals(store)) {
                other.close();
            }
        }
    }

    @Override
    public void close() {
        store.close();
    }

    private Table saved(Table next) {
        store.keep(next::save);
        return next;
    }

    /** From the save: as secret as the present seed, and as repeatable. */
    private Seed nextSeed() {
        try {
            return Seed.parse(HexFormat.of()
                    .formatHex(MessageDigest.getInstance("SHA-256")
                            .digest(table.save().getBytes(UTF_8))));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime is required to have SHA-256", e);
        }
    }

    private Move withBuyIn(Move move) {
        return move.kind() == Move.Kind.JOIN ? Move.join(move.player().orElseThrow(), buyIn) : move;
    }
}
