package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.blackjack.Messages;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class ChatBotTest {
    private final BlockingQueue<String> said = new LinkedBlockingQueue<>();

    private ChatBot bot(String cards, Wallet wallet, Duration patience) {
        return new ChatBot(
                Table.open(Rules.parse("vegas,chip=1"), Seed.of(1), Cards.parse(cards)),
                Messages.english(),
                wallet,
                said::add,
                patience);
    }

    @Test
    void twoTablesRacingOnOneWalletCannotOverdrawIt() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(2);
        for (int race = 0; race < 500; race++) {
            Wallet wallet = new Wallet(Map.of("17", 100L));
            CyclicBarrier start = new CyclicBarrier(2);
            List<Future<?>> tables = new ArrayList<>();
            for (int table = 0; table < 2; table++) {
                ChatBot bot = bot("T T 8 T", wallet, Duration.ofDays(1));
                tables.add(threads.submit(() -> {
                    start.await();
                    List.of("join", "all in", "deal", "stand", "leave").forEach(text -> bot.hear("17", text));
                    return null;
                }));
            }
            for (Future<?> table : tables) {
                table.get();
            }
            assertEquals(0, wallet.coins("17"));
            assertEquals(
                    1,
                    said.stream()
                            .filter(line -> line.startsWith("The dealer wins 100"))
                            .count());
            assertTrue(said.contains("<@17> has 0 coins and needs 100."));
            said.clear();
        }
        threads.shutdown();
    }

    @Test
    void rulesThatPayPartsOfACoinAreRefusedAtTheStart() {
        Table table = Table.open(Rules.parse("vegas"));

        assertThrows(
                IllegalArgumentException.class,
                () -> new ChatBot(table, Messages.english(), new Wallet(Map.of()), said::add, Duration.ZERO));
    }

    @Test
    void anIdlePlayerStandsAndTakesTheirWinningsHome() throws InterruptedException {
        Wallet wallet = new Wallet(Map.of("17", 100L));
        ChatBot bot = bot("T T T 9", wallet, Duration.ofMillis(1));
        List.of("join", "$25", "deal").forEach(text -> bot.hear("17", text));
        while (!said.take().equals("<@17> has timed out, and stands.")) {
            assertEquals(0, wallet.coins("17"));
        }
        bot.hear("17", "leave");
        assertEquals(125, wallet.coins("17"));
    }

    @Test
    void theBotListensAndAnswersInItsLanguage() {
        Table table = Table.open(Rules.parse("vegas,chip=1"), Seed.of(1), Cards.parse("T T T 9"));
        Wallet wallet = new Wallet(Map.of("17", 100L));
        ChatBot bot = new ChatBot(table, Messages.of(Locale.GERMAN), wallet, said::add, Duration.ofDays(1));
        List.of("Mitspielen", "10%", "geben", "reicht!", "gehen").forEach(text -> bot.hear("17", text));
        assertTrue(said.contains("<@17> geht mit 110 Jetons."), said::toString);
    }

    @Test
    void nobodyCanMakeTheBotCallEveryone() {
        ChatBot bot = bot("", new Wallet(Map.of("17", 100L)), Duration.ofDays(1));
        List.of("join", "leave @everyone", "bet @everyone", "@everyone 5").forEach(text -> bot.hear("17", text));
        assertEquals(
                3, said.stream().filter(line -> line.contains("(at)everyone")).count());
        assertFalse(said.toString().contains("@everyone"));
    }
}
