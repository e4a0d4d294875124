package examples;

import static java.util.concurrent.CompletableFuture.delayedExecutor;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** One channel's table, as one message with buttons. Coins stay in the wallet until the moment they are staked. */
public final class ChatBot {
    /** The chat's message. Each button has a label, and an id that comes back when it is pressed. */
    interface Message {
        void edit(String text, Map<String, String> idsByLabel);
    }

    private final Messages words;
    private final Narrator narrator;
    private final Wallet wallet;
    private final Message message;
    private final Duration patience;
    private Table table;
    private List<String> board = List.of();

    ChatBot(Table table, Messages words, Wallet wallet, Message message, Duration patience) {
        Wallet.requireWholeCoins(table.rules());
        this.table = table;
        this.words = words;
        this.narrator = Narrator.of(words).withNames(ChatBot::name);
        this.wallet = wallet;
        this.message = message;
        this.patience = patience;
        show();
    }

    /** Returns any refusal, which is for that user's eyes alone. */
    synchronized Optional<String> press(String user, String id) {
        String token = id.substring(0, id.indexOf(' '));
        String word = id.substring(token.length() + 1);
        try {
            Table seated = table.view().seat(user).isPresent() ? table : table.join(user);
            List<Move> moves = new ArrayList<>();
            seated.view().seats().forEach(seat -> moves.add(wallet.creditFor(seat.player())));
            moves.add((word.equals("deal") ? Move.deal() : Move.read(word, user, seated.view())).at(token));
            keep(seated.apply(moves));
            return Optional.empty();
        } catch (BlackjackException refusal) {
            return Optional.of(narrator.explain(refusal));
        }
    }

    private synchronized void timeOut(String token) {
        keep(table.apply(Move.timeout().at(token))); // Once that turn has passed, the table refuses this.
    }

    private void keep(Table next) {
        wallet.pay(next.events()); // If this refuses, the table stays as it was.
        table = next;
        if (next.turnToken().isPresent() || !next.finishedRounds().isEmpty()) {
            board = List.of(narrator.board(next.view()).toString());
        }
        if (!next.finishedRounds().isEmpty()) {
            table = next.apply(next.view().seats().stream()
                    .map(seat -> Move.leave(seat.player()))
                    .toList());
            wallet.pay(table.events()); // Everybody takes their winnings home.
        }
        show();
    }

    private void show() {
        List<String> lines = new ArrayList<>(board);
        Map<String, String> buttons = new LinkedHashMap<>();
        String token = table.turnToken().orElseGet(table::dealToken);
        if (table.view().phase().isInRound()) {
            table.view().actions().forEach(action -> buttons.put(words.text("action." + action), token + " " + action));
            lines.add(narrator.ask(table.view()));
            CompletableFuture.runAsync(() -> timeOut(token), delayedExecutor(patience.toMillis(), MILLISECONDS));
        } else {
            for (SeatView seat : table.view().seats()) {
                lines.add(words.text(
                        "event.bet-placed", Map.of("player", name(seat.player()), "amount", seat.nextBet())));
            }
            lines.add(words.text("ask.bets", Map.of("min", 10, "max", 100)));
            List.of("10", "25", "100").forEach(bet -> buttons.put(bet, token + " " + bet));
            buttons.put(words.word("typed.deal"), token + " deal");
        }
        message.edit(String.join("\n", lines), buttons);
    }

    private static String name(String user) {
        return "<@" + user + ">";
    }
}
