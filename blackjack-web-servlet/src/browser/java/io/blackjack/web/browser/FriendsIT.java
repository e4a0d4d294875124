package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import io.blackjack.web.testing.Host;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FriendsIT {
    private static final LocatorAssertions.IsInViewportOptions WHOLLY =
            new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

    @AutoClose
    static Host host;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new Host(Host.sqlite(folder));
    }

    @Test
    void threeBrowsersPlayARoundAcrossARestart() {
        Stream.of("409", "ERR_CONNECTION", "ERR_EMPTY_RESPONSE").forEach(chromium::expectError);
        Felt ada = Felt.resume(chromium.phone(), host, host.stack("casino", "TS 9H 7D 8C 9S 9D 7H KC", "Ada"));
        String link = ada.press("Invite").at("#link").inputValue();
        assertThat(ada.at("#invitation")).containsText("act for any seat");
        chromium.screenshot(ada.page(), "friends-invite");
        ada.press("Close");
        Felt bo = join(link, "Bo");
        Felt cy = join(link, "Cy");
        assertThat(ada.at(".name")).hasText(new String[] {"Ada", "Bo", "Cy"});

        assertThat(bo.at(".name")).hasCount(3);
        ada.press("Add 25", "BET");
        assertThat(ada.at("#betting-note")).hasText("Waiting for Bo and Cy to bet.");
        chromium.screenshot(ada.page(), "friends-waiting");
        bo.press("Add 5").at("#deal").click();
        bo.atRest();
        cy.at("#deal").click();
        assertThat(bo.at("#whose-turn")).hasText("It is Ada's turn.");
        bo.assertOffers();
        chromium.screenshot(bo.page(), "friends-watching");
        ada.press("STAND");

        host.restart(() -> assertThat(cy.at("#notice")).containsText("cannot be reached"));
        bo.page().reload();
        bo.press("STAND");
        assertThat(cy.at("#notice")).isEmpty();
        cy.press("STAND");
        assertThat(ada.at("#verdict")).hasText("You win 25");
        assertThat(bo.at("#verdict")).hasText("A draw");
        assertThat(cy.at("#verdict")).hasText("The dealer wins 10");
    }

    @Test
    void anothersBetLosesNoClickAndALateClickPlaysNothing() {
        chromium.expectError("409");
        String id = host.stack("casino", "2S 2H 8C 3S 3H KC 4D 4C", "Ada", "Bo");
        Felt felt = Felt.resume(chromium.phone(), host, id).press("DEAL").stopPolling();
        host.client().move(id, "'move': 'bet', 'amount': 50, 'player': 'Bo'");
        assertThat(felt.press("HIT").playersCards()).hasCount(5);
        host.client().move(id, "'move': 'timeout'");
        assertThat(felt.press("HIT").at("#notice")).containsText("did not count");
        assertThat(felt.playersCards()).hasCount(5);
    }

    @Test
    void anyoneMayTimeOutAnIdlePlayerAfterHalfAMinute() {
        String id = host.stack("simple", "2S 8C 3S KC", "Ada");
        host.client().move(id, "'move': 'deal'");
        Page page = chromium.phone();
        page.clock().install();
        Felt felt = Felt.visit(page, host.client().address() + "#table=" + id).press("Close");
        page.clock().fastForward(20_000);
        felt.assertOffers("SIT DOWN");
        page.clock().fastForward(10_000);
        felt.press("Time out Ada");
        assertThat(host.client().look(id).at("phase")).isEqualTo("finished");
    }

    @Test
    void atOneScreenEachHasTheirOwnBetsChipsAndGrades() {
        String cards = "TS 9H 6C 3S 9D KC 4D 9C";
        String id = host.stack("casino,21+3=yes,perfect-pairs=yes,lucky-ladies=yes", cards, "Ada", "سارة", "Cy");
        Felt felt = Felt.resume(chromium.phone(), host, id);
        felt.page().getByLabel("Coach").check();
        felt.press("Add 25", "سارة 10").page().getByLabel("perfect pairs").fill("5");
        felt.press("Cy 10", "Sit out", "Buy 1,000");
        chromium.screenshot(felt.page(), "friends-betting");
        assertThat(felt.button("DEAL")).isInViewport(WHOLLY);
        felt.press("DEAL", "HIT");
        assertThat(felt.at(".chips")).hasText(new String[] {"975 chips", "985 chips", "2,000 chips"});
        felt.press("STAND", "SPLIT");
        Locator first = felt.at(".seat").first();
        assertThat(first).containsText("Ada, with 13 against 6♣: stand was better than hit.");
        assertThat(first).containsText("coach: 1 of 2");
        assertThat(felt.at(".seat").nth(1)).containsText("coach: 1 of 1");
        assertThat(felt.at("#question bdi")).hasText("سارة");
        chromium.screenshot(felt.page(), "friends-coached");
        felt.press("STAND", "STAND", "Players").answer(true);
        felt.button("Leave").last().click();
        assertThat(felt.at(".name")).hasCount(2);
        felt.press("DEAL");
        assertThat(felt.at(".remark")).hasCount(0);
        assertThat(host.client().look(id).at("seats.1.sideBets.0.stake")).isEqualTo("5");
    }

    @Test
    void aPlayerWhoIsShortIsNotDroppedInSilence() {
        Felt felt = Felt.resume(chromium.phone(), host, host.stack("casino", "TS TH TD 9S 7H 8C", "Ada", "Bo"));
        felt.press("Bo 10").at("#bet").fill("600");
        felt.press("DEAL", "STAND", "STAND", "NEW GAME");
        assertThat(felt.at("#betting-note")).hasText("Bo has 400 chips left. Bet less, or buy more.");
    }

    @ParameterizedTest
    @CsvSource({"3, 360, 640", "7, 360, 640", "3, 740, 360", "7, 740, 360", "7, 1280, 800"})
    void theHandInPlayAndItsButtonsAreInView(int players, int width, int height) {
        String[] names = Arrays.copyOf("Ada Bartholomew Cy Di Ed Flo Gus".split(" "), players);
        String row = String.join(" ", Arrays.copyOf("8 9 7 6 9 7 8".split(" "), players));
        Page page = chromium.phone();
        page.setViewportSize(width, height);
        Felt felt = Felt.resume(page, host, host.stack("vegas", row + " T " + row + " 9 3 3", names));
        String size = players + "-" + width;
        chromium.screenshot(page, "friends-bets-" + size);
        assertThat(felt.button("DEAL")).isInViewport(WHOLLY);
        felt.press("DEAL", "SPLIT");
        for (int hand = 0; hand <= players; hand++) {
            for (String part : List.of("#seats [aria-current=true]", "#dealer .cards", "#playing")) {
                assertThat(felt.at(part)).isInViewport(WHOLLY);
            }
            if (hand == players) {
                chromium.screenshot(page, "friends-last-" + size);
            }
            felt.press("STAND");
        }
        chromium.screenshot(page, "friends-result-" + size);
        assertThat(felt.button("NEW GAME")).isInViewport(WHOLLY);
    }

    private Felt join(String link, String name) {
        Felt felt = Felt.visit(chromium.phone(), link);
        felt.at("#newcomer").fill(name);
        chromium.screenshot(felt.page(), "friends-join");
        return felt.type("Enter");
    }
}
