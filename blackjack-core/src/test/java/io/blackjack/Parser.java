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
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Every reader of text in the core. Given any text, it either returns a sound value or refuses with a clean message.
 */
enum Parser {
    CARDS(Cards::parse, Cards::format),
    SEED(Seed::parse, Seed::toHex),
    RULES(Rules::parse, Rules::toString),
    CHIPS(Chips::parse, Chips::toString),
    ACTION(Action::parse, Action::toString),
    CHART(Chart::parse, Chart::toCsv),
    COUNT(Count::parse, Count::toString),
    RAMP(Ramp::parse, Ramp::toString),
    INDICES(Indices::parse, Indices::toCsv),
    INDICES_BESIDE_A_CHART(Parser::readsBesideAChartOrRefuses),
    REPORT(Report::restore, Report::save),
    SCORE_SHEET(ScoreSheet::restore, ScoreSheet::save),
    SAVE(Table::restore, Table::save),
    MENDED_SAVE(RestoredTable::check),
    MOVE(Move::parse, Move::toString),
    RECORD(RoundRecord::parse, RoundRecord::toJson),
    STATS(Stats::parse, Stats::toJson),
    TYPED(text -> readsAsMovesOrRefuses(text, Messages.english())),
    TYPED_IN_GERMAN(text -> readsAsMovesOrRefuses(text, Messages.of(Locale.GERMAN))),
    TYPED_IN_RUSSIAN(text -> readsAsMovesOrRefuses(text, Messages.of(Locale.forLanguageTag("ru")))),
    CATALOGUE(Parser::speaksOrRefuses);

    private static final Rules CASINO = Rules.casino();
    private static final Chart BASIC = Chart.parse(Reference.text("reference/chart-s17.csv"));
    private static final List<TableView> VIEWS = List.of(
            Tables.dealt("casino", "T T A 9 9 5", "Ada", "Max 2").view(),
            Tables.stacked("chip=5,spots=3,21+3=yes,perfect-pairs=yes", "")
                    .join("Ada", Chips.of(70))
                    .join("10")
                    .view());
    private static final Narrator HIDING_TYPED_TEXT = Narrator.plain().withQuoting(typed -> "");

    private final Consumer<String> check;

    Parser(Consumer<String> check) {
        this.check = check;
    }

    <T> Parser(Function<String, T> reader, Function<T, String> writer) {
        this(text -> readsBackOrRefuses(text, reader, writer));
    }

    void check(String text) {
        check.accept(text);
    }

    private static <T> void readsBackOrRefuses(String text, Function<String, T> reader, Function<T, String> writer) {
        orRefusal(() -> reader.apply(text)).ifPresent(value -> assertEquals(value, reader.apply(writer.apply(value))));
    }

    private static void readsBesideAChartOrRefuses(String text) {
        orRefusal(() -> Indices.parse(text, CASINO, BASIC, note -> {}))
                .ifPresent(indices -> assertEquals(indices, Indices.parse(indices.toCsv())));
    }

    /**
     * Any catalogue that is accepted can tell the rules and a round, and still understands what its questions offer.
     */
    private static void speaksOrRefuses(String text) {
        orRefusal(() -> Messages.english().withProperties(text)).ifPresent(words -> {
            assertEquals(1, CASINO.describe(words).lines().count());
            assertTrue(JsonParser.parseString(VIEWS.get(0).toJson(words)).isJsonObject());
            assertTrue(words.keywordAt(words.text("action.stand")).isPresent());
        });
    }

    private static void readsAsMovesOrRefuses(String text, Messages words) {
        for (TableView view : VIEWS) {
            orRefusal(() -> Move.read(text, "Ada", view, words)).ifPresent(move -> {
                assertEquals(Optional.of("Ada"), move.player());
                assertTrue(List.of(Move.Kind.BET, Move.Kind.SIDE_BET, Move.Kind.REBET, Move.Kind.PLAY)
                        .contains(move.kind()));
            });
            orRefusal(() -> Move.readAtKeyboard(text, view, words))
                    .orElse(List.of())
                    .forEach(move -> assertEquals(move, Move.parse(move.toString())));
        }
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
