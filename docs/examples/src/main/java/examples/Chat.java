package examples;

import io.blackjack.Messages;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Stands in for a chat service. The first argument is a language such as de. Each further one, such as "17 all in", is
 * a user's id and their message to the bot.
 */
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
        Messages words = Messages.of(Locale.forLanguageTag(args.length > 0 ? args[0] : "en"));
        ChatBot bot =
                new ChatBot(table, words, wallet, line -> System.out.println("    " + line), Duration.ofSeconds(30));
        for (String message : args.length > 1 ? List.of(args).subList(1, args.length) : SAMPLE) {
            System.out.println(message);
            String[] parts = (message + " ").split(" ", 2);
            bot.hear(parts[0], parts[1]);
        }
    }
}
