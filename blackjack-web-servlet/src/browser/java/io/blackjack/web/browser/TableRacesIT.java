package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Plays one table from two phones, whose players do not wait for each other. */
class TableRacesIT extends TableFixture {
    /** Amy's 20 beats the dealer's 18 and Ben's 17 loses. Nobody has a blackjack in the round after. */
    private static final String CARDS = "TS TH TD KS 7H 8C  5S 5H 9D 4S 9C 9H";

    private String id;
    private TablePage amy;
    private TablePage ben;

    @Test
    void aBetThatComesAfterTheDealIsNotKept() {
        sitDown("casino", "TS TD KS 8C");
        ben.stopPolling().find("#bet").fill("500");

        amy.press("BET", "DEAL NOW");
        ben.press("BET");

        assertThat(ben.find("#notice")).containsText("Too late");
        assertThat(onServer("seats.1.nextBet")).isEqualTo("0");
    }

    @Test
    void aLateNewGameIsToldSoUntilThatRoundEnds() {
        playFirstRound();
        ben.stopPolling();

        amy.press("NEW GAME", "DEAL NOW");
        ben.press("NEW GAME");

        assertThat(ben.find("#notice")).containsText("Too late");
        ben.page().unrouteAll();
        amy.press("STAND");
        assertThat(ben.find("#notice")).isEmpty();
        assertThat(onServer("seats.1.nextBet")).isEqualTo("0");
    }

    @Test
    void otherRulesSurviveAMoveThatTheHostHasNotSeen() {
        sitDown("casino", CARDS);
        amy.stopPolling();

        ben.press("Sit out");
        amy.press("Tables", "vegas");

        assertThat(onServer("rules")).isEqualTo("vegas");
        assertThat(amy.find("#news")).hasText("Ben is away, and is not dealt in for now.");
        assertThat(ben.find("#news")).hasText("The host has changed the rules to vegas.");
    }

    @Test
    void aSecondTapOnBetDealsNothingAndClearWithdrawsEveryBet() {
        sitDown("casino,21+3=yes", CARDS);
        amy.page().getByLabel("21+3").fill("5");
        BoundingBox bet = amy.press("Add 100").button("BET").boundingBox();

        amy.press("BET").page().touchscreen().tap(bet.x + bet.width / 2, bet.y + bet.height / 2);
        amy.awaitIdle();
        assertThat(onServer("round")).isEqualTo("0");
        assertThat(onServer("seats.0.nextBet")).isEqualTo("110");

        amy.press("Clear");
        assertThat(amy.page().getByLabel("21+3")).hasValue("");
        assertThat(onServer("seats.0.nextBet")).isEqualTo("0");
        assertThat(onServer("seats.0.nextSideBets")).isEqualTo("[]");
    }

    @Test
    void nobodyWaitsForAPlayerWhoSitsOut() {
        sitDown("casino", "TS TD KS 8C");

        ben.press("Sit out").page().reload();

        assertThat(ben.find("#betting-note")).containsText("Ben sits out.");
        assertThat(ben.find("#bet")).hasValue("");
        assertThat(ben.find("#news")).isEmpty();
        assertThat(amy.find("#deal")).hasText("DEAL");
        assertThat(amy.press("DEAL").playersCards()).hasCount(2);
        assertThat(ben.find("#whose-turn")).hasText("It is Amy's turn.");
        ben.press("I'm back");
        assertThat(onServer("seats.1.away")).isEqualTo("false");
    }

    @Test
    void anyoneCanMarkAFriendAsAway() {
        sitDown("simple", CARDS);

        amy.press("Players").button("Is away").last().click();

        assertThat(ben.find("#news")).hasText("Ben is away, and is not dealt in for now.");
        assertThat(amy.press("Close", "NEW GAME").playersCards()).hasCount(2);
    }

