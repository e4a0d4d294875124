package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Reference;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads index plays in the shapes that books and public repositories have them in. */
class IndexFilesTest {
    private static final String EIGHTEEN = Reference.text("reference/hi-lo-indices.csv");
    private static final Chart WITH_SURRENDER = Chart.parse(Reference.text("reference/chart-s17.csv"));
    private static final String FAB_FOUR =
            "14 vs 10: surrender at +3\n15 vs 10: surrender at 0\n15 vs 9: surrender at +2\n";
    private static final Chart CHART =
            Chart.parse(Reference.text("reference/chart-s17.csv").replace("Rh", "H"));

    private final List<String> notes = new ArrayList<>();

    static Stream<String> eachShapeMeansTheCleanList() {
        String numbered = Reference.text("indices/numbered-rows.md");
        String usual = Reference.text("indices/usual-and-instead.md");
        String printed = Reference.text("indices/printed-list-bare-numbers.txt");
        String lower = Reference.text("indices/or-higher-or-lower.csv");
        return Stream.of(
                EIGHTEEN,
                numbered,
                usual,
                printed,
                lower,
                Reference.text("indices/bold-list.md"),
                Reference.text("indices/hand-column-titled-play.md"),
                Reference.text("indices/two-tables-of-two-widths.md"),
                withoutHeader(numbered),
                asCsv(numbered),
                withoutHeader(asCsv(numbered)),
                numbered.replace("Hand | Play", "Play | Action"),
                asCsv(usual).replace("Basic strategy,Deviation", "usual,instead"),
                usual.replace("Basic strategy", "Play"),
                usual.replace("|", "  "),
                lower.replace("TT", "10,10")
                        .replaceAll("(-?\\d) or lower", "<=$1")
                        .replace("3 or higher", "> 2"),
                "Hand,Dealer,Index,Move\n"
                        + printed.replaceAll("(\\S+) vs (\\w+): (\\w+) at (.+)", "$1,$2,$4,$3")
                                .replace("Insurance: insure at +3", "Insurance,,3,"));
    }

