package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Checks how a player comes to a table, and what the page offers them to stake. */
class TableArrivalIT extends TableFixture {
    @Test
    void anInvitationOutlastsAnUnreachableServerAndATakenNameIsExplained() {
        chromium.expectError("ERR_FAILED");
        chromium.expectError("422");
        Page page = chromium.phone();
        page.route("**/api/**", route -> route.abort());
        page.navigate(host.client().address() + "#table=" + host.openStacked("casino", "", "Ada"));
        page.reload();
        TablePage table = new TablePage(page);
        assertThat(table.find("#notice")).containsText("The invitation will open by itself.");

        page.unrouteAll();
        table.find("#newcomer").fill("Ada");
        table.awaitIdle().type("Enter");

        assertThat(table.find("#seating-error")).containsText("This is me");
    }

    @Test
    void aHostWhoStartsWithInviteCanGiveTheirName() {
        TablePage table = TablePage.visit(chromium.phone(), host).press("Invite");

        table.find("#host-name").fill("Amy");
        table.press("Save", "Close");

        assertThat(table.find(".name")).hasText("Amy");
        table.assertOffers("NEW GAME");
    }

    @Test
    void newGameNamesAllThatItStakesAndSaysWhenTheChipsDoNotCoverIt() {
        String id = host.openStacked("casino,21+3=yes", "TS 9H 7D KC  TS 9H 7D KC", "Ada");
        TablePage table = TablePage.resume(chromium.phone(), host, id);
        table.page().getByLabel("21+3").fill("400");

        table.press("DEAL", "STAND", "NEW GAME 410", "STAND", "NEW GAME");

        assertThat(table.find("#betting-note")).hasText("Ada has 180 chips left. Bet less, or buy more.");
        assertThat(table.page().getByLabel("21+3")).hasValue("");
    }

    @Test
    void theSuggestedBetIsOneThatTheChipsCover() {
        TablePage table = visit("{'rules': 'casino', 'chips': 5}");

        assertThat(table.find("#bet")).hasValue("5");
    }

    @Test
    void chipsBelowTheSmallestBetAreNamedAndAnUntouchedTableIsLeftUnasked() {
        TablePage table = visit("{'rules': 'casino,bets=5000-10000'}");
        assertThat(table.find("#betting-note")).containsText("has 1,000 chips, and the smallest bet is 5,000.");
        assertThat(table.press("Buy 5,000").find("#bet")).hasValue("5000");

        List<String> asked = table.press("Tables").answerNextConfirm(true);
        assertThat(table.find("#chooser")).containsText("side bets");
        table.press("vegas");

        assertThat(asked).isEmpty();
    }

    private TablePage visit(String json) {
        return TablePage.resume(chromium.phone(), host, host.client().open(json));
    }
}
