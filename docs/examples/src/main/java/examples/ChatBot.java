package examples;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.analysis.Analysis;
import io.blackjack.history.Stats;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.text.Narrator;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * One channel's table, in the channel's language. Players are seated by their ids, and their coins come from a wallet
 * that channels share.
 */
public final class ChatBot {
    private static final Chips BUY_IN = Chips.of(100);
    private static final List<String> COMMANDS =
            List.of("typed.join", "typed.leave", "typed.deal", "typed.hint", "typed.stats");

    private final Messages words;
    private final Narrator narrator;
    private final Wallet wallet;
    private final Consumer<String> channel;
    private final Duration patience;
    private Table table;
    private Stats stats = Stats.none();

    ChatBot(Table table, Messages words, Wallet wallet, Consumer<String> channel, Duration patience) {
        Wallet.requireWholeCoins(table.rules());
        this.table = table;
        this.words = words;
        this.narrator =
                Narrator.of(words).withNames(id -> "<@" + id + ">").withQuoting(text -> text.replace("@", "(at)"));
        this.wallet = wallet;
        this.channel = channel;
        this.patience = patience;
    }

    synchronized void hear(String user, String text) {
        String command = words.keywordAt(text)
                .filter(found -> found.rest().isEmpty())
                .map(Messages.Keyword::key)
                .orElse("");
        try {
            switch (command) {
                case "typed.join" -> apply(Move.join(user, BUY_IN));
                case "typed.leave" -> apply(Move.leave(user));
                case "typed.deal" -> apply(Move.deal());
                case "typed.hint" -> channel.accept(narrator.advise(Analysis.advise(table.view())));
                case "typed.stats" -> channel.accept(narrator.sumUp(stats.player(user)));
                default -> {
                    String[] commands = COMMANDS.stream().map(words::word).toArray(String[]::new);
                    apply(Move.read(text, user, table.view(), words, commands));
                }
            }
        } catch (BlackjackException refusal) {
            channel.accept(narrator.explain(refusal));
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
        narrator.tell(next.events()).forEach(channel);
        channel.accept(narrator.ask(next.view()));
    }
}
