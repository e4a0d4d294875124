package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableGameIT extends TableFixture {
    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void theSimpleGameOpensFirstAndTheChooserLeadsToACasino(String size) {
        Page page = open(size);
        List<String> asked = new ArrayList<>();
        page.onRequest(request -> asked.add(request.url()));
        TablePage table = TablePage.visit(page, host);
        table.assertOffers("NEW GAME");
        chromium.screenshot(page, "table-start-" + size);

        table.press("NEW GAME");
        if (table.button("HOLD").isVisible()) {
            table.press("HOLD");
        }
        assertThat(table.find("#result")).containsText("Player");

        table.press("Tables");
        assertThat(table.find("#presets button")).hasCount(11);
        chromium.screenshot(page, "table-chooser-" + size);
        table.press("vegas");
        assertThat(table.press("Rules").find("#house")).containsText("Late surrender");
        table.press("Close", "Add 25", "Add 5", "Add 5");
        assertThat(table.find("#bet")).hasValue("45");
        chromium.screenshot(page, "table-betting-" + size);
        table.press("DEAL");

        assertThat(host.client().getTable(table.id()).at("seats.0.hands.0.bet")).isEqualTo("45");
        assertThat(asked).allMatch(address -> address.startsWith(host.client().address()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void theSimpleGameIsWonLostAndDrawn(String size) {
        TablePage table = sit(size, "simple", "5S KH 4D 8C QD  TS 9H 6D 7C JC  AS 9D 7H 9C", "Player");

        table.press("NEW GAME").assertOffers("HIT", "HOLD", "Hint");
        assertThat(table.find("#dealer .back")).hasCount(1);
        assertThat(table.find(".total")).hasText(new String[] {"10", "9"});
        assertThat(table.find("#spoken"))
                .hasText("Player has 5 of spades, 4 of diamonds: 9. The dealer has king of hearts: 10."
                        + " Player, you have 9: hit or hold?");
        chromium.screenshot(table.page(), "table-playing-" + size);

        table.press("HIT", "HOLD").assertResult("You win", "Player wins. Player's 19 is higher than the dealer's 18.");
        table.assertOffers("NEW GAME");
        chromium.screenshot(table.page(), "table-won-" + size);
        table.press("NEW GAME", "HIT")
                .assertResult("The dealer wins", "The dealer wins. Player busts with 26, against 16.");
        table.press("NEW GAME", "HOLD").assertResult("A draw", "A draw. Player and the dealer both have 18.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void fourSplitHandsFitWithTheirResult(String size) {
        TablePage table = sit(size, "vegas", "8S 6H 8D KC 8H 8C 3S QH 2D 2C AH 4S JD TC 3D", "Ada");

        table.press("DEAL").assertOffers("HIT", "STAND", "DOUBLE 10", "SPLIT 10", "SURRENDER", "Hint");
        chromium.screenshot(table.page(), "table-pair-" + size);
        table.press("SPLIT", "SPLIT", "SPLIT", "DOUBLE", "HIT", "HIT", "HIT", "STAND");
        table.assertOffers("HIT", "STAND", "DOUBLE 10", "Hint");
        chromium.screenshot(table.page(), "table-split-" + size);
        table.press("STAND", "STAND");

        chromium.screenshot(table.page(), "table-split-result-" + size);
        table.assertResult(
                "The dealer wins 10",
                "Ada, hand 1: 8♠ 3♠ Q♥ (21), bet 20, won 20 (21 against 19)",
                "Ada, hand 2: 8♣ 2♦ 2♣ A♥ 4♠ (17), bet 10, lost 10 (17 against 19)",
                "Ada, hand 3: 8♥ J♦ (18), bet 10, lost 10 (18 against 19)",
                "Ada, hand 4: 8♦ 10♣ (18), bet 10, lost 10 (18 against 19)");
        assertThat(table.find(".number")).hasText(new String[] {"Hand 1", "Hand 2", "Hand 3", "Hand 4"});
        table.find("summary").last().press("Enter");
        assertThat(table.find("details[open] p"))
                .hasText("Hand 4. The dealer wins 10. The dealer's 19 is higher than Ada's 18.");
        assertThat(table.find(".chips")).hasText("990 chips");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void insuranceEvenMoneyAndSurrenderAreOfferedAndSettled(String size) {
        TablePage table = sit(size, "vegas", "TS AH 9D KC  AS AD QH 5C  TD TH 6C 9S", "Ada");

        table.find("#bet").fill("25");
        table.press("DEAL").assertOffers("DECLINE", "INSURE 12.50", "Hint");
        chromium.screenshot(table.page(), "table-insurance-" + size);
        table.press("INSURE");
        table.assertResult(
                "A push",
                "The dealer wins 25. The dealer has a blackjack, 21 against Ada's 19.",
                "Ada, insurance: bet 12.50, won 25");
        table.press("NEW GAME 25", "EVEN MONEY");
        table.assertResult(
                "You win 25",
                "Ada wins 37.50. Ada has a blackjack, 21 against the dealer's 16.",
                "Ada, insurance: bet 12.50, lost 12.50");
        table.press("NEW GAME", "SURRENDER")
                .assertResult("The dealer wins 12.50", "The dealer wins 12.50. Ada surrenders 16, against 19.");
    }

    @Test
    void aRefusedBetIsExplainedAndChipsCanBeBought() {
        chromium.expectError("422");
        TablePage table = sit("phone", "casino", "TS TH 7D KC  9S 9H 9D 9C", "Ada");
        table.find("#bet").fill("1000");

        table.press("DEAL", "STAND");
        assertThat(table.find("#reasons")).containsText("Ada is out of chips. Buy more");
        assertThat(table.button("Buy 1000")).isVisible();
        chromium.screenshot(table.page(), "table-broke-result-phone");
        table.press("NEW GAME", "Add 5", "Add 5", "DEAL");

        assertThat(table.find("#notice")).hasText("Ada has 0 chips, too few to bet 10.");
        chromium.screenshot(table.page(), "table-broke-phone");
        table.press("Buy 1000", "DEAL").assertOffers("HIT", "STAND", "DOUBLE 10", "SPLIT 10", "Hint");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void playersShareATableAndTheirNamesStayText(String size) {
        String name = "<img src=x onerror=alert(1)><b>" + "W".repeat(33);
        TablePage table = sit(size, "european", "TS 9H 7D 5C 8S 9D 7H 8C 4D", name, "Bo", "Cy");

        table.press("DEAL", "STAND");
        chromium.screenshot(table.page(), "table-three-" + size);
        table.press("STAND", "STAND");

        assertThat(table.find(".name")).hasText(new String[] {name, "Bo", "Cy"});
        assertThat(table.find("#reasons"))
                .containsText(name + " wins 10. " + name + "'s 18 is higher than the dealer's 17.");
        assertThat(table.find("img")).hasCount(0);
        chromium.screenshot(table.page(), "table-three-result-" + size);
    }

    @Test
    void theKeyboardAloneChoosesATableAndPlays() {
        TablePage table = sit("desktop", "casino", "8S 6H 8D KC 3S QH 2D 9C 2C  5S 9H 4D KD", "Ada");

        table.type("Shift+Tab", "Control+a", "2", "0", "Enter", "p", "d", "Enter", "s");
        assertThat(table.find("#verdict")).hasText("You win 60");
        assertThat(table.button("NEW GAME")).isFocused();
        table.type("Enter", "Shift+Tab", "Enter");
        assertThat(table.find("#presets button")).hasCount(11);
        table.answerNextConfirm(true);
        table.type("h", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter");

        assertThat(table.button("NEW GAME")).isFocused();
        assertThat(host.client().getTable(table.id()).at("rules")).isEqualTo("simple");
    }

    @Test
    void cardsComeOneByOneUnlessMotionIsReduced() {
        TablePage table = sit("phone", "casino", "5S 9H 4D KC  8S 6H 8D 5C 3S TD 9C", "Ada");
        table.page().evaluate("""
                window.counts = new Set();
                const felt = document.getElementById('felt');
                let last;
                const count = () => {
                  const now = felt.querySelectorAll('.card').length;
                  if (now !== last) counts.add(now);
                  last = now;
                };
                new MutationObserver(count).observe(felt, {childList: true, subtree: true});""");

        table.press("DEAL", "STAND");
        assertThat(table.page().evaluate("[...counts].join()")).isEqualTo("0,4");

        table.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        table.page().evaluate("counts.clear()");
        table.press("NEW GAME", "SPLIT", "STAND", "STAND");
        assertThat(table.page().evaluate("[...counts].join()")).isEqualTo("1,2,3,4,5,6,7");
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void aHintNamesTheBestActionAndTheCoachKeepsScore(String size) {
        TablePage table = sit(size, "casino", "AS 6H 7D KC 2S 5D  TS 6D 3H 9C 2H 4C", "Ada");
        table.page().getByLabel("Coach").check();

        table.press("DEAL", "Hint");
        assertThat(table.find("#advice")).containsText("Best: double, as basic strategy says.");
        assertThat(table.find("#advice")).containsText("in chips for the whole hand: double +");
        assertThat(table.find(".suggested")).hasText("DOUBLE 10");
        assertThat(table.find(".suggested")).isEnabled();
        chromium.screenshot(table.page(), "table-hint-" + size);
        table.press("DOUBLE");
        assertThat(table.find("#accuracy")).hasText("1 of 1, 100%");
        assertThat(table.find("#advice")).isEmpty();

        table.press("NEW GAME");
        double cost = Double.parseDouble(host.client().hint(table.id()).at("cost.hit"));
        table.press("HIT");
        assertThat(table.find(".remark")).containsText("Ada, with 13 against 6♦: stand was better than hit.");
        assertThat(table.find(".remark")).containsText(String.format(Locale.ROOT, "(%.2f%% of the bet)", 100 * cost));
        chromium.screenshot(table.page(), "table-coach-" + size);
        table.page().reload();
        assertThat(table.find("#accuracy")).hasText("1 of 2, 50%");
    }

    @Test
    void thePageLeadsToBothSmallGames() {
        Page page = TablePage.visit(chromium.phone(), host).page();

        page.getByText("Concentration").click();
        assertThat(page.locator("#board button")).hasCount(16);
        page.getByText("Blackjack").click();
        page.getByText("Black 7").click();

        assertThat(page.evaluate("navigator.serviceWorker.ready.then(worker => worker.scope)"))
                .isEqualTo(host.client().address() + "black7/");
    }

    @Test
    void aPhoneOnItsSideShowsTheCardsBesideTheControls() {
        TablePage table = sit("phone", "casino", "5S 9H 4D KC", "Ada");
        table.page().setViewportSize(740, 360);

        table.press("DEAL");

        chromium.screenshot(table.page(), "table-sideways-phone");
        assertThat(table.find("#dealer")).isInViewport();
        assertThat(table.find(".plate")).isInViewport();
        assertThat(table.button("DOUBLE")).isInViewport();
    }

    private Page open(String size) {
        return size.equals("phone") ? chromium.phone() : chromium.desktop();
    }

    private TablePage sit(String size, String rules, String cards, String... players) {
        return TablePage.resume(open(size), host, host.openStacked(rules, cards, players));
    }
}
