package examples;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.Move;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Stands in for another plugin's wallet. A coin is either here or at one table, never both, so no number of tables can
 * overdraw. With a database, write the coins and {@code table.save()} in one transaction.
 */
final class Wallet {
    private final Map<String, Long> coins;

    Wallet(Map<String, Long> coins) {
        this.coins = new HashMap<>(coins);
    }

    synchronized long coins(String player) {
        return coins.getOrDefault(player, 0L);
    }

    /** Lets a seat draw on all that its player has. Only {@link #pay} takes coins, so the same may be offered twice. */
    Move creditFor(String player) {
        return Move.credit(player, Chips.of(coins(player)));
    }

    /** Refuses a table that could pay part of a coin, since a player who had such chips could never leave it. */
    static void requireWholeCoins(Rules rules) {
        if (rules.hasBets() && rules.chip().toHundredths() % 100 != 0) {
            throw new IllegalArgumentException("A wallet holds whole coins, so add chip=1 to the rules " + rules);
        }
    }

    /** Pays for the chips that came to a table and takes back those that left it: for all the events, or for none. */
    synchronized void pay(List<Event> events) {
        Map<String, Long> changed = new HashMap<>();
        for (Event event : events) {
            switch (event.kind()) {
                case JOINED, CHIPS_ADDED, CHIPS_REMOVED, LEFT -> {
                    String player = event.player().orElseThrow();
                    long has = changed.getOrDefault(player, coins(player));
                    long needs = event.chips().toWholeChips();
                    if (has < needs) {
                        throw new BlackjackException(
                                BlackjackException.Code.NOT_ENOUGH_CHIPS,
                                "{player} has {has} coins and needs {needs}.",
                                player,
                                has,
                                needs);
                    }
                    changed.put(player, has - needs);
                }
                default -> {}
            }
        }
        coins.putAll(changed);
    }
}
