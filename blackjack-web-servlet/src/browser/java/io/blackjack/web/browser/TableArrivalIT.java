package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.stream.Stream;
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
    void aHostsBetOutlastsTheirNewName() {
        String id = host.openStacked("casino,21+3=yes", "", "Player", "Bo");
        TablePage table = TablePage.resumeAs(chromium.phone(), host, id, "Player");
        table.page().getByLabel("21+3").fill("5");
        table.press("Add 25", "BET", "Invite").find("#host-name").fill("Amy");

        assertThat(table.press("Save", "Close").find("#deal")).hasText("PLACED");
        assertThat(Stream.of("player", "nextBet", "nextSideBets.0.stake")
                        .map(field -> host.client().getTable(id).at("seats.1." + field)))
                .containsExactly("Amy", "35", "5");
    }

    @Test
    void friendsFollowTheHostToOtherRulesAndASwitchAddsASideBet() {
        TablePage amy = TablePage.visit(chromium.phone(), host).press("Invite");
        String link = amy.find("#link").inputValue();
        TablePage ben = TablePage.visit(chromium.phone(), link);
        ben.find("#newcomer").fill("Ben");
        ben.type("Enter");
        assertThat(amy.find(".name")).hasCount(2);

        amy.press("Close", "Tables").page().getByLabel("Perfect Pairs").check();
        assertThat(amy.find("#rules")).hasValue("casino,perfect-pairs=yes");
        chromium.screenshot(amy.page(), "friends-rules");
        amy.press("vegas");

        assertThat(ben.find("#news")).hasText("The host has changed the rules to vegas,perfect-pairs=yes.");
        assertThat(ben.find(".chips")).hasText(new String[] {"1000 chips", "1000 chips"});
        assertThat(ben.page().getByLabel("Perfect Pairs")).isVisible();
    }

    @Test
    void theHostCanSendASeatToANewPhoneAndStaysTheHostAtTheirOwnLink() {
        String id = host.openStacked("casino", "", "Amy", "Ben");
        TablePage amy = TablePage.resumeAs(chromium.phone(), host, id, "Amy");
        amy.page().navigate(amy.press("Invite").find("#link").inputValue());
        amy.press("Close", "Players").button("Link").last().click();

        TablePage ben = TablePage.visit(chromium.phone(), amy.find("#link").inputValue());

        assertThat(ben.find(".own")).hasText("Ben");
        assertThat(ben.press("Players").button("This is me")).hasCount(0);
        assertThat((String) ben.page().evaluate("JSON.stringify(localStorage)")).doesNotContain(id);
        assertThat(amy.id()).isEqualTo(id);
    }

    @Test
    void aSideBetThatTheChipsDoNotCoverIsDroppedOnlyAfterAQuestion() {
        TablePage table = visit("{'rules': 'casino,21+3=yes', 'chips': 100}");
        table.find("#bet").fill("100");
        table.page().getByLabel("21+3").fill("5");

        List<String> asked = table.answerNextConfirm(false);
        table.press("DEAL");
        assertThat(asked).containsExactly("Player's 100 chips do not cover the side bets too. Bet without them?");
        assertThat(host.client().getTable(table.id()).at("round")).isEqualTo("0");

        table.answerNextConfirm(true);
        assertThat(table.press("DEAL").playersCards()).hasCount(2);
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
        assertThat(table.find("#betting-note")).containsText("has 1000 chips, and the smallest bet is 5000.");
        assertThat(table.press("Buy 5000").find("#bet")).hasValue("5000");

        List<String> asked = table.press("Tables").answerNextConfirm(true);

        table.press("vegas");

        assertThat(asked).isEmpty();
    }

    private TablePage visit(String json) {
        return TablePage.resume(chromium.phone(), host, host.client().open(json));
    }
}
