package io.blackjack.cli.play;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Saves;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.slf4j.Logger;

/**
 * Holds the table that is being played at, and keeps its save up to date. A change is saved before it takes effect, so
 * a move that cannot be saved is refused like any other.
 */
final class Game {
    private final Chips buyIn;

    private final Logger log;
    private final List<Consumer<RoundRecord>> roundListeners = new ArrayList<>();

    private final Saves<Table> saves;
    private Table table;

    /** Starts a game, and writes it to any file of the user's own. */
    Game(Table table, Saves<Table> saves, Chips buyIn, Logger log) {
        this.saves = saves;
        this.buyIn = buyIn;
        this.log = log;
        this.table = withoutEvents(table);
        saves.save(table::save);
    }

    Table table() {
        return table;
    }

    TableView view() {
        return table.view();
    }

    Saves<Table> saves() {
        return saves;
    }

    /** Returns what a player who has run out should buy: the chips of a newcomer, or the least bet if that is more. */
    Chips amountToBuy() {
        return Collections.max(List.of(buyIn, table.rules().minBet()));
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

    /** Plays on under other rules. Whoever comes from a game without bets and has no chips gets a newcomer's. */
    void changeRules(Rules rules) {
        List<Move> firstChips = view().seats().stream()
                .filter(seat -> rules.hasBets()
                        && !table.rules().hasBets()
                        && seat.chips().isZero()
                        && buyIn.isPositive())
                .map(seat -> Move.addChips(seat.player(), buyIn))
                .toList();
        table = save(withoutEvents(table.withRules(rules).apply(firstChips)));
    }

    /** Carries out the command {@code save}, and returns what to tell the user. */
    List<String> saveAsTyped(String file) {
        return saves.saveAsTyped(file, table::save);
    }

    private Table save(Table next) {
        saves.save(next::save);
        // A game without chips has nothing to lose, and must not replace one that has some.
        if (next.rules().hasBets()
                || next.view().seats().stream().anyMatch(seat -> seat.chips().isPositive())) {
            saves.keep(next::save);
        }
        return next;
    }

    private Move withBuyIn(Move move) {
        return move.kind() == Move.Kind.JOIN ? Move.join(move.player().orElseThrow(), buyIn) : move;
    }

    /** Drops the events of setting a table up, which players need not be told. Applying no moves does that. */
    private static Table withoutEvents(Table table) {
        return table.apply();
    }
}
