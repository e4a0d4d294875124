package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class Black7GameIT extends Black7Fixture {
    @Test
    void aWholeGameWithAReloadInTheMiddle() {
        Black7Page app = Black7Page.open(chromium.phone(), host);
        assertThat(app.find("h1")).hasText("Black 7");
        chromium.screenshot(app.page(), "black7-title");
        app.start(" Ada ", "Bo", "Cy");
        chromium.screenshot(app.page(), "black7-empty-sheet");
        app.score("−60 +15 -50").score("-70 -20 -5");

        app.page().reload();
        assertThat(app.totals()).isEqualTo("−130 −5 −55");
        assertThat(app.find("tbody small")).hasText(new String[] {"−60", "15", "−50", "−130", "−5", "−55"});
        assertThat(app.stored("currentGame"))
                .isEqualTo("{\"players\": [\"Ada\", \"Bo\", \"Cy\"], \"rounds\": [[-60, 15, -50], [-70, -20, -5]]}");

        app.score("-70 -25 0");
        assertThat(app.find(".winner")).hasText("Bo wins!");
        assertThat(app.button("Score Round")).hasCount(0);
        chromium.screenshot(app.page(), "black7-winner");

        app.tap("Rematch").tap("Rematch");
        assertThat(app.totals()).isEqualTo("0 0 0");
        assertThat(app.find("thead bdi")).hasText(new String[] {"Ada", "Bo", "Cy"});
    }

    @Test
    void newGameAsksFirst() {
        Black7Page app = threePlayers().score("-95 0 0").tap("New Game");
        chromium.screenshot(app.page(), "black7-new-game");
        assertThat(app.tap("Cancel").totals()).isEqualTo("−95 0 0");

        app.tap("New Game").tap("New Game");
        assertThat(app.find("h1")).hasText("Players");
        assertThat(app.stored("currentGame")).isNull();
    }

    @Test
    void aRoundIsCorrectedAndTakenBack() {
        Black7Page app = threePlayers().score("-95 0 0").score("-95 0 0").tap("Correct round 1");
        assertThat(app.typed()).containsExactly("−95", "0", "0");
        app.fill("-105", "5", "5").tap("Submit");
        assertThat(app.find(".winner")).hasText("Bo and Cy share the win!");

        app.tap("Take Back Round 2").tap("Take Back");
        assertThat(app.totals()).isEqualTo("−105 5 5");
        assertThat(app.button("Score Round")).isVisible();
    }

    @Test
    void aNumberPadWithNoMinusKeyIsEnough() {
        Black7Page app = threePlayers().tap("Score Round").tap("Change the sign for Ada");
        app.page().keyboard().type("60\n12");
        app.tap("Change the sign for Bo");
        assertThat(app.find(".tally")).hasText("−23 left to reach −95");
        app.tap("Change the sign for Bo").page().keyboard().press("Enter");
        assertThat(app.find("#score-1-slip")).containsText("Not a multiple of 5");
        chromium.screenshot(app.page(), "black7-offer");

        app.tap("Use −47").tap("Submit");
        assertThat(app.totals()).isEqualTo("−60 12 −47");
        assertThat(app.find("tbody .slip")).hasCount(2);
    }

    @Test
    void wrongScoresAreRefusedAndStayInTheirFields() {
        Black7Page app = threePlayers().score("-50 -40 0");
        assertThat(app.find(".error")).hasText("The scores add up to -90, but must add up to -95. That is 5 too high.");
        assertThat(app.typed()).containsExactly("-50", "-40", "0");
        chromium.screenshot(app.page(), "black7-wrong-sum");

        app.fill("-50", "2.5", "").tap("Submit");
        assertThat(app.find(".error")).containsText("Bo's score must be a whole number");
        assertThat(app.find("[aria-invalid=true]")).hasCount(2);
        assertThat(app.fields().nth(1)).isFocused();
        chromium.screenshot(app.page(), "black7-wrong-score");
    }

    @Test
    void namesAreCheckedAndStayText() {
        Black7Page app = Black7Page.open(chromium.phone(), host).start("Ada", "ADA", " ", "Di");
        assertThat(app.find(".error")).containsText("Two players are called \"ADA\"");
        assertThat(app.find("[aria-invalid=true]")).hasCount(2);
        chromium.screenshot(app.page(), "black7-wrong-names");

        app.tap("Remove player 2");
        assertThat(app.find(".remove")).hasCount(0);
        app.fill("<img src=x>", "&amp;").tap("Start");
        assertThat(app.find("thead bdi")).hasText(new String[] {"<img src=x>", "&amp;", "Di"});
    }

    @Test
    void eightPlayersWithLongNamesFitAPhone() {
        Black7Page app = Black7Page.open(chromium.phone(), host).tap("New Game");
        app.enterNames(
                "Wolfeschlegelsteinhausenbergerdorff",
                "Anna-Katharina von Hohenberg",
                "Bartholomew",
                "Great-aunt Philippa",
                "Maximiliano",
                "Jo",
                "عبد الرحمن",
                "W".repeat(64));
        assertThat(app.button("Add a player")).isHidden();
        assertFits(app, "setup");
        app.tap("Start");
        for (int round = 0; round < 7; round++) {
            app.score(round % 2 == 0 ? "-50 20 -10 -35 15 -25 -5 -10" : "15 -55 -20 10 -50 0 -20 20");
        }
        assertFits(app, "sheet");
        app.tap("Score Round").fill("-100", "-5", "0", "12", "", "0", "0", "0");
        assertFits(app, "entry");
        app.tap("Use −7").tap("Submit");
        assertFits(app, "winner");
        app.page().setViewportSize(1280, 800);
        assertFits(app, "desktop");
    }

    private void assertFits(Black7Page app, String screen) {
        chromium.screenshot(app.page(), "black7-eight-" + screen);
        assertThat(app.find(".content").evaluate("content => content.scrollWidth - content.clientWidth"))
                .as("pixels hidden to the side of the " + screen)
                .isEqualTo(0);
    }
}
