package examples;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A chat room's table. The coins live in the bot's own wallet, which follows the table's events. */
public final class ChatBot {
    private static final List<String> PLAYERS = List.of("Ada", "Bo", "Cy");
    private static final String HOUSE = "the house";

    /** What the bot would keep in its database, written in one transaction. */
    private record Stored(String table, Map<String, Long> wallet) {}

    private Table table;
    private Stored stored;

    private ChatBot(Stored stored) {
        this.stored = stored;
        this.table = Table.restore(stored.table());
    }

    /** Tries a move, then commits the table and the wallet together, or neither. */
    private synchronized boolean apply(UnaryOperator<Table> move) {
        Table next;
        try {
            next = move.apply(table);
        } catch (BlackjackException refusal) {
            return false; // A real bot would send refusal.getMessage() to the player.
        }
        Map<String, Long> wallet = new TreeMap<>(stored.wallet());
        for (Event event : next.events()) {
            // A seat mirrors its player's wallet, so sitting down and getting up move no coins.
            if (event.kind() != Event.Kind.JOINED && event.kind() != Event.Kind.LEFT) {
                long coins = event.chips().toWholeChips();
                event.player().ifPresent(player -> wallet.merge(player, coins, Long::sum));
                wallet.merge(HOUSE, -coins, Long::sum);
            }
        }
        stored = new Stored(next.save(), wallet);
        table = next;
        return true;
    }

    private synchronized TableView view() {
        return table.view();
    }

    private synchronized long coins(String player) {
        return stored.wallet().get(player);
    }

    /** The buttons carry the turn's id, so of eight racing clicks exactly one counts. */
    private void clickEightTimes(Turn turn, Action action) {
        long counted = IntStream.range(0, 8)
                .parallel()
                .filter(click -> apply(now -> now.play(turn.player(), action, turn.id())))
                .count();
        check(counted == 1, counted + " clicks counted");
    }

    public static void main(String[] args) {
        // chip=1 rounds every payout down to a whole coin.
        Table empty = Table.open(Rules.parse("vegas,chip=1"));
        ChatBot bot = new ChatBot(new Stored(empty.save(), Map.of("Ada", 9000L, "Bo", 9000L, "Cy", 9000L)));
        for (int round = 1; round <= 200; round++) {
            for (String player : PLAYERS) {
                Chips coins = Chips.of(bot.coins(player));
                if (bot.view().seat(player).isEmpty()) {
                    bot.apply(now -> now.join(player, coins));
                }
            }
            check(bot.apply(now -> now.betAll(Chips.of(5)).deal()), "the deal was refused");
            while (bot.view().phase().isInRound()) {
                Turn turn = bot.view().turn().orElseThrow();
                if (turn.player().equals("Cy") && round % 10 == 0) {
                    bot.apply(now -> now.leave("Cy")); // Idle for too long: Cy stands, is paid, and goes.
                } else {
                    List<Action> buttons = List.copyOf(turn.actions());
                    bot.clickEightTimes(turn, buttons.get(round % buttons.size()));
                }
                if (round % 7 == 0) {
                    bot = new ChatBot(bot.stored); // A restart in mid-hand.
                }
            }
            for (SeatView seat : bot.view().seats()) {
                check(seat.chips().toWholeChips() == bot.coins(seat.player()), seat.player() + " is out of step");
            }
        }
        Map<String, Long> wallet = bot.stored.wallet();
        check(wallet.values().stream().mapToLong(Long::longValue).sum() == 27_000, "coins were made or lost");
        System.out.println("After 200 rounds the wallet balances: " + wallet);
    }

    private static void check(boolean holds, String otherwise) {
        if (!holds) {
            throw new IllegalStateException(otherwise);
        }
    }
}
