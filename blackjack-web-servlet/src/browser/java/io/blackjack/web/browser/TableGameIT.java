package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import io.blackjack.web.testing.Host;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableGameIT {
    @AutoClose
    static Host host;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new Host(Host.sqlite(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void theSimpleGameOpensFirstAndTheChooserLeadsToACasino(String size) {
        Page page = open(size);
        List<String> asked = new ArrayList<>();
        page.onRequest(request -> asked.add(request.url()));
        Felt felt = Felt.visit(page, host);
        felt.assertOffers("NEW GAME");
        chromium.screenshot(page, "table-start-" + size);

        felt.press("NEW GAME");
        if (felt.button("HOLD").isVisible()) {
            felt.press("HOLD");
        }
        assertThat(felt.at("#result")).containsText("Player");

        felt.press("Tables");
        assertThat(felt.at("#presets button")).hasCount(7);
        chromium.screenshot(page, "table-chooser-" + size);
        felt.press("vegas");
        assertThat(felt.at("#house")).containsText("late surrender");
        felt.press("Add 25", "Add 5", "Add 5");
        assertThat(felt.at("#bet")).hasValue("35");
        chromium.screenshot(page, "table-betting-" + size);
        felt.press("DEAL");

        assertThat(host.client().look(felt.id()).at("seats.0.hands.0.bet")).isEqualTo("35");
        assertThat(asked).allMatch(address -> address.startsWith(host.client().address()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void theSimpleGameIsWonLostAndDrawn(String size) {
        Felt felt = sit(size, "simple", "5S KH 4D 8C QD  TS 9H 6D 7C JC  AS 9D 7H 9C", "Player");

        felt.press("NEW GAME").assertOffers("HIT", "HOLD", "Hint");
        assertThat(felt.at("#dealer .back")).hasCount(1);
        assertThat(felt.at(".total")).hasText(new String[] {"10", "9"});
        assertThat(felt.at("#spoken"))
                .hasText("Player has 5 of spades, 4 of diamonds: 9. The dealer has king of hearts: 10."
                        + " Player, you have 9: hit or hold?");
        chromium.screenshot(felt.page(), "table-playing-" + size);

        felt.press("HIT", "HOLD").assertResult("You win", "Player wins: 19 is higher than the dealer's 18.");
        felt.assertOffers("NEW GAME");
        chromium.screenshot(felt.page(), "table-won-" + size);
        felt.press("NEW GAME", "HIT")
                .assertResult("The dealer wins", "The dealer wins: Player busts with 26, against 16.");
        felt.press("NEW GAME", "HOLD").assertResult("A draw", "A draw: Player and the dealer both have 18.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void fourSplitHandsFitWithTheirResult(String size) {
        Felt felt = sit(size, "vegas", "8S 6H 8D KC 8H 8C 3S QH 2D 2C AH 4S JD TC 3D", "Ada");

        felt.press("DEAL").assertOffers("HIT", "STAND", "DOUBLE 10", "SPLIT 10", "SURRENDER", "Hint");
        chromium.screenshot(felt.page(), "table-pair-" + size);
        felt.press("SPLIT", "SPLIT", "SPLIT", "DOUBLE", "HIT", "HIT", "HIT", "STAND");
        felt.assertOffers("HIT", "STAND", "DOUBLE 10", "Hint");
        chromium.screenshot(felt.page(), "table-split-" + size);
        felt.press("STAND", "STAND");

        chromium.screenshot(felt.page(), "table-split-result-" + size);
        felt.assertResult(
                "The dealer wins 10",
                "Hand 1. Ada wins 20: 21 is higher than the dealer's 19.",
                "Hand 2. The dealer wins 10: 19 is higher than Ada's 17.",
                "Hand 3. The dealer wins 10: 19 is higher than Ada's 18.",
                "Hand 4. The dealer wins 10: 19 is higher than Ada's 18. In all, Ada loses 10.");
        assertThat(felt.at(".chips")).hasText("990 chips");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void insuranceEvenMoneyAndSurrender(String size) {
        Felt felt = sit(size, "vegas", "TS AH 9D KC  AS AD QH 5C  TD TH 6C 9S", "Ada");

        felt.at("#bet").fill("25");
        felt.press("DEAL").assertOffers("DECLINE", "INSURE 12.50", "Hint");
        chromium.screenshot(felt.page(), "table-insurance-" + size);
        felt.press("INSURE");
        felt.assertResult(
                "A draw",
                "The dealer wins 25: blackjack, 21 against Ada's 19. Ada's insurance wins 25. In all, Ada"
                        + " breaks even.");
        felt.press("NEW GAME 25", "EVEN MONEY");
        felt.assertResult(
                "You win 25",
                "Ada wins 37.50: blackjack, 21 against the dealer's 16. Ada's insurance loses 12.50. In"
                        + " all, Ada wins 25.");
        felt.press("NEW GAME", "SURRENDER")
                .assertResult("The dealer wins 12.50", "The dealer wins 12.50: Ada surrenders 16, against 19.");
    }

    @Test
    void aRefusedBetIsExplainedAndChipsCanBeBought() {
        chromium.expectError("422");
        Felt felt = sit("phone", "casino", "TS TH 7D KC  9S 9H 9D 9C", "Ada");
        felt.at("#bet").fill("1000");

        felt.press("DEAL", "STAND");
        assertThat(felt.at("#reasons")).containsText("Ada is out of chips. Buy more");
        felt.press("NEW GAME", "DEAL");

        assertThat(felt.at("#notice")).hasText("Cannot bet 10: Ada has 0 chips.");
        chromium.screenshot(felt.page(), "table-broke-phone");
        felt.press("Buy 1,000", "DEAL").assertOffers("HIT", "STAND", "DOUBLE 10", "SPLIT 10", "Hint");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void playersShareATableAndTheirNamesStayText(String size) {
        String name = "<img src=x onerror=alert(1)><b>" + "W".repeat(33);
        Felt felt = sit(size, "european", "TS 9H 7D 5C 8S 9D 7H 8C 4D", name, "Bo", "Cy");

        felt.press("DEAL", "STAND");
        chromium.screenshot(felt.page(), "table-three-" + size);
        felt.press("STAND", "STAND");

        assertThat(felt.at(".name")).hasText(new String[] {name, "Bo", "Cy"});
        assertThat(felt.at("#reasons")).containsText(name + " wins 10: 18 is higher than the dealer's 17.");
        assertThat(felt.at("img")).hasCount(0);
        chromium.screenshot(felt.page(), "table-three-result-" + size);
    }

    @Test
    void theKeyboardAloneChoosesATableAndPlays() {
        Felt felt = sit("desktop", "casino", "8S 6H 8D KC 3S QH 2D 9C 2C  5S 9H 4D KD", "Ada");

        felt.type("Shift+Tab", "Control+a", "2", "0", "Enter", "p", "d", "Enter", "s");
        assertThat(felt.at("#verdict")).hasText("You win 60");
        assertThat(felt.button("NEW GAME")).isFocused();
        felt.type("Enter", "Shift+Tab", "Enter");
        assertThat(felt.at("#presets button")).hasCount(7);
        felt.answer(true);
        felt.type("h", "Tab", "Tab", "Tab", "Tab", "Enter");

        assertThat(felt.button("NEW GAME")).isFocused();
        assertThat(host.client().look(felt.id()).at("rules")).isEqualTo("simple");
    }

    @Test
    void cardsComeOneByOneUnlessMotionIsReduced() {
        Felt felt = sit("phone", "casino", "5S 9H 4D KC  8S 6H 8D 5C 3S TD 9C", "Ada");
        felt.page().evaluate("""
                window.counts = new Set();
                const felt = document.getElementById('felt');
                const count = () => counts.add(felt.querySelectorAll('.card').length);
                new MutationObserver(count).observe(felt, {childList: true, subtree: true});""");

        felt.press("DEAL", "STAND");
        assertThat(felt.page().evaluate("[...counts].join()")).isEqualTo("4");

        felt.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        felt.page().evaluate("counts.clear()");
        felt.press("NEW GAME", "SPLIT", "STAND", "STAND");
        assertThat(felt.page().evaluate("[...counts].join()")).isEqualTo("1,2,3,4,5,6,7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void aHintNamesTheBestActionAndTheCoachKeepsScore(String size) {
        Felt felt = sit(size, "casino", "AS 6H 7D KC 2S 5D  TS 6D 3H 9C 2H 4C", "Ada");
        felt.page().getByLabel("Coach").check();

        felt.press("DEAL", "Hint");
        assertThat(felt.at("#advice")).containsText("Best: double, as basic strategy says.");
        assertThat(felt.at(".suggested")).hasText("DOUBLE 10");
        chromium.screenshot(felt.page(), "table-hint-" + size);
        felt.press("DOUBLE");
        assertThat(felt.at("#accuracy")).hasText("1 of 1, 100%");
        assertThat(felt.at("#advice")).isEmpty();

        felt.press("NEW GAME");
        double cost = Double.parseDouble(host.client().hint(felt.id()).at("cost.hit"));
        felt.press("HIT");
        assertThat(felt.at(".remark")).containsText("Ada, with 13 against 6♦: stand was better than hit.");
        assertThat(felt.at(".remark")).containsText(String.format(Locale.ROOT, "(%.2f%% of the bet)", 100 * cost));
        chromium.screenshot(felt.page(), "table-coach-" + size);
        felt.page().reload();
        assertThat(felt.at("#accuracy")).hasText("1 of 2, 50%");
    }

    @Test
    void thePageLeadsToBothSmallGames() {
        Page page = Felt.visit(chromium.phone(), host).page();

        page.getByText("Concentration").click();
        assertThat(page.locator("#board button")).hasCount(16);
        page.getByText("Blackjack").click();
        page.getByText("Black 7").click();

        assertThat(page.evaluate("navigator.serviceWorker.ready.then(worker => worker.scope)"))
                .isEqualTo(host.client().address() + "black7/");
    }

    @Test
    void aPhoneOnItsSideShowsTheCardsBesideTheControls() {
        Felt felt = sit("phone", "casino", "5S 9H 4D KC", "Ada");
        felt.page().setViewportSize(740, 360);

        felt.press("DEAL");

        chromium.screenshot(felt.page(), "table-sideways-phone");
        assertThat(felt.at("#dealer")).isInViewport();
        assertThat(felt.at(".plate")).isInViewport();
        assertThat(felt.button("DOUBLE")).isInViewport();
    }

    private Page open(String size) {
        return size.equals("phone") ? chromium.phone() : chromium.desktop();
    }

    private Felt sit(String size, String rules, String cards, String... players) {
        return Felt.resume(open(size), host, host.stack(rules, cards, players));
    }
}
