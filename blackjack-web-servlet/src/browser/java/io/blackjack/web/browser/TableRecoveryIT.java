package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TableRecoveryIT extends TableFixture {
    private String id;
    private TablePage table;

    @BeforeEach
    void deal() {
        id = host.openStacked("simple", "2S KH 3D 8C 2D 2H 4S", "Player");
        table = TablePage.resume(chromium.phone(), host, id).press("NEW GAME");
    }

    @Test
    void aReloadResumesTheHand() {
        table.press("HIT").page().reload();

        assertThat(table.playersCards()).hasCount(3);
        table.assertOffers("HIT", "HOLD", "Hint");
    }

    @Test
    void aDoubleClickHitsOnce() {
        TablePage.stopClock(table.page());
        table.page().reload();
        table.awaitIdle().page().clock().runFor(1000);
        assertThat(table.button("HIT")).isEnabled();
        BoundingBox hit = table.button("HIT").boundingBox();

        table.page().mouse().click(hit.x + 20, hit.y + 20);
        assertThat(table.awaitIdle().playersCards()).hasCount(3);
        table.page().clock().runFor(400);
        table.page().mouse().click(hit.x + 20, hit.y + 20);

        assertThat(table.awaitIdle().playersCards()).hasCount(3);
        assertThat(host.client().getTable(id).version()).isEqualTo(3);
    }

    @Test
    void aSecondTabFollowsTheFirst() {
        TablePage second = TablePage.visit(table.page().context().newPage(), host);

        second.press("HIT");
        assertThat(table.playersCards()).hasCount(3);
        table.press("HIT");

        assertThat(second.playersCards()).hasCount(4);
    }

    @Test
    void aMoveOnAStaleTableIsNotMade() {
        chromium.expectError("409");
        table.stopPolling();
        host.client().move(id, "'move': 'hit'");

        table.press("HIT");

        assertThat(table.find("#notice")).containsText("moved on");
        assertThat(table.playersCards()).hasCount(3);
    }

    @Test
    void anExpiredOrDamagedTableMakesWayForANewOne() {
        chromium.expectError("404");
        chromium.expectError("503");
        table.stopPolling();
        host.sql("DELETE FROM blackjack_tables WHERE id = ?", id);

        table.press("HIT");
        assertThat(table.find("#notice"))
                .hasText("That table has expired. Press NEW GAME for a fresh one with the same rules.");
        assertThat(table.press("NEW GAME").playersCards()).hasCount(2);

        host.sql("UPDATE blackjack_tables SET save = '' WHERE id = ?", table.id());
        table.page().reload();
        assertThat(table.find("#notice")).containsText("is damaged");
        assertThat(table.press("NEW GAME").playersCards()).hasCount(2);
    }

    @Test
    void playGoesOnAfterALostConnection() {
        chromium.expectError("ERR_INTERNET_DISCONNECTED");
        table.page().context().setOffline(true);
        assertThat(table.find("#notice")).containsText("go on by itself");

        table.button("HIT").click();
        assertThat(table.find("#notice")).containsText("may not have counted");
        chromium.screenshot(table.page(), "table-offline-phone");
        table.page().context().setOffline(false);

        assertThat(table.find("#notice")).hasText("That move did not count. Make it again.");
        for (int poll = 0; poll < 2; poll++) {
            table.page().waitForResponse(response -> response.status() == 304, () -> {});
        }
        assertThat(table.find("#notice")).containsText("did not count");
        assertThat(table.press("HIT").playersCards()).hasCount(3);
    }

    @Test
    void aMoveWhoseAnswerWasLostCountsOnce() {
        chromium.expectError("ERR_FAILED");
        table.page().route("**/moves", route -> {
            route.fetch();
            route.abort();
        });

        table.press("HIT");

        assertThat(table.playersCards()).hasCount(3);
        assertThat(table.find("#notice")).isEmpty();
    }

    @Test
    void aRefusedNameIsExplainedInTheChooserAndTheGameIsKept() {
        chromium.expectError("400");
        table.press("Tables").find("#players").fill("Ada, ada");

        table.answerNextConfirm(true);
        table.press("vegas");

        assertThat(table.find("#chooser-error")).containsText("already at the table");
        assertThat(table.press("Close").id()).isEqualTo(id);
    }

    @Test
    void anExpiredCasinoTableIsOfferedAgain() {
        chromium.expectError("404");
        TablePage casino = TablePage.resume(chromium.phone(), host, host.openStacked("vegas,decks=2", "", "Ada"));
        host.sql("DELETE FROM blackjack_tables WHERE id = ?", casino.id());
        casino.page().reload();
        assertThat(casino.find("#notice")).containsText("has expired");
        assertThat(casino.press("Rules").find("#house")).containsText("2 decks");
        casino.press("Close");
        assertThat(casino.find("#simple-rules")).isHidden();
        assertThat(host.client().getTable(casino.press("NEW GAME").id()).at("rules"))
                .isEqualTo("vegas,decks=2");
    }

    @Test
    void thePageSaysWhenTheServerIsSlowAndWhenTheCoachCannotGrade() {
        chromium.expectError("ERR_FAILED");
        table.page().route("**/hint", route -> route.abort());
        table.page().getByLabel("Coach").check();
        table.page().route("**/moves", route -> {
            assertThat(table.find("#slow")).hasText("Waiting for the server…");
            route.resume();
        });
        table.press("HIT");
        assertThat(table.find("#slow")).isEmpty();
        assertThat(table.find(".remark")).containsText("could not grade");
    }

    @Test
    void aHandIsGivenUpOnlyAfterAQuestionAndEnterOpensTypedRules() {
        table.press("Tables").find("#rules").fill("2D H17 DAS");
        table.find("#players").fill("Ada، Bo");
        List<String> asked = table.answerNextConfirm(false);
        table.type("Enter");
        assertThat(asked).singleElement().asString().contains("a hand in play");
        assertThat(table.id()).isEqualTo(id);
        table.answerNextConfirm(true);
        table.type("Enter");
        assertThat(table.press("Rules").find("#house li"))
                .containsText(new String[] {"2 decks.", "The dealer hits soft 17"});
        assertThat(table.find(".name")).hasText(new String[] {"Ada", "Bo"});
    }
}
