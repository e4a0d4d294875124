package examples;

import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Stands in for a chat service: each argument, such as "17 all in", is a user's id and their message to the bot. */
public final class Chat {
    private static final List<String> SAMPLE = List.of(
            "17 join",
            "42 join",
            "17 $25",
            "42 @everyone",
            "42 half",
            "17 deal",
            "42 hit",
            "17 hint",
            "17 stnad",
            "17 stay",
            "42 stick!",
            "17 stats",
            "17 leave");

    private Chat() {}

    public static void main(String[] args) {
        // chip=1 rounds every payout down to a whole coin. A real bot leaves out the seed.
        Table table = Table.open(Rules.parse("vegas,chip=1"), Seed.of(3));
        Wallet wallet = new Wallet(Map.of("17", 500L, "42", 500L));
        ChatBot bot = new ChatBot(table, wallet, line -> System.out.println("    " + line), Duration.ofSeconds(30));
        for (String message : args.length > 0 ? List.of(args) : SAMPLE) {
            System.out.println(message);
            String[] parts = (message + " ").split(" ", 2);
            bot.hear(parts[0], parts[1]);
        }
    }
}