    @ParameterizedTest
    @MethodSource
    void eachShapeMeansTheCleanList(String text) {
        assertThat(read(text, CHART)).isEqualTo(EIGHTEEN);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            | 9 | 11 vs A | Double | >= 1 | ; hard 11,A,>=1,Dh
            hard 13,2,>=-1,S                ; hard 13,2,<-1,H
            12 vs 2: hit below 3            ; hard 12,2,<3,H
            9 vs 3: double at 0             ; hard 9,3,<0,H
            A7 vs 3: double at -2           ; soft 18,3,<-2,S
            15 vs 10: surrender at 0        ; hard 15,10,<0,H!
            16 vs 10: hit below 0           ; hard 16,10,<0,H
            13 vs 2: stand! at -1           ; hard 13,2,>=-1,S!
            9,3,>=0,Dh!                     ; hard 9,3,>=0,Dh
            9,9 vs 2: split at -2           ; pair 9,2,<-2,N
            11 vs A: hit below 1            ; hard 11,A,<1,H
            10,10 vs 6: stand below 4       ; pair 10,6,<4,S
            """)
    void aLineThatNamesWhatTheChartPlaysIsAboutTheOtherSideWhereThatIsClear(String line, String meant) {
        assertThat(read(line, WITH_SURRENDER)).endsWith("\n" + meant + "\n");
    }

    @Test
    void whatIsTakenForGrantedIsTold() {
        read("16 vs 10: stand at 0\n13 vs 2: stand above -2\n11 vs A: hit below 1", CHART);
        assertThat(notes)
                .satisfiesExactly(
                        note -> assertThat(note).contains("bare number", "line 1"),
                        note -> assertThat(note).contains("Counts are whole", "line 2"),
                        note -> assertThat(note).contains("other side", "hard 13 against 2 (H at <-1)"),
                        note -> assertThat(note).contains("changes nothing", "hard 11 against A"));
    }

    @Test
    void aLineThatGivesUpASurrenderIsLiteralAtATableWithoutOne() {
        assertThat(read("hard 15,10,<0,H!", CHART)).endsWith("\nhard 15,10,<0,H!\n");
    }

    @ParameterizedTest
    @CsvSource({"-1, H", "0, Rh", "3, Rh", "4, Rs"})
    void aSurrenderAndAStandCombineInEitherOrder(int count, String cell) {
        String printed = Reference.text("indices/printed-list-bare-numbers.txt");
        for (String text : List.of(printed + FAB_FOUR, FAB_FOUR + printed, EIGHTEEN + "hard 15,10,>=0,Rh")) {
            for (Chart chart : List.of(WITH_SURRENDER, CHART)) {
                Indices indices = Indices.parse(text, Rules.casino(), chart, notes::add);

                assertThat(indices.chartAt(chart, count).cell("hard 15", "10")).isEqualTo(cell);
                assertThat(read(indices.toCsv(), chart)).isEqualTo(indices.toCsv());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "11 vs As: double at +1",
                "16 vs 10: stand",
                "Stand on 16 vs 10 at 0 or more",
                "sixteen vs ten: stand at 0",
                "Split tens at +5",
                "Take insurance at TC 3",
                "Insurance: think twice at +3",
                "16 vs dealer's ten: stay when it is high",
                "#3 15 vs 10: stand at +4",
                "13 vs 2: stand at \uFFFD1",
                "A8 v six: dubble at 1+",
                "16 against X ... TC >= 0"
            })
    void aLineThatLooksLikeAPlayIsReadOrRefusedButNeverSkipped(String line) {
        assertRefused(INVALID, () -> read("12 vs 3: stand at +2\n" + line, CHART))
                .contains("Line 2");
        assertRefused(INVALID, () -> read("hand,dealer,when,play\n12,3,>=2,S\n" + line, CHART))
                .contains("Line 3");
        assertRefused(INVALID, () -> read(line + "\n" + EIGHTEEN, CHART)).contains("Line 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3:2 blackjack payout",
                "Blackjack pays 3:2",
                "6:5 tables are worse",
                "Insurance pays 2:1",
                "Insurance pays 2 to 1",
                "The Illustrious 18 and the Fab 4",
                "6 decks, S17, DAS, 75% dealt",
                "2 decks, 3:2",
                "Double after split, and split to 4 hands. Bets from 1 to 1000.",
                "Dealer must stand on 17 or more",
                "Hi-Lo vs Zen, for 6 decks",
                "16 vs 10 is the one that matters most",
                "Last changed 2024-03-01"
            })
    void proseIsNoPlay(String line) {
        String printed = Reference.text("indices/printed-list-bare-numbers.txt");
        for (String text : List.of(line + "\n" + EIGHTEEN, EIGHTEEN + line, printed + line)) {
            assertThat(read(text, CHART)).isEqualTo(EIGHTEEN);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"zen", "ko", "hi-lo from 0", "-1,1,1,1,1,1,1,0,0,-1", "-1,0.5,1,1,1,1,0.5,0,0,-1 from -4"})
    void computedPlaysNameTheirCountAndAreRefusedUnderAnother(String system) {
        Rules rules = Rules.parse("simple,decks=2,penetration=50");
        Count count = Count.parse(system);
        String csv = count.indices(rules).top(3).toCsv();
        // A spreadsheet pads every line to the same number of fields.
        Indices read = Indices.parse(csv.replaceFirst("\n", ",,,\n").replace(',', ';'));
        Simulation simulation = Simulation.of(rules).withRounds(10).withIndices(read);

        assertThat(read.toCsv()).startsWith("# count: ").isEqualTo(csv);
        assertThat(simulation.withCount(count).run().rounds()).isEqualTo(10);
        assertRefused(INVALID, () -> simulation.withCount(Count.hiLo()).run()).contains("not for hi-lo");
    }

    @Test
    void aHeaderAloneIsNoPlaysWithANote() {
        assertThat(read("hand,dealer,when,play", CHART))
                .isEqualTo(Indices.none().toCsv());
        assertThat(notes).singleElement().asString().contains("only a header");
    }

    @Test
    void linesAreLiteralWithoutAChartOrWhereACellHasSeveral() {
        assertThat(Indices.parse("hard 13,2,>=-1,S").toCsv()).contains("hard 13,2,>=-1,S");
        assertThat(read("13,2,<0,H\n13,2,<-9,S", CHART)).contains("hard 13,2,<-9,S");
    }

    @Test
    void whatWouldNeedAGuessIsRefusedWithItsCauseOnce() {
        assertRefused(INVALID, () -> read(Reference.text("indices/refuse-hit-at-a-bare-number.txt"), CHART))
                .contains("Line 2", "<-1 or <=-1");
        assertRefused(INVALID, () -> read(Reference.text("indices/refuse-one-row-unread.md"), CHART))
                .contains("Line 4", "As");
        assertRefused(INVALID, () -> read(Reference.text("indices/refuse-json.json"), CHART))
                .contains("JSON");
        String usual = Reference.text("indices/usual-and-instead.md");
        for (String text :
                List.of(withoutHeader(usual), usual.replace("Basic strategy | Deviation", "Below | Above"))) {
            assertRefused(INVALID, () -> read(text, CHART))
                    .contains("Either \"Hit\" or \"Stand\"", "The same goes for")
                    .doesNotContain("faults");
        }
    }

    private String read(String text, Chart chart) {
        return Indices.parse(text, Rules.casino(), chart, notes::add).toCsv();
    }

    private static String withoutHeader(String text) {
        return text.substring(text.indexOf('\n') + 1);
    }

    private static String asCsv(String markdown) {
        return markdown.replaceAll("(?m)^\\| | \\|$", "").replace(" | ", ",");
    }
}
