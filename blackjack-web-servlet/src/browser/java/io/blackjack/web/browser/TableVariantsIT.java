package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the page at tables with free stakes, and in rounds where another client has bet on several spots. */
class TableVariantsIT extends TableFixture {
    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void aPlayerWithNoChipsLeftSplitsAndDoublesForFree(String size) {
        TablePage table = visit(size, host.openStacked("push-22", "8S 6H 8D KC 3S 9H 9D 2C", "Ada"));

        table.find("#bet").fill("1000");
        table.press("DEAL").assertOffers("HIT", "STAND", "SPLIT free", "Hint");
        table.press("SPLIT").assertOffers("HIT", "STAND", "DOUBLE free", "Hint");
        chromium.screenshot(table.page(), "table-free-offer-" + size);
        table.press("DOUBLE");
        assertThat(table.find(".bet")).hasText(new String[] {"bet 1000", "1000 free", "1000 free"});
        chromium.screenshot(table.page(), "table-free-stakes-" + size);

        table.press("STAND");
        assertThat(table.find("#verdict")).hasText("You win 2000");
        assertThat(table.find(".outcome")).hasText(new String[] {"+2000", "lose"});
        chromium.screenshot(table.page(), "table-free-result-" + size);
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void pontoonHidesBothCardsUntilTheFiveCardTrickIsMade(String size) {
        TablePage table = visit(size, host.openStacked("pontoon", "2S TH 3D 9C 2H 3H 4H", "Ada"));

        table.press("DEAL").assertOffers("HIT", "DOUBLE 10", "Hint");
        assertThat(table.find("#motto")).hasText("PONTOON PAYS 2 TO 1");
        chromium.screenshot(table.page(), "table-pontoon-" + size);
        table.press("HIT").press("HIT").press("HIT");
        assertThat(table.find("body")).containsText("five-card trick, 14 against the dealer's 19");
        chromium.screenshot(table.page(), "table-pontoon-result-" + size);
    }

    @ParameterizedTest
    @ValueSource(strings = {"phone", "desktop"})
    void twoSpotsAreShownWithTheirOwnStakesAndRepeated(String size) {
        String id = host.openStacked("spots=2,21+3=yes", "8S 9H 7H 8D KH TC TS 9C  2S 3S 9D 4S 5S 9S", "Ada");
        host.client().move(id, "'move': 'bet', 'amounts': [10, 25]").expect(200);
        host.client().move(id, "'move': 'side', 'name': '21+3', 'amount': 5").expect(200);
        TablePage table = visit(size, id);
        assertThat(table.find("#betting-note")).containsText("Ada bets 10+25.");

        table.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        table.press("DEAL");
        table.page().emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        table.press("SPLIT");
        assertThat(table.find(".bet")).hasText(new String[] {"bet 10", "bet 10", "bet 25"});
        chromium.screenshot(table.page(), "table-spots-" + size);

        table.press("STAND", "STAND", "STAND");
        assertThat(table.find(".spot")).hasText(new String[] {"spot 1 · 21+3 −5", "spot 1", "spot 2 · 21+3 +25"});
        chromium.screenshot(table.page(), "table-spots-result-" + size);

        table.press("NEW GAME 45");
        assertThat(table.find(".bet")).hasText(new String[] {"bet 10", "bet 25"});
    }

    @Test
    void doubleExposureShowsBothOfTheDealersCards() {
        TablePage table = visit("phone", host.openStacked("double-exposure", "TS 9H 9D 8C", "Ada"))
                .press("DEAL", "Hint");

        assertThat(table.find("#dealer .total")).hasText("17");
        assertThat(table.find(".suggested")).hasText("STAND");
    }

    @Test
    void changingTheBetAfterTwoSpotsSuggestsTheFirstAndNotTheirSum() {
        String id = host.openStacked("spots=2", "TS TH 7H 9D 9H TC  2S 9D 4S 9S", "Ada");
        host.client().move(id, "'move': 'bet', 'amounts': [10, 25]").expect(200);
        TablePage table = visit("phone", id);

        table.press("DEAL", "STAND", "STAND", "Change bet", "DEAL");

        assertThat(table.find(".bet")).hasText("bet 10");
    }

    private TablePage visit(String size, String id) {
        return TablePage.resume(size.equals("phone") ? chromium.phone() : chromium.desktop(), host, id);
    }
}
