package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.Reference;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Reads index plays in the shapes that books and public repositories have them in. */
class IndexFilesTest {
    private static final String EIGHTEEN = Reference.text("reference/hi-lo-indices.csv");
    private static final Chart WITH_SURRENDER = Chart.parse(Reference.text("reference/chart-s17.csv"));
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
            12 vs 2: hit below 3            ; hard 12,2,>=3,S
            9 vs 3: double at 0             ; hard 9,3,<0,H
            A7 vs 3: double at -2           ; soft 18,3,<-2,S
            15 vs 10: surrender at 0        ; hard 15,10,<0,H!
            16 vs 10: hit below 0           ; hard 16,10,>=0,S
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
