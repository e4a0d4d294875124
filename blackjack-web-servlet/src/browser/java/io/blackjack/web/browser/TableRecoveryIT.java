package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.options.BoundingBox;
import io.blackjack.web.testing.Host;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class TableRecoveryIT {
    @AutoClose
    static Host host;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    private String id;
    private Felt felt;

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new Host(Host.sqlite(folder));
    }

    @BeforeEach
    void deal() {
        id = host.stack("simple", "2S KH 3D 8C 2D 2H 4S", "Player");
        felt = Felt.resume(chromium.phone(), host, id).press("NEW GAME");
    }

    @Test
    void aReloadResumesTheHand() {
        felt.press("HIT").page().reload();

        assertThat(felt.playersCards()).hasCount(3);
        felt.assertOffers("HIT", "HOLD", "Hint");
    }

    @Test
    void aDoubleClickHitsOnce() {
        BoundingBox hit = felt.button("HIT").boundingBox();

        // Slow enough for the answer to come between the clicks.
        felt.page().mouse().dblclick(hit.x + 20, hit.y + 20, new Mouse.DblclickOptions().setDelay(80));

        assertThat(felt.atRest().playersCards()).hasCount(3);
        assertThat(host.client().look(id).version()).isEqualTo(3);
    }

    @Test
    void aSecondTabFollowsTheFirst() {
        Felt second = Felt.visit(felt.page().context().newPage(), host);

        second.press("HIT");
        assertThat(felt.playersCards()).hasCount(3);
        felt.press("HIT");

        assertThat(second.playersCards()).hasCount(4);
    }

    @Test
    void aMoveOnAStaleTableIsNotMade() {
        chromium.expectError("409");
        felt.stopPolling();
        host.client().move(id, "'move': 'hit'");

        felt.press("HIT");

        assertThat(felt.at("#notice")).containsText("moved on");
        assertThat(felt.playersCards()).hasCount(3);
    }

    @Test
    void anExpiredOrDamagedTableMakesWayForANewOne() {
        chromium.expectError("404");
        chromium.expectError("503");
        felt.stopPolling();
        host.sql("UPDATE blackjack_tables SET touched = 0 WHERE id = ?", id);

        felt.press("HIT");
        assertThat(felt.at("#notice"))
                .hasText("That table has expired. Press NEW GAME for a fresh one with the same rules.");
        assertThat(felt.press("NEW GAME").playersCards()).hasCount(2);

        host.sql("UPDATE blackjack_tables SET save = '' WHERE id = ?", felt.id());
        felt.page().reload();
        assertThat(felt.at("#notice")).containsText("is damaged");
        assertThat(felt.press("NEW GAME").playersCards()).hasCount(2);
    }

    @Test
    void aLostConnectionMendsItself() {
        chromium.expectError("ERR_INTERNET_DISCONNECTED");
        felt.page().context().setOffline(true);

        felt.button("HIT").click();
        assertThat(felt.at("#notice")).containsText("cannot be reached");
        chromium.screenshot(felt.page(), "table-offline-phone");
        felt.page().context().setOffline(false);

        assertThat(felt.at("#notice")).hasText("That move did not count. Make it again.");
        assertThat(felt.press("HIT").playersCards()).hasCount(3);
    }

    @Test
    void aMoveWhoseAnswerWasLostCountsOnce() {
        chromium.expectError("ERR_FAILED");
        felt.page().route("**/moves", route -> {
            route.fetch();
            route.abort();
        });

        felt.press("HIT");

        assertThat(felt.playersCards()).hasCount(3);
        assertThat(felt.at("#notice")).isEmpty();
    }

    @Test
    void aRefusedNameIsExplainedInTheChooserAndTheGameIsKept() {
        chromium.expectError("400");
        felt.press("Tables").at("#players").fill("Ada, ada");

        felt.answer(true);
        felt.press("vegas");

        assertThat(felt.at("#chooser-error")).containsText("already at the table");
        assertThat(felt.press("Close").id()).isEqualTo(id);
    }

    @Test
    void anExpiredCasinoTableIsOfferedAgain() {
        chromium.expectError("404");
        Felt casino = Felt.resume(chromium.phone(), host, host.stack("vegas,decks=2", "", "Ada"));
        host.sql("UPDATE blackjack_tables SET touched = 0 WHERE id = ?", casino.id());
        casino.page().reload();
        assertThat(casino.at("#notice")).containsText("has expired");
        assertThat(casino.at("#house")).containsText("2 decks");
        assertThat(casino.at("#simple-rules")).isHidden();
        assertThat(host.client().look(casino.press("NEW GAME").id()).at("rules"))
                .isEqualTo("vegas,decks=2");
    }

    @Test
    void aSlowAnswerAndAMoveWithoutAGradeEachHaveASign() {
        chromium.expectError("ERR_FAILED");
        felt.page().route("**/hint", route -> route.abort());
        felt.page().getByLabel("Coach").check();
        felt.page().route("**/moves", route -> {
            assertThat(felt.at("#slow")).hasText("Waiting for the server…");
            route.resume();
        });
        felt.press("HIT");
        assertThat(felt.at("#slow")).isEmpty();
        assertThat(felt.at(".remark")).containsText("could not grade");
    }

    @Test
    void aHandIsGivenUpOnlyAfterAQuestionAndEnterOpensTypedRules() {
        felt.press("Tables").at("#rules").fill("2D H17 DAS");
        felt.at("#players").fill("Ada، Bo");
        List<String> asked = felt.answer(false);
        felt.type("Enter");
        assertThat(asked).singleElement().asString().contains("a hand in play");
        assertThat(felt.id()).isEqualTo(id);
        felt.answer(true);
        felt.type("Enter");
        assertThat(felt.at("#house")).containsText("2 decks, the dealer hits soft 17");
        assertThat(felt.at(".name")).hasText(new String[] {"Ada", "Bo"});
    }
}
