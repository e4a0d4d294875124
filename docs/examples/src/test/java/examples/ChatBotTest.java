package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.blackjack.Messages;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ChatBotTest {
    private static final Duration PATIENT = Duration.ofDays(1);

    private final Wallet wallet = new Wallet(Map.of("17", 100L, "42", 100L));

    private static final class Channel implements ChatBot.Message {
        final BlockingQueue<String> edits = new LinkedBlockingQueue<>();
        final ChatBot bot;
        volatile String text;
        volatile Map<String, String> buttons;

        Channel(String cards, Messages words, Wallet wallet, Duration patience) {
            Table table = Table.open(Rules.parse("vegas,chip=1"), Seed.of(1), Cards.parse(cards));
            bot = new ChatBot(table, words, wallet, this, patience);
        }

        @Override
        public void edit(String changed, Map<String, String> idsByLabel) {
            text = changed;
            buttons = idsByLabel;
            edits.add(changed);
        }

        Channel press(String user, String... labels) {
            List.of(labels).forEach(label -> assertEquals(Optional.empty(), bot.press(user, buttons.get(label))));
            return this;
        }
    }

    private Channel channel(String cards) {
        return new Channel(cards, Messages.english(), wallet, PATIENT);
    }

    @Test
    void coinsLeaveTheWalletAsTheyAreStakedAndWinningsComeHome() {
        Channel channel = channel("6S 9H 5D 8C TS").press("17", "25");
        assertEquals(100, wallet.coins("17"));
        channel.press("17", "deal");
        assertEquals(75, wallet.coins("17"));
        channel.press("17", "double");

        assertEquals(150, wallet.coins("17"));
        assertTrue(channel.press("42", "10").text.startsWith("""
                Dealer: 9♥ 8♣ (17)
                <@17>: 6♠ 5♦ 10♠ (21), bet 50, won 50 (21 against 17)
                <@42> bets 10"""), channel.text);
    }

    @Test
    void anOldButtonDoesNothing() {
        Channel channel = channel("A 9 K 8").press("17", "10");
        String deal = channel.buttons.get("deal");
        channel.press("17", "deal", "10");

        assertTrue(channel.bot.press("17", deal).orElseThrow().contains("has passed"));
        assertEquals(115, wallet.coins("17"));
    }

    @Test
    void aPlayerWhoHasSpentTheirCoinsElsewhereHoldsNobodyUp() {
        Channel here = channel("T 9 T 8").press("17", "100").press("42", "10");
        channel("T 9 T 8").press("17", "100", "deal");

        here.press("42", "deal", "stand");
        assertEquals(List.of(0L, 110L), List.of(wallet.coins("17"), wallet.coins("42")));
    }

    @Test
    void twoTablesRacingOnOneWalletCannotOverdrawIt() {
        for (int race = 0; race < 500; race++) {
            Wallet shared = new Wallet(Map.of("17", 100L));
            Channel one = new Channel("T 9 8 T", Messages.english(), shared, PATIENT).press("17", "100");
            Channel other = new Channel("T 9 8 T", Messages.english(), shared, PATIENT).press("17", "100");

            CompletableFuture<Optional<String>> first =
                    CompletableFuture.supplyAsync(() -> one.bot.press("17", one.buttons.get("deal")));
            Optional<String> second = other.bot.press("17", other.buttons.get("deal"));

            assertEquals(first.join().isEmpty(), second.isPresent());
            assertEquals(0, shared.coins("17"));
        }
    }

    @Test
    void rulesThatPayPartsOfACoinAreRefusedAtTheStart() {
        Table table = Table.open(Rules.parse("vegas"));

        assertThrows(
                IllegalArgumentException.class,
                () -> new ChatBot(table, Messages.english(), wallet, (text, buttons) -> {}, PATIENT));
    }

    @Test
    void anIdlePlayerStandsAndTakesTheirWinningsHome() throws InterruptedException {
        Channel channel =
                new Channel("T T T 9", Messages.english(), wallet, Duration.ofMillis(1)).press("17", "25", "deal");
        String edit;
        do {
            edit = channel.edits.take();
        } while (!edit.contains("won 25"));

        assertEquals(125, wallet.coins("17"));
    }

    @Test
    void theMessageAndItsButtonsAreInTheBotsLanguage() {
        Channel channel = new Channel("T T T 9", Messages.of(Locale.GERMAN), wallet, PATIENT);

        assertTrue(channel.press("17", "10", "geben", Messages.of(Locale.GERMAN).text("action.stand"))
                .text
                .contains("10 gewonnen (20 gegen 19)"));
    }
}