    @Test
    void aPlayerWhoWasTimedOutIsToldSoAndSeesThatRound() {
        sitDown("casino", CARDS);
        amy.page().clock().install();
        dealFirstRound();
        assertThat(ben.playersCards()).hasCount(4);
        ben.page().navigate("about:blank");

        amy.press("STAND").page().clock().fastForward(30_000);
        amy.press("Time out Ben", "NEW GAME");

        assertThat(amy.playersCards()).hasCount(2);
        assertThat(TablePage.visit(ben.page(), host).find("#news")).containsText("Ben has timed out, and stands.");
        assertThat(ben.find("#verdict")).hasText("The dealer wins 10");
    }

    @Test
    void aResultStaysUntilItsOwnerMovesOn() {
        sitDown("simple", CARDS);
        amy.press("NEW GAME", "HOLD");

        ben.press("HOLD", "NEW GAME");

        assertThat(amy.find("#continue")).hasText("CONTINUE your turn");
        amy.page().reload();
        assertThat(amy.find("#verdict")).hasText("You win");
        assertThat(amy.find("#seats .total")).hasText(new String[] {"20", "17"});
        chromium.screenshot(amy.page(), "friends-result-kept");
        amy.press("CONTINUE").assertOffers("HIT", "HOLD", "Hint");
    }

    @Test
    void aBrokePlayerReadsTheirResultAndBuysDuringTheNextRound() {
        sitDown("casino", CARDS);
        ben.find("#bet").fill("1000");
        dealFirstRound();
        amy.press("STAND");
        ben.press("STAND");

        amy.press("NEW GAME");

        assertThat(ben.button("CONTINUE")).isVisible();
        assertThat(ben.find("#verdict")).hasText("The dealer wins 1000");
        ben.press("CONTINUE", "Buy 1000");
        assertThat(onServer("seats.1.chips")).isEqualTo("1000");
    }

    @Test
    void aJoinDuringARoundDoesNotSkipItsResult() {
        sitDown("casino", CARDS);
        dealFirstRound();

        amy.press("Players").find("#newcomer").fill("Cy");
        amy.type("Enter").press("STAND");
        ben.press("STAND");

        assertThat(amy.find("#result")).isVisible();
        assertThat(amy.find("#verdict")).hasText("You win 10");
    }

    @Test
    void aFriendsSeatIsTakenOnlyAfterAQuestionAndCanBeGivenBack() {
        playFirstRound();
        List<String> asked = amy.press("Players").answerNextConfirm(true);
        chromium.screenshot(amy.page(), "friends-players");
        amy.press("This is me");
        assertThat(asked).singleElement().asString().contains("stake Ben's chips");

        asked = amy.press("Tables").answerNextConfirm(false);
        amy.press("vegas", "Close");
        assertThat(asked).singleElement().asString().contains("Ben would lose 990 chips.");

        amy.press("Players").button("Not me").last().click();
        assertThat(amy.find(".own")).hasText("Amy");
    }

    @Test
    void theOthersSeeThatSomebodyIsLeavingAndHowThatHandEnded() {
        sitDown("casino", CARDS);
        dealFirstRound();

        ben.press("Players").answerNextConfirm(true);
        ben.press("Leave");
        assertThat(amy.find("#news")).hasText("Ben will leave after this round.");
        amy.press("STAND");

        assertThat(amy.find("summary").last()).hasText("Ben: 10♥ 7♥ (17), bet 10, lost 10 (17 against 18)");
        assertThat(amy.find("#news")).containsText("Ben leaves with 990 chips.");
        assertThat(ben.find("#verdict")).hasText("The dealer wins 10");
        ben.press("CONTINUE").assertOffers("SIT DOWN");
    }

    private void sitDown(String rules, String cards) {
        chromium.expectError("409");
        id = host.openStacked(rules, cards, "Amy", "Ben");
        amy = TablePage.resumeAs(chromium.phone(), host, id, "Amy");
        ben = TablePage.asGuest(chromium.phone(), host, id, "Ben");
    }

    private void dealFirstRound() {
        amy.press("BET");
        assertThat(ben.find("#deal")).hasText("DEAL");
        ben.press("DEAL");
    }

    private void playFirstRound() {
        sitDown("casino", CARDS);
        dealFirstRound();
        amy.press("STAND");
        ben.press("STAND");
        assertThat(amy.find("#result")).isVisible();
    }

    private String onServer(String path) {
        return host.client().getTable(id).at(path);
    }
}
