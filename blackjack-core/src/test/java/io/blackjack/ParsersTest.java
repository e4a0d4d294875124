package io.blackjack;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.Stats;
import io.blackjack.lastpanther.ScoreSheet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import io.blackjack.table.Move;
import io.blackjack.table.RestoredTable;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.table.Tables;
import io.blackjack.text.Narrator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Checks that every parser, given any text, either returns a value that reads back or refuses with a clean message.
 * This class is also the fuzzer's target. An input that the fuzzer finds goes into src/test/resources/fuzz, and is then
 * tried here in every build.
 */
public class ParsersTest {
    private static final List<TableView> VIEWS = List.of(
            Tables.dealt("casino", "T T A 9 9 5", "Ada", "Max 2").view(),
            Tables.stacked("chip=5,21+3=yes,perfect-pairs=yes", "")
                    .join("Ada", Chips.of(7))
                    .join("10")
                    .view());
    private static final Narrator HIDING_TYPED_TEXT = Narrator.plain().withQuoting(typed -> "");

    /** Instrumenting classes as they load takes seconds, which would count against the first input. */
    public static void fuzzerInitialize() {
        fuzzerTestOneInput(new byte[0]);
        RestoredTable.check(Tables.dealt("casino", "T 9 8 7").save());
    }

    public static void fuzzerTestOneInput(byte[] input) {
        checkEveryParser(new String(input, StandardCharsets.UTF_8));
    }

    private static void checkEveryParser(String text) {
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
        readsBackOrRefuses(text, Indices::parse, Indices::toCsv);
        readsBackOrRefuses(text, Report::restore, Report::save);
        readsBackOrRefuses(text, ScoreSheet::restore, ScoreSheet::save);
        readsBackOrRefuses(text, Table::restore, Table::save);
        readsBackOrRefuses(text, Move::parse, Move::toString);
        readsBackOrRefuses(text, RoundRecord::parse, RoundRecord::toJson);
        readsBackOrRefuses(text, Stats::parse, Stats::toJson);
        VIEWS.forEach(view -> readsAsMovesOrRefuses(text, view));
        speaksOrRefuses(text);
    }

    /** Any catalogue that is accepted can tell the rules, and still understands what its questions offer. */
    private static void speaksOrRefuses(String text) {
        Messages words;
        try {
            words = Messages.english().withProperties(text);
        } catch (BlackjackException refused) {
            return;
        }
        assertEquals(1, Rules.casino().describe(words).lines().count());
        assertTrue(words.keywordAt(words.text("action.stand")).isPresent());
    }

    private static void readsAsMovesOrRefuses(String text, TableView view) {
        Supplier<List<Move>> inAChat = () -> List.of(Move.read(text, "Ada", view));
        for (Move move : orRefusal(inAChat).orElse(List.of())) {
            assertEquals(Optional.of("Ada"), move.player());
            assertTrue(List.of(Move.Kind.BET, Move.Kind.SIDE_BET, Move.Kind.REBET, Move.Kind.PLAY)
                    .contains(move.kind()));
        }
        orRefusal(() -> Move.readAtKeyboard(text, view))
                .orElse(List.of())
                .forEach(move -> assertEquals(move, Move.parse(move.toString())));
    }

    static Stream<Path> storedInputs() throws IOException {
        return Stream.concat(
                        Files.walk(Path.of("src/test/resources/fuzz")),
                        Files.walk(Path.of("src/test/resources/released"))
                                .filter(file -> file.toString().endsWith(".save")))
                .filter(Files::isRegularFile);
    }

    @ParameterizedTest
    @MethodSource("storedInputs")
    void everyStoredInputIsReadOrRefused(Path file) throws IOException {
        fuzzerTestOneInput(Files.readAllBytes(file));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@all",
                "decks=@all",
                "vegas,@all",
                "@all=1",
                "bet @all",
                "side @all 5",
                "21+3=@all",
                "bet 5 @all",
                "@all 5",
                "deal @all",
                "seat @all 5 A",
                "at @all deal",
                "1:@all",
                "buy half @all",
                "{\"players\":[\"@all\",\"@all\",\"B\"],\"rounds\":[]}",
                "hand,2,3,4,5,6,7,8,9,10,A\n@all,H",
                "{\"format\":1,\"@all\":1,\"@all\":2}"
            })
    void whatWasTypedIsAlwaysQuoted(String text) {
        checkEveryParser(text);
    }

    static Stream<String> piecesToRepeat() {
        return Stream.of(
                "9",
                " ",
                ",",
                "!",
                "1 ",
                "{\"a\":",
                "\n",
                "\"",
                "[",
                "A ",
                "1:1,",
                "decks=1,",
                "2,3,4,5,6,7,8,9,10,A\n",
                "hard 5,",
                "hand,dealer,when,play\n",
                "16 10 0\n",
                "5-21,2-A,>=0,S\n");
    }

    /** This is far longer than what the fuzzer makes, so a parser that recurses would overflow its stack. */
    @ParameterizedTest
    @MethodSource("piecesToRepeat")
    void aLongRunOfOnePieceIsReadOrRefused(String piece) {
        checkEveryParser(repeated(piece, 100_000));
    }

    /** A megabyte is the most that the readers of files take. A parser that backtracks would hang on it. */
    @Tag("statistics")
    @ParameterizedTest
    @MethodSource("piecesToRepeat")
    void aMegabyteOfOnePieceIsReadOrRefused(String piece) {
        checkEveryParser(repeated(piece, 1_000_000));
    }

    private static String repeated(String piece, int length) {
        return "1" + piece.repeat(length / piece.length()) + "x";
    }

    private static <T> void readsBackOrRefuses(String text, Function<String, T> parser, Function<T, String> writer) {
        orRefusal(() -> parser.apply(text)).ifPresent(value -> assertEquals(value, parser.apply(writer.apply(value))));
    }

    /** No sentence of ours holds an "@", so one that is left after quoting was typed. */
    private static <T> Optional<T> orRefusal(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BlackjackException refusal) {
            String message = refusal.getMessage();
            assertTrue(message.length() < 600 && message.chars().noneMatch(Character::isISOControl), message);
            assertTrue(!HIDING_TYPED_TEXT.explain(refusal).contains("@"), message);
            assertTrue(JsonParser.parseString(refusal.toJson()).isJsonObject());
            return Optional.empty();
        }
    }
}
