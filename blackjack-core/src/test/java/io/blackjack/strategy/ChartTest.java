package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.Reference;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ChartTest {
    private static final String CSV = Reference.text("reference/chart-h17.csv");
    private static final Chart CHART = Chart.parse(CSV);

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "vegas | T 6 | K | surrender",
                "casino | T 6 | K | hit",
                "casino | T 7 | A | stand",
                "casino | A 7 | 2 | double",
                "casino | A 3 4 | 2 | stand",
                "vegas | 8 8 | A | surrender",
                "casino | 8 8 | A | split",
                "hands=1 | 8 8 | 6 | stand",
                "hands=1 | 2 2 | 6 | hit",
                "hands=1 | A A | 6 | hit",
                "casino | K T | 6 | stand",
                "hands=1,scoring=aces-low | A A | 6 | hit"
            })
    void theSecondLetterOrTheTotalStandsInForWhatIsNotAllowed(String rules, String hand, String up, String action) {
        Decision decision = Decision.of(Rules.parse(rules), Cards.parse(hand), Card.parse(up));
        assertThat(CHART.play(decision)).isEqualTo(Action.parse(action));
    }

    @Test
    void anyChartAnswersLegallyUnderAnyRules() {
        Random random = new Random(21);
        for (int sample = 0; sample < 200; sample++) {
            Rules rules = RandomRules.anyScoring(random);
            Rules charted = rules.upCards() == 1 ? Rules.parse("rescue=yes") : rules;
            Chart chart = RandomCharts.forRules(random, charted);
            Table table = Table.open(rules, Seed.of(sample)).join("Ada", Chips.of(100_000));
            for (int round = 0; round < 30; round++) {
                table = (rules.hasBets() ? table.betAll(rules.minBet()) : table).deal();
                while (table.view().phase().isInRound()) {
                    Action action = chart.play(Decision.of(table.view()));
                    assertThat(action).isIn(table.view().actions());
                    table = table.play("Ada", action);
                }
            }
            assertThat(Chart.parse(chart.toCsv(), charted)).isEqualTo(chart);
        }
    }

    static Stream<String> waysToSaveIt() {
        return Stream.of(
                (char) 0xFEFF + CSV.replace("\n", "\r\n"),
                CSV.replace('\n', '\r').replace(',', ';').toUpperCase(Locale.ROOT),
                CSV.replace(",", " \t ").toLowerCase(Locale.ROOT),
                "My chart, version 2,,,\n\n" + CSV.replace("\n", ",,\n,,,\n\n") + "Made at home\n",
                CSV.replaceAll("[^,\n]+", "\"$0\"").replace(' ', (char) 0xA0),
                CSV.replace("9,10,A", "9,T,11").replace("pair 10", "pair T").replace("pair A", "P11"),
                CSV.replace("hard ", "")
                        .replace("soft 18", "A7")
                        .replace("pair 8", "88")
                        .replace("pair A", "AA"),
                CSV.replace("hard ", "H").replace("soft 18", "\"A,7\"").replace("pair 8", "\"8, 8\""),
                CSV.replace("soft 18", "A,7").replace("soft 21", "A,10").replace("pair 10", "10,10"),
                CSV.replace("soft ", "S").replace("Dh", "D").replace("Rh", "R").replace(",P", ",SP"),
                CSV.replace("soft 13", "Soft,2,3,4,5,6,7,8,9,T,A\nsoft 13").replace("pair 2", "Pairs\npair 2"),
                CSV.replace("hand,", ""),
                CSV.replace("hand,", "\"my\r\nhand\",").replace("Dh", "Ｄｈ"),
                "A 12\" chart\n" + CSV,
                CSV.replaceAll("(?m)^", ","),
                CSV.lines().map(ChartTest::reversed).collect(Collectors.joining("\n")));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("waysToSaveIt")
    void aChartMeansTheSameHoweverItWasSaved(String csv) {
        assertThat(csv).isNotEqualTo(CSV);
        assertThat(Chart.parse(csv)).isEqualTo(CHART);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hard 9,H, | hard 9,, | row hard 9, column 2 is missing",
                "hard 9,H, | hard 9, | row hard 9, column A is missing",
                "hard 9,H, | hard 9,X, | row hard 9, column 2 is \"X\"",
                "hard 9,H, | hard 9,P, | only a pair splits",
                "hard 9,H, | hard 9,H,H, | row hard 9 has a cell beyond",
                "hard 9, | hard 8, | row hard 8 twice, the second time on line 6",
                "hard 9, | firm 9, | row \"firm 9\" on line 6 is unknown",
                "hard 12,H,H,S,S,S,H,H,H,H,H | '' | no row hard 12",
                "9,10,A | 9,10,T | column 10 twice",
                "9,10,A | 9,10,B | no column A",
                "hand,2,3,4,5,6,7,8,9,10,A | '' | no header"
            })
    void whatIsMissingRepeatedOrUnreadableIsNamed(String from, String to, String message) {
        assertRefused(INVALID, () -> Chart.parse(CSV.replace(from, to))).contains(message);
    }

    @Test
    void aHugeFileIsRefused() {
        assertRefused(INVALID, () -> Chart.parse(CSV + "\n".repeat(1 << 20))).contains("1 MB");
    }

    @Test
    void aCellIsFoundByItsNames() {
        assertThat(CHART.cell("hard 17", "A")).isEqualTo("Rs");
        assertRefused(INVALID, () -> CHART.cell("hard 4", "A")).contains("no row");
    }

    private static String reversed(String line) {
        List<String> cells = new ArrayList<>(Arrays.asList(line.split(",")));
        Collections.reverse(cells);
        return String.join(",", cells);
    }
}
