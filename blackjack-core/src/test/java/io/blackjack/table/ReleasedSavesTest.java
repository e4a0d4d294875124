package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.Messages;
import io.blackjack.RandomRules;
import io.blackjack.Reference;
import io.blackjack.history.PlayerStats;
import io.blackjack.history.Stats;
import io.blackjack.rules.Chips;
import io.blackjack.simulation.Report;
import io.blackjack.testing.Promise;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** These files were written by a release, and users hold their like. Add to them; never change one. */
class ReleasedSavesTest {
    static Stream<Path> aSaveOpensAndPlaysOnIdentically() throws IOException {
        return Files.walk(Path.of("src/test/resources/released"))
                .filter(file -> file.toString().endsWith(".save"));
    }

    @ParameterizedTest
    @MethodSource
    void aSaveOpensAndPlaysOnIdentically(Path save) throws IOException {
        Path playedOn = Path.of(
                save.getParent() + "-played-on", save.getFileName().toString().replace(".save", ".txt"));
        assertThat(Transcript.of(Table.restore(Files.readString(save), RandomRules.CUSTOM)))
                .isEqualTo(Files.readString(playedOn));
    }

    static Stream<String> aTableOfRandomPlayLooksAndPaysAsItDid() {
        return Stream.of("0.3.0", "0.4.0")
                .flatMap(release -> Reference.text("released/random-tables-" + release + ".jsonl")
                        .lines());
    }

    /** Among these are void rounds, shoes that ran out, imagined tables, and rounds that players have left. */
    @ParameterizedTest(name = "{index}")
    @MethodSource
    void aTableOfRandomPlayLooksAndPaysAsItDid(String line) {
        JsonObject stored = JsonParser.parseString(line).getAsJsonObject();

        Table table = Table.restore(stored.get("save").getAsString(), RandomRules.CUSTOM);

        JsonElement view = JsonParser.parseString(table.view().toJson());
        assertThat(new Promise(stored.get("view")).breaches(view)).isEmpty();
        assertThat(Table.restore(table.save(), RandomRules.CUSTOM)).isEqualTo(table);
        while (table.view().phase().isInRound()) {
            table = table.play(table.view().actions().iterator().next());
        }
        assertThat(table.view().seats().stream().map(SeatView::chips))
                .containsExactlyElementsOf(stored.getAsJsonArray("chipsAtEnd").asList().stream()
                        .map(chips -> Chips.of(chips.getAsBigDecimal()))
                        .toList());
    }

    @Test
    void sideBetsPlacesAndSittingOutAreKept() {
        assertThat(view("table-2/betting-places").seats())
                .extracting(SeatView::place)
                .containsExactly(2, 4);
        SeatView ada = view("table-2/insurance-side-bets").seats().get(0);
        assertThat(ada.sideBets()).extracting(SideStake::stake).containsExactlyInAnyOrder(Chips.of(1), Chips.of(2));
        assertThat(ada.nextSideBets()).extracting(SideStake::name).containsExactly("21+3");
        assertThat(view("table-1/finished-sitting-out").seats())
                .extracting(SeatView::standingBet)
                .containsExactly(Chips.of(10), Chips.ZERO);
    }

    @Test
    void aReportKeepsItsFigures() {
        Report report = Report.restore(Reference.text("released/report-0.2.0.json"));
        assertThat(report.rounds()).isEqualTo(300);
        assertThat(report.ramp()).hasToString("1:2,2:4");
        assertThat(new double[] {report.ev(), report.averageBet(), report.standardDeviation()})
                .containsExactly(new double[] {0.171, 1.37, 2.1306788433}, within(1e-9));
    }

    @Test
    void spotsAbsenceAndFreeStakesAreKept() {
        assertThat(view("table-3/betting-spots-away").seats())
                .extracting(SeatView::nextBets, SeatView::isAway)
                .containsExactly(tuple(List.of(Chips.of(10), Chips.of(25)), false), tuple(List.of(), true));
        assertThat(view("table-3/playing-free-split").seats().get(0).hands())
                .extracting(HandView::spot, HandView::bet, HandView::free)
                .containsExactly(
                        tuple(1, Chips.of(10), Chips.of(10)),
                        tuple(1, Chips.ZERO, Chips.of(10)),
                        tuple(2, Chips.of(25), Chips.ZERO));
    }

    @Test
    void aReportOnSeveralSpotsIsReadWhole() {
        String saved = Reference.text("released/report-0.3.0.json");
        Report report = Report.restore(saved);
        assertThat(report.spots()).isEqualTo(2);
        assertThat(new Promise(JsonParser.parseString(saved)).breaches(JsonParser.parseString(report.save())))
                .isEmpty();
        assertThat(Report.restore(report.save())).isEqualTo(report);
        assertRefused(INVALID, () -> report.merge(Report.restore(saved))).contains("share rounds");
    }

    /** A key that was dropped would get a note, and a placeholder that was dropped a refusal. */
    @Test
    void everyKeyAndPlaceholderOfACatalogueIsStillKnown() {
        Messages words = Messages.english().withProperties(Reference.text("released/messages-0.3.0.properties"));
        assertThat(words.notes()).isEmpty();
    }

    @Test
    void statisticsKeepTheirFigures() {
        PlayerStats ada =
                Stats.parse(Reference.text("released/stats-0.2.0.json")).player("Ada");
        assertThat(List.of(ada.wins(), ada.draws(), ada.losses(), ada.blackjacks()))
                .containsExactly(4L, 1L, 6L, 1L);
        assertThat(List.of(ada.wagered(), ada.net())).containsExactly(Chips.of(110), Chips.of(-21));
    }

    private static TableView view(String name) {
        return Table.restore(Reference.text("released/" + name + ".save")).view();
    }
}
