package io.blackjack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.lastpanther.ScoreSheet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.strategy.Chart;
import io.blackjack.table.RestoredTable;
import io.blackjack.table.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Any text gives every parser a value that reads back, or our own refusal. This class is also the fuzzer's target: what
 * that finds goes into the folder fuzz, and is tried here for good.
 */
public class ParsersTest {
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, StandardCharsets.UTF_8);
        if (text.startsWith("blackjack-table")) {
            RestoredTable.check(text);
            return;
        }
        readsBackOrRefuses(text, Cards::parse, Cards::format);
        readsBackOrRefuses(text, Seed::parse, Seed::toHex);
        readsBackOrRefuses(text, Rules::parse, Rules::toString);
        readsBackOrRefuses(text, Chips::parse, Chips::toString);
        readsBackOrRefuses(text, Action::parse, Action::toString);
        readsBackOrRefuses(text, Chart::parse, Chart::toCsv);
        readsBackOrRefuses(text, Count::parse, Count::toString);
        readsBackOrRefuses(text, Ramp::parse, Ramp::toString);
        readsBackOrRefuses(text, ScoreSheet::restore, ScoreSheet::save);
        readsBackOrRefuses(text, Table::restore, Table::save);
    }

    static Stream<Path> theFuzzersSeedsAndFinds() throws IOException {
        return Stream.concat(
                        Files.walk(Path.of("src/test/resources/fuzz")),
                        Files.walk(Path.of("src/test/resources/released/table-1")))
                .filter(Files::isRegularFile);
    }

    @ParameterizedTest
    @MethodSource
    void theFuzzersSeedsAndFinds(Path file) throws IOException {
        fuzzerTestOneInput(Files.readAllBytes(file));
    }

    /** Far longer than what the fuzzer makes: a parser that recurses or backtracks would overflow or hang. */
    @ParameterizedTest
    @ValueSource(
            strings = {"9", " ", ",", "\n", "\"", "[", "A ", "1:1,", "decks=1,", "2,3,4,5,6,7,8,9,10,A\n", "hard 5,"})
    void aMegabyteOfOneThing(String piece) {
        fuzzerTestOneInput(("1" + piece.repeat(1_000_000 / piece.length()) + "x").getBytes(StandardCharsets.UTF_8));
    }

    private static <T> void readsBackOrRefuses(String text, Function<String, T> parser, Function<T, String> writer) {
        T value;
        try {
            value = parser.apply(text);
        } catch (BlackjackException refusal) {
            String message = refusal.getMessage();
            assertTrue(message.length() < 600 && message.chars().noneMatch(Character::isISOControl), message);
            return;
        }
        assertEquals(value, parser.apply(writer.apply(value)));
    }
}
