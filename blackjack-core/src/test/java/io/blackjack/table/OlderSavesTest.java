package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Saves.mended;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.Reference;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Saves of formats 1 to 3 hold no decisions, so they have their own ways to be impossible. */
class OlderSavesTest {
    private static final JsonObject SAVES = JsonParser.parseString(Reference.text("released/saves-by-name-0.3.0.json"))
            .getAsJsonObject();

    /** Each row replaces the first of some text in a true save; a slash is a line end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dealt | decks=6 | decks=9 | \"rules\" line",
                "dealt | round 1/ | '' | \"round\" line",
                "dealt | shoe 0 | shoe -1 | \"shoe\" line",
                "dealt | version 4 | version 9223372036854775807 | \"version\" line",
                "dealt | phase playing | phase lunch | round",
                "dealt | void false | void no | \"void\" line",
                "dealt | dealt 6 | dealt 313 | \"dealt\" line",
                "dealt | dealt 6 | dealt -1 | \"dealt\" line",
                "dealt | chips 90 | chips -90 | \"chips\" line",
                "dealt | chips 90 | chips 1e999999999 | \"chips\" line",
                "dealt | seat Ada | seat A%0Ada | \"seat\" line",
                "dealt | seat Ada | seat %zz | \"seat\" line",
                "free | top 5S 9H | top 5S 5S | \"top\" line",
                "dealt | round 1 | round 0 | counters",
                "dealt | round 1 | round 5 | counters",
                "dealt | turn 4 | turn 5 | counters",
                "dealt | turn 4 | turn 0 | counters",
                "dealt | void false | void true | round",
                "open | dealt 0 | dealt 1 | counters",
                "dealt | seat Bo | seat ADA | players",
                "rescuable | ,rescue=yes | '' | round",
                "rescuable | ,double-after-hit=yes | '' | round",
                "rescuable | side 21.3 5 | side lucky-ladies 5 | stakes",
                "rescuable | side 21.3 5 | side 21+3 1001 | stakes",
                "rescuable | side 21.3 5 | side 21+3 0 | stakes",
                "placed | place 5 | place 2 | players",
                "placed | place 5 | place 8 | \"place\" line",
                "open | next-bet 0 | next-bet 0/#+withdrawn true | stakes",
                "split | hand 8H/status open | hand 8H/status open/#+splits 0 1 | cards on the table",
                "split | hand 8H/status open | hand 8H/status open/#+splits 0 | round",
                "dealt | hand 5S 4D | hand 5S 5S | cards on the table",
                "finished | hand TS 9S | hand TS | round",
                "hit | hand 5S 4D 2C | hand 5S 4D | cards on the table",
                "finished | hand TS 9S | hand TS AS | cards on the table",
                "finished | dealer 6H 5C 7D | dealer 6H | cards on the table",
                "finished | dealer=s17 | dealer=no-draw | round",
                "split | hole=peek | hole=none | round",
                "offered | hole=peek | hole=none | round",
                "dealt | /bet 10 | /bet 1001 | stakes",
                "dealt | /bet 10 | /bet 0 | stakes",
                "dealt | next-bet 0 | next-bet 0.50 | stakes",
                "dealt | chips 90 | chips 9000000000000000 | stakes",
                "dealt | insurance none | insurance taken | round",
                "dealt | insurance none | insurance offered | round",
                "offered | phase insurance | phase playing | round",
                "free | chips 0 | chips 5 | stakes",
                "open | /bet 0 | /bet 10 | round",
                "open | insurance none | insurance taken | stakes",
                "open | leaving false | leaving true | stakes",
                "finished | leaving false | leaving true | round",
                "dealt | status open | status doubled | round",
                "hit | status open | status surrendered | round",
                "free | status open | status surrendered | round",
                "split | hands=4 | hands=2 | stakes",
                "split | hand 8S 2C | hand 2C 8S | round",
                "split | hand 8H/status open | hand 8H/status ended | round",
                "aces | resplit-aces=yes | resplit-aces=no | round",
                "dealt | hand 8S 8H/status open | hand 8S 8H/status ended | round",
                "dealt | leaving false | leaving true | round",
                "hit | status open | status ended | round",
                "offered | status open | status ended | round",
                "offered | hand 8S 8H/ | hand 8S/status open/hand 8H/ | round",
                "finished | status ended | status open | round"
            })
    void aMendedChecksumDoesNotMakeAnImpossibleTable(String name, String from, String to, String cause) {
        String honest = SAVES.get(name).getAsString();
        String forged = honest.replaceFirst(from.replace('/', '\n'), to.replace('/', '\n'));
        assertThat(forged).isNotEqualTo(honest);
        assertThat(Table.restore(mended(honest))).isEqualTo(SaveTest.TABLES.get(name));
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(forged))).contains(cause);
    }

    @Test
    void aHandCannotHaveTakenACardThatItWasNotAllowed() {
        String honest = SAVES.get("hit-ace").getAsString();
        assertThat(Table.restore(honest).view().seats().get(0).decisions())
                .extracting(TakenDecision::action)
                .containsExactly(Action.SPLIT, Action.HIT);
        assertRefused(
                DAMAGED_SAVE, () -> Table.restore(mended(honest.replace("hit-split-aces=yes", "hit-split-aces=no"))));
    }

    @Test
    void onlyAVoidRoundHasADoubleWithoutItsCard() {
        String doubled = SAVES.get("void").getAsString().replaceFirst("status ended", "status doubled");
        assertThat(Table.restore(mended(doubled))
                        .view()
                        .seats()
                        .get(0)
                        .hands()
                        .get(0)
                        .isDoubled())
                .isTrue();
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(doubled.replace("void true", "void false"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"free-split true", "free-double true"})
    void aSaveThatDeniesAFreeStakeIsRefused(String line) {
        String save = Reference.text("released/table-3/playing-free-split.save");
        assertThat(save).contains(line);
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(save.replace(line, ""))));
    }

    @Test
    void aRoundStandsThoughItsChipsHaveBeenTakenOutSince() {
        String rich = Reference.text("released/table-1/finished.save");
        Table emptied = Table.restore(mended(rich.replaceAll("chips .*", "chips 0")));
        assertThat(emptied.view().seats())
                .extracting(SeatView::hands)
                .isEqualTo(Table.restore(rich).view().seats().stream()
                        .map(SeatView::hands)
                        .toList());
        assertThat(emptied.view().seats()).extracting(SeatView::chips).containsOnly(Chips.ZERO);
    }
}
