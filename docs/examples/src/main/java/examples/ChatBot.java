package examples;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.history.Stats;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** One channel's table. Players are seated by their ids, and their coins come from a wallet that channels share. */
public final class ChatBot {
    private static final Chips BUY_IN = Chips.of(100);
    private static final Narrator NARRATOR =
            Narrator.plain().withNames(id -> "<@" + id + ">").withQuoting(text -> text.replace("@", "(at)"));

    private final Wallet wallet;
    private final Consumer<String> channel;
    private final Duration patience;
    private Table table;
    private Stats stats = Stats.none();

    ChatBot(Table table, Wallet wallet, Consumer<String> channel, Duration patience) {
        this.table = table;
        this.wallet = wallet;
        this.channel = channel;
        this.patience = patience;
    }

    synchronized void hear(String user, String text) {
        try {
            switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "join" -> apply(Move.join(user, BUY_IN));
                case "leave" -> apply(Move.leave(user));
                case "deal" -> apply(Move.deal());
                case "hint" -> channel.accept(NARRATOR.advise(Analysis.advise(table.view())));
                case "stats" -> channel.accept(NARRATOR.sumUp(stats.player(user)));
                default -> apply(Move.read(text, user, table.view(), "join", "leave", "deal", "hint", "stats"));
            }
        } catch (BlackjackException refusal) {
            channel.accept(NARRATOR.explain(refusal));
        }
    }

    private synchronized void apply(Move move) {
        Table next = table.apply(move);
        wallet.pay(next.events()); // If this refuses, the table stays as it was.
        if (!next.turnToken().equals(table.turnToken())) {
            // Once that turn has passed, the table refuses the timeout.
            next.turnToken()
                    .ifPresent(token -> CompletableFuture.runAsync(
                            () -> apply(Move.timeout().at(token)),
                            CompletableFuture.delayedExecutor(patience.toMillis(), MILLISECONDS)));
        }
        table = next;
        stats = stats.plus(next.finishedRounds());
        NARRATOR.tell(next.events()).forEach(channel);
        channel.accept(NARRATOR.ask(next.view()));
    }
}
