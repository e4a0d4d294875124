package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.analysis.Advice;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Decision;
import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Concurrently;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HintsTest {
    private static final Advice THIRTEEN_AGAINST_A_TEN = Analysis.advise(
            Decision.of(Rules.casino(), Cards.parse("TS 3H"), Cards.parse("TD").get(0)));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHintIsTheCoresAdviceWithWhatEachActionWouldCost(boolean async) {
        Advice advice = THIRTEEN_AGAINST_A_TEN;
        try (ServletHost host = new ServletHost(
                ServletHost.sqlite(folder), BlackjackServlet::new, "/*", holder -> holder.setAsyncSupported(async))) {
            String id = dealt(host, "casino", "TS TD 3H 9C");

            Reply hint = host.client().hint(id).expect(200);

            assertThat(List.of(hint.at("best"), hint.at("basic"))).containsOnly("hit");
            assertThat(hint.json().getAsJsonObject("ev").keySet()).containsExactly("hit", "stand", "double");
            assertThat(Double.valueOf(hint.at("ev.stand"))).isEqualTo(advice.ev(Action.STAND));
            assertThat(Double.valueOf(hint.at("cost.stand"))).isPositive().isEqualTo(advice.cost(Action.STAND));
            assertThat(hint.version()).isEqualTo(host.client().getTable(id).version());
        }
    }

    @Test
    void aHintListsTheActionsThatCostSomethingAsMistakes() {
        try (ServletHost host = new ServletHost(ServletHost.sqlite(folder))) {
            Reply ordinary = host.client().hint(dealt(host, "casino", "TS TD 3H 9C"));
            assertThat(ordinary.at("mistakes")).isEqualTo("[\"stand\",\"double\"]");

            // With three cards, 16 against a ten is better stood on, although basic strategy hits it.
            String id = dealt(host, "casino", "7S TD 5H 9C 4D");
            host.client().move(id, "'move': 'hit'").expect(200);
            Reply exception = host.client().hint(id);
            assertThat(List.of(exception.at("basic"), exception.at("best"))).containsExactly("hit", "stand");
            assertThat(exception.at("mistakes")).isEqualTo("[]");
        }
    }

    @Test
    void thereIsNoHintBetweenRoundsOrWithoutExactOdds() {
        try (ServletHost host = new ServletHost(ServletHost.sqlite(folder))) {
            host.client().hint(host.client().open("{}")).expect(422, "illegal-action");
            host.client()
                    .hint(dealt(host, "scoring=6:1/7:1/8:1/9:1,678=2:1", "TS TD 3H 9C"))
                    .expect(422, "unsupported-scoring");
            host.client()
                    .hint(dealt(host, "scoring=7:5,777=3:1/2:1/3:2", "TS TD 3H 9C"))
                    .expect(422, "unsupported-rule");
            host.client()
                    .hint(dealt(host, "scoring=J:11/Q:12/K:13", "QS KD 3H 2C"))
                    .expect(200);
        }
    }

    /** The analysis is held up, and more hints are asked for than may wait, or than Jetty has threads. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRoundIsPlayedWhileACrowdWaitsForHints(boolean async) {
        CompletableFuture<Advice> advice = new CompletableFuture<>();
        HintQueue heldUp = new HintQueue(decision -> advice.join(), 220);
        try (ServletHost host = new ServletHost(
                ServletHost.sqlite(folder),
                pool -> new BlackjackServlet(
                        pool, new Limits(Duration.ofDays(1), 10), heldUp, Timeouts.DEFAULT, InstantSource.system()),
                "/*",
                holder -> holder.setAsyncSupported(async))) {
            Client client = host.client();
            String id = dealt(host, "casino", "TS TD 3H 9C");
            int crowd = 230 + Runtime.getRuntime().availableProcessors();
            List<CompletableFuture<Reply>> hints = Concurrently.start(crowd, asker -> client.hint(id));
            Object first = CompletableFuture.anyOf(hints.toArray(CompletableFuture<?>[]::new))
                    .join();

            Reply stood = client.move(dealt(host, "casino", "TS TD 9H 9C"), "'move': 'stand'");
            advice.complete(THIRTEEN_AGAINST_A_TEN);

            assertThat(stood.at("phase")).isEqualTo("finished");
            assertThat(((Reply) first).expect(503, "busy").header("Retry-After"))
                    .isEqualTo("1");
            assertThat(hints).extracting(hint -> hint.join().status()).containsOnly(200, 503);
        }
    }

    private static String dealt(ServletHost host, String rules, String cards) {
        String id = host.openStacked(rules, cards, "Ada");
        host.client().move(id, "'move': 'bet', 'amount': 10").expect(200);
        host.client().move(id, "'move': 'deal'").expect(200);
        return id;
    }
}
