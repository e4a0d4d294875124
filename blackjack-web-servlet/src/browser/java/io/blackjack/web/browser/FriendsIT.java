package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static io.blackjack.web.browser.TablePage.FULLY_VISIBLE;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FriendsIT extends TableFixture {

    @Test
    void threeBrowsersPlayARoundAcrossARestart() {
        Stream.of("409", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE").forEach(chromium::expectError);
        TablePage ada =
                TablePage.resume(chromium.phone(), host, host.openStacked("casino", "TS 9H 7D 8C 9S 9D 7H KC", "Ada"));
        String link = ada.press("Invite").find("#link").inputValue();
        assertThat(link).doesNotContain(ada.id());
        chromium.screenshot(ada.page(), "friends-invite");
        ada.press("Close");
        TablePage bo = join(link, "Bo");
        TablePage cy = join(link, "Cy");
        assertThat(ada.find(".name")).hasText(new String[] {"Ada", "Bo", "Cy"});

        assertThat(bo.find(".name")).hasCount(3);
        ada.press("Add 25", "BET");
        assertThat(ada.find("#betting-note")).hasText("Waiting for Bo and Cy to bet.");
        chromium.screenshot(ada.page(), "friends-waiting");
        bo.press("Add 5").find("#deal").click();
        bo.awaitIdle();
        cy.find("#deal").click();
        assertThat(bo.find("#whose-turn")).hasText("It is Ada's turn.");
        bo.assertOffers();
        chromium.screenshot(bo.page(), "friends-watching");
        ada.press("STAND");

        host.restart(() -> assertThat(cy.find("#notice")).containsText("cannot be reached"));
        bo.page().reload();
        bo.press("STAND");
        assertThat(cy.find("#notice")).isEmpty();
        cy.press("STAND");
        assertThat(ada.find("#verdict")).hasText("You win 35");
        assertThat(bo.find("#verdict")).hasText("A push");
        assertThat(cy.find("#verdict")).hasText("The dealer wins 10");
    }

    @Test
    void aClickSurvivesAnotherPlayersBetButNotTheEndOfItsTurn() {
        chromium.expectError("409");
        String id = host.openStacked("casino", "2S 2H 8C 3S 3H KC 4D 4C", "Ada", "Bo");
        TablePage table =
                TablePage.resume(chromium.phone(), host, id).press("DEAL").stopPolling();
        host.client().move(id, "'move': 'bet', 'amount': 50, 'player': 'Bo'");
        assertThat(table.press("HIT").playersCards()).hasCount(5);
        host.client().move(id, "'move': 'timeout'");
        assertThat(table.press("HIT").find("#notice")).containsText("did not count");
        assertThat(table.playersCards()).hasCount(5);
    }

    @Test
    void anyoneMayTimeOutAnIdlePlayerAfterHalfAMinute() {
        String id = host.openStacked("simple", "2S 8C 3S KC", "Ada");
        host.client().move(id, "'move': 'deal'");
        Page page = chromium.phone();
        page.clock().install();
        TablePage table =
                TablePage.visit(page, host.client().address() + "#table=" + id).press("Close");
        page.clock().fastForward(20_000);
        table.assertOffers("SIT DOWN");
        page.clock().fastForward(10_000);
        table.press("Time out Ada");
        assertThat(host.client().getTable(id).at("phase")).isEqualTo("finished");
    }

    @Test
    void atOneScreenEachHasTheirOwnBetsChipsAndGrades() {
        String cards = "TS 9H 6C 3S 9D KC 4D 9C";
        String id = host.openStacked("casino,21+3=yes,perfect-pairs=yes,lucky-ladies=yes", cards, "Ada", "سارة", "Cy");
        TablePage table = TablePage.resume(chromium.phone(), host, id);
        table.page().getByLabel("Coach").check();
        table.press("Add 25", "سارة 10").page().getByLabel("Perfect Pairs").fill("5");
        table.press("Cy 10", "Sit out", "Buy 1000");
        chromium.screenshot(table.page(), "friends-betting");
        assertThat(table.button("DEAL")).isInViewport(FULLY_VISIBLE);
        table.press("DEAL").press("HIT");
        assertThat(table.find(".chips")).hasText(new String[] {"965 chips", "985 chips", "2000 chips"});
        table.press("STAND", "SPLIT");
        Locator first = table.find(".seat").first();
        assertThat(table.find("#remarks")).containsText("Ada, with 13 against 6♣: stand was better than hit.");
        assertThat(first).containsText("coach: 1 of 2");
        assertThat(table.find(".seat").nth(1)).containsText("coach: 1 of 1");
        assertThat(table.find("#question bdi")).hasText("سارة");
        chromium.screenshot(table.page(), "friends-coached");
        table.press("STAND", "STAND", "Players").answerNextConfirm(true);
        table.button("Leave").last().click();
        assertThat(table.find(".name")).hasCount(2);
        table.press("NEW GAME");
        assertThat(table.find(".remark")).hasCount(0);
        assertThat(host.client().getTable(id).at("seats.1.sideBets.0.stake")).isEqualTo("5");
    }

    @Test
    void aPlayerWhoCannotRepeatTheirBetIsToldSo() {
        TablePage table =
                TablePage.resume(chromium.phone(), host, host.openStacked("casino", "TS TH TD 9S 7H 8C", "Ada", "Bo"));
        table.press("Bo 10").find("#bet").fill("600");
        table.press("DEAL", "STAND", "STAND", "NEW GAME");
        assertThat(table.find("#betting-note")).hasText("Bo has 400 chips left. Bet less, or buy more.");
    }

    @ParameterizedTest
    @CsvSource({"3, 360, 640", "7, 360, 640", "3, 740, 360", "7, 740, 360", "7, 1280, 800"})
    void theHandInPlayAndItsButtonsAreInView(int players, int width, int height) {
        String[] names = Arrays.copyOf("Ada Bartholomew Cy Di Ed Flo Gus".split(" "), players);
        String row = String.join(" ", Arrays.copyOf("8 9 7 6 9 7 8".split(" "), players));
        Page page = chromium.phone();
        page.setViewportSize(width, height);
        TablePage table = TablePage.resume(page, host, host.openStacked("vegas", row + " T " + row + " 9 3 3", names));
        String size = players + "-" + width;
        chromium.screenshot(page, "friends-bets-" + size);
        assertThat(table.button("DEAL")).isInViewport(FULLY_VISIBLE);
        table.press("DEAL", "SPLIT");
        for (int hand = 0; hand <= players; hand++) {
            for (String part : List.of("#seats [aria-current=true]", "#dealer .cards", "#playing")) {
                assertThat(table.find(part)).isInViewport(FULLY_VISIBLE);
            }
            if (hand == players) {
                chromium.screenshot(page, "friends-last-" + size);
            }
            table.press("STAND");
        }
        chromium.screenshot(page, "friends-result-" + size);
        assertThat(table.button("NEW GAME")).isInViewport(FULLY_VISIBLE);
    }

    private TablePage join(String link, String name) {
        TablePage table = TablePage.visit(chromium.phone(), link);
        table.find("#newcomer").fill(name);
        chromium.screenshot(table.page(), "friends-join");
        return table.type("Enter");
    }
}
