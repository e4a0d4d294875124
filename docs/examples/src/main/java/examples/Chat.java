package examples;

import io.blackjack.Messages;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Stands in for a chat service, in which two users press the bot's buttons. An argument is a language such as de. */
public final class Chat implements ChatBot.Message {
    private Map<String, String> buttons = Map.of();

    private Chat() {}

    public static void main(String[] args) {
        // chip=1 rounds every payout down to a whole coin. A real bot leaves out the seed.
        Table table = Table.open(Rules.parse("vegas,chip=1"), Seed.of(3));
        Wallet wallet = new Wallet(Map.of("17", 500L, "42", 60L));
        Messages words = Messages.of(Locale.forLanguageTag(args.length > 0 ? args[0] : "en"));
        Chat chat = new Chat();
        ChatBot bot = new ChatBot(table, words, wallet, chat, Duration.ofSeconds(30));

        chat.press(bot, "17", "25");
        chat.press(bot, "42", "100");
        chat.press(bot, "42", "10");
        chat.press(bot, "42", words.word("typed.deal"));
        chat.press(bot, "42", words.text("action.hit"));
        chat.press(bot, "17", words.text("action.double"));
        chat.press(bot, "42", words.text("action.stand"));
        List.of("17", "42").forEach(user -> System.out.println(user + " has " + wallet.coins(user) + " coins"));
    }

    @Override
    public void edit(String text, Map<String, String> idsByLabel) {
        buttons = idsByLabel;
        System.out.print((text + "\n" + idsByLabel.keySet()).indent(4));
    }

    private void press(ChatBot bot, String user, String label) {
        System.out.println(user + " presses " + label);
        bot.press(user, buttons.get(label)).ifPresent(refusal -> System.out.println("    Only to them: " + refusal));
    }
}
