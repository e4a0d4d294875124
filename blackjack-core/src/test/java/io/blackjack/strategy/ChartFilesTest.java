package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.Refusals.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.blackjack.Reference;
import io.blackjack.analysis.Analysis;
import io.blackjack.analysis.Departure;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads the chart for vegas in the shapes that people have charts in. */
class ChartFilesTest {
    private static final String CSV = Reference.text("charts/clean.csv");
    private static final Chart VEGAS = Analysis.basicStrategy(Rules.parse("vegas"));
    private static final String NO_SURRENDER =
            CSV.replace("Rh", "H").replace("Rs", "S").replace("Rp", "P");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "clean.csv",
                "markdown-table.md",
                "obvious-rows-left-out-plain-d-sr.csv",
                "one-cell-a-line.csv",
                "prefixed-unquoted-pairs-rows-left-out.csv",
                "printed-chart.txt",
                "suffixed-soft-rows.csv",
                "two-pairs-in-a-row-then-another-table.md",
                "row-ranges.csv",
                "sections-yes-no-splits.tsv",
                "slash-cells-and-ph.csv",
                "u-for-surrender.csv",
                "unquoted-pair-names.csv",
                "word-cells-and-trivial-rows.csv",
                "word-headers.csv"
            })
    void eachShapeMeansTheCleanChart(String file) {
        String text = Reference.text("charts/" + file);

        assertThat(Chart.parse(text)).isEqualTo(VEGAS);
        assertThat(Chart.parse(
                        "Late surrender\n\n" + text.toLowerCase(Locale.ROOT) + "\n16, 15 and 17 may surrender.\n"))
                .isEqualTo(VEGAS);
    }

    @Test
    void aColonMayJoinTheCardsOfARow() {
        String text = Reference.text("charts/clean.csv")
                .replaceAll("pair (\\w+)", "$1:$1")
                .replace("soft 20", "A:9");

        assertThat(Chart.parse(text)).isEqualTo(VEGAS);
    }

    static Stream<String> oneCellToALineInOtherLayouts() {
        String cells = Reference.text("charts/one-cell-a-line.csv");
        String body = cells.substring(cells.indexOf('\n') + 1);
        return Stream.of(
                body,
                body.replace(',', ' '),
                "My chart\n\nPlayer hand;Dealer card;Action\n"
                        + body.replaceAll("(?m)^(\\w+),", "$1 ").replace(',', ';'),
                "hand,dealer,action\n"
                        + body.replaceAll("pair,(\\w+),", "$1,$1,").replaceAll("(hard|soft),", "$1_"),
                "action,dealer_up,total,type,ev\n" + body.replaceAll("(\\w+),(\\w+),(\\w+),(\\w+)", "$4,$3,$2,$1,0.1"),
                "total,is_soft,is_pair,dealer,move\n"
                        + body.replaceAll("hard,(\\w+)", "$1,false,false")
                                .replaceAll("soft,(\\w+)", "$1,true,false")
                                .replaceAll("pair,(\\w+)", "$1,false,true"),
                cells.replace(",A,", ",11,").replace(',', '|'));
    }

    @ParameterizedTest
    @MethodSource
    void oneCellToALineInOtherLayouts(String text) {
        assertThat(Chart.parse(text)).isEqualTo(VEGAS);
    }

    @Test
    void aListOfCellsMustGiveEachOnce() {
        String cells = Reference.text("charts/one-cell-a-line.csv");
        assertRefused(INVALID, () -> Chart.parse(cells.replace("hard,16,7,H\n", "")))
                .contains("hard 16, column 7 is missing");
        assertRefused(INVALID, () -> Chart.parse(cells + "hard,16,7,S\n")).contains("given before");
        assertRefused(INVALID, () -> Chart.parse(cells + "hard,16,12,S\n")).contains("up card \"12\"");
    }

    @Test
    void aRowMayNameTwoPairsOrItsOwnSection() {
        String text = NO_SURRENDER.replaceAll("pair 8,.*\n", "").replace("pair A", "\"A, A or 8, 8\"")
                + "surrender16,N,N,N,N,N,N,N,Y,Y,Y\n\nH,Hit\nS,Stand\n";
        assertThat(Chart.parse(text))
                .isEqualTo(Chart.parse(NO_SURRENDER)
                        .with("hard 16", "9", "Rh")
                        .with("hard 16", "10", "Rh")
                        .with("hard 16", "A", "Rh"));
    }

    @Test
    void oneCauseIsGivenOnce() {
        assertRefused(INVALID, () -> Chart.parse(CSV.replace("Dh", "X")))
                .contains("hard 9, column 3 is \"X\"", "The same goes for hard 9 against 4, ", " more.")
                .doesNotContain("faults");
    }

    @Test
    void aVeryWideTextIsRefusedButEmptyColumnsAreNot() {
        assertRefused(INVALID, () -> Chart.parse("hand" + ",2,A".repeat(100_000) + "\n" + CSV))
                .contains("200 columns");
        assertThat(Chart.parse(CSV.replace("\n", ",".repeat(1000) + "\n"))).isEqualTo(VEGAS);
    }

    static Stream<String> otherSpellingsAndLayouts() {
        String ranges = Reference.text("charts/row-ranges.csv");
        String sections = Reference.text("charts/sections-yes-no-splits.tsv");
        return Stream.of(
                CSV.replace("Dh", "double down/hit")
                        .replace("Ds", "Double if allowed otherwise stand")
                        .replace("Rp", "SUR"),
                CSV.replace("Dh", "double down").replace(",", "   "),
                CSV.replace(',', ' '),
                CSV.replaceAll("(?m)^([^,]*),", "│ **$1** │ ").replace(",", " │ "),
                CSV.replace("9,10,A", "9,10/J/Q/K,1"),
                CSV.replace("hand", "type,hand").replaceAll("(?m)^(hard|soft|pair) ", "$1,"),
                CSV.replace("pair 8", "Eights")
                        .replace("pair A", "Aces")
                        .replace("pair 9", "9's")
                        .replace("pair 10", "K-K"),
                ranges.replace("5-8", "8 or less")
                        .replace("18+", "≥18")
                        .replace("A9+", "A, 9-10")
                        .replace("13-14", "13 to 14"),
                ranges.replace("5-8", "4–8")
                        .replace("A2-A3", "A,2-A,3")
                        .replace("A4-A5", "soft 15-16")
                        .replaceAll("\n22,(.*)\n33,.*", "\n2,2/3,3,$1"),
                ranges.replace(',', '\t').replace("A2-A3", "A,2/A,3").replace("18+", "18 and up"),
                sections.replaceAll("(?m)^(.),\\1\t", "$1\t").replace("2\tY\tY\tY", "2\tY/N\tY/N\tY"),
                sections.replace("A,10", "21").replace("A,9", "20").replace("A,7", "18"),
                NO_SURRENDER + "\nSurrender,9,10,A\n17,,,SUR\n16,SUR,SUR,SUR\n15,,SUR,SUR\n14,,,\n\"8,8\",,,SUR\n",
                NO_SURRENDER
                        + "## Late surrender\n     2  3  4  5  6  7  8  9  10 A\n15                           R  R\n"
                        + "16                        R  R  R\n17                              R\n8,8                 "
                        + "            R\n",
                "Surrender\nhand;8;9;10;A\n15;N;N;Y;Y\n16;N;Y;Y;Y\n17;N;N;N;Y\n88;N;N;N;Y\nHard\n" + NO_SURRENDER);
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("otherSpellingsAndLayouts")
    void eachOtherSpellingOrLayoutMeansTheCleanChart(String text) {
        assertThat(Chart.parse(text).toCsv()).isEqualTo(VEGAS.toCsv());
    }

    @Test
    void theSixteenOfASectionForSurrenderIsNotTwoEights() {
        String chart = NO_SURRENDER + "Surrender,9,10,A\n16,R,R,R\n";

        assertThat(Chart.parse(chart).cell("hard 16", "A")).isEqualTo("Rh");
        assertThat(Chart.parse(chart).cell("pair 8", "A")).isEqualTo("P");
        assertThat(Chart.parse(chart.replaceAll("pair 8.*", "")).cell("pair 8", "A"))
                .isEqualTo("H");
        assertRefused(INVALID, () -> Chart.parse(chart.replace("16,R,R,R", "16,S,S,S")))
                .contains("section for surrender");
    }

    @Test
    void aSplitThatNeedsDoublingAfterItFollowsTheRules() {
        String text = CSV.replace("pair 2,P,P", "pair 2,Ph,Y/N").replace("pair 6,P,P,P", "pair 6,P,P,Y/N");
        Chart without = Chart.parse(text, Rules.parse("no DAS"));

        assertThat(Chart.parse(text)).isEqualTo(VEGAS);
        assertThat(without)
                .isEqualTo(
                        VEGAS.with("pair 2", "2", "H").with("pair 2", "3", "H").with("pair 6", "4", "S"));
    }

    @Test
    void aRangeMayEndAtEleven() {
        String text = CSV.replaceAll("hard 10.*\nhard 11", "10-11");

        assertThat(Chart.parse(text))
                .isEqualTo(VEGAS.with("hard 10", "10", "Dh").with("hard 10", "A", "Dh"));
        assertThat(Chart.parse(CSV.replace("soft 21", "10-11"))).isEqualTo(VEGAS);
    }

    @Test
    void whatWasFilledInOrSkippedIsNoted() {
        List<String> notes = new ArrayList<>();
        Chart.parse(CSV, Rules.casino(), notes::add);
        assertThat(notes).isEmpty();

        Chart.parse(
                Reference.text("charts/obvious-rows-left-out-plain-d-sr.csv") + "soft 12,H,H,H,H,D,H,H,H,H,H\n4"
                        + ",H".repeat(10),
                Rules.casino(),
                notes::add);

        assertThat(notes)
                .containsExactly(
                        "Skipped, since a chart has no such row and plays it as its lowest: soft 12.",
                        "Left out, and taken to hit: hard 5, hard 6, hard 7 and hard 8.",
                        "A plain R falls back on standing: hard 17.",
                        "Left out, and taken to stand: hard 18, hard 19, hard 20, hard 21, soft 20 and soft 21.",
                        "A plain D falls back on standing: soft 18 and soft 19.",
                        "Left out, and played by the total: pair 5 and pair 10.",
                        "A plain R falls back on splitting: pair 8.");
    }

    @Test
    void aRefusalHasEveryFault() {
        assertThat(faults(Reference.text("charts/refuse-three-private-codes.csv")))
                .map(fault -> fault.replaceAll(".*row (.*)\\. Write.*", "$1"))
                .containsExactly(
                        "hard 15, column 10 is \"X\"", "soft 18, column 3 is \"B\"", "pair 8, column A is \"Z\"");
        assertThat(faults(Reference.text("charts/refuse-king-disagrees-with-10.csv")))
                .singleElement()
                .asString()
                .contains("row hard 16, column K");
        assertThat(faults(CSV.replaceAll("(hard 12|soft 19).*", "").replace("9,10,A", "9,10,B")))
                .hasSize(3);
    }

    @Test
    void whatWouldNeedAGuessIsRefused() {
        String byTotal =
                CSV.replace("pair 2", "Pairs\n4").replace("pair 8", "16").replace("pair 9", "18");

        assertThat(faults(byTotal))
                .filteredOn(fault -> fault.contains("not by its total"))
                .hasSize(2);
        assertThat(faults(CSV.replace("pair 9,P", "pair 9,S/P"))).hasSize(1);
        assertThat(faults(CSV.replace("pair 9,P,P,P,P,P,S,P,P,S,S", "nueve,1,1,1,1,1,0,1,1,0,0")))
                .hasSize(1);
        assertThat(faults(CSV.replace("pair 9,P,P,P,P,P,S,P,P,S,S", "pair 9" + ",teilen".repeat(10))))
                .singleElement()
                .asString()
                .contains("The same goes for pair 9 against 3, pair 9 against 4 and 7 more.");
    }

    @Test
    void eachDepartureCostsWhatThatCellAloneChanges() {
        Rules rules = Rules.parse("vegas");
        Chart timid = VEGAS.with("hard 11", "6", "H");
        List<Departure> cells = Analysis.departures(rules, timid.with("soft 13", "5", "H"));

        assertThat(cells).map(cell -> cell.row() + " " + cell.column()).containsExactly("hard 11 6", "soft 13 5");
        assertThat(cells.get(0).cost())
                .isCloseTo(
                        Analysis.expectedValue(rules, rules.shoe(), VEGAS)
                                - Analysis.expectedValue(rules, rules.shoe(), timid),
                        within(1e-12));
    }

    private static List<String> faults(String text) {
        return ((List<?>) refusalOf(INVALID, () -> Chart.parse(text)).details().get("faults"))
                .stream().map(String::valueOf).toList();
    }
}
