package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks that what is typed into a form lasts until it is submitted, cancelled, or about scores that are gone. */
class Black7TypingIT extends Black7Fixture {
    static Stream<Named<Consumer<Black7Page>>> detours() {
        return Stream.of(
                named("a reload", app -> app.page().reload()),
                named("Help", app -> app.tap("Help").back()),
                named(
                        "an earlier round, left by Back",
                        app -> app.tap("Correct round 1").back()),
                named(
                        "an earlier round, cancelled",
                        app -> app.tap("Correct round 1").tap("Cancel")),
                named(
                        "a correction",
                        app -> app.tap("Correct round 1").fill("0", "-95").tap("Submit")),
                named("a new name", app -> app.tap("Help").tap("Bo").fill("Bob").tap("Rename")),
                named(
                        "a round that is taken back and scored again",
                        app -> app.tap("Take Back Round 1").tap("Take Back").score("0 -95 0")));
    }

    @ParameterizedTest
    @MethodSource("detours")
    void scoresOutlast(Consumer<Black7Page> detour) {
        Black7Page app = threePlayers().score("-95 0 0");
        app.tap("Score Round").fill("-60", "5").back();

        detour.accept(app);

        assertThat(app.tap("Score Round").typed()).containsExactly("-60", "5", "");
        assertThat(app.find(".left-over")).hasCount(2);
        assertThat(app.find(".notice")).containsText("not saved");
    }

    @Test
    void typingForANewRoundLandsInNoOtherAndSavedScoresAreNotMarked() {
        Black7Page app = threePlayers().score("-95 0 0");
        app.tap("Correct round 1").fill("-90").back().tap("Correct round 1");
        assertThat(app.find(".left-over")).hasValue("-90");
        chromium.screenshot(app.page(), "black7-left-over");

        app.back()
                .tap("Score Round")
                .fill("-60", "5")
                .back()
                .tap("Take Back Round 1")
                .tap("Take Back");

        assertThat(app.tap("Score Round").typed()).containsOnly("");
        assertThat(app.find(".notice")).hasCount(0);
    }

    @Test
    void digitsGoAfterTheMinusWhereverATapPutTheCaret() {
        Black7Page app = threePlayers().tap("Score Round").tap("Change the sign for Ada");
        app.page().keyboard().press("Home");
        app.page().keyboard().type("50");

        assertThat(app.fields().first()).hasValue("−50");
    }

    @Test
    void aQuestionsButtonIgnoresATapThatWasAimedAtWhatItCovers() {
        Page page = chromium.phone();
        page.clock().install(new Clock.InstallOptions().setTime(0));
        Black7Page app = Black7Page.open(page, host).start("Ada", "Bo", "Cy").score("-95 0 0");
        page.clock().pauseAt(60_000);

        BoundingBox agree = app.tap("Take Back Round 1").button("Take Back").boundingBox();
        page.clock().runFor(900);
        page.keyboard().press("Shift");
        page.touchscreen().tap(agree.x + agree.width / 2, agree.y + agree.height / 2);
        assertThat(app.totals()).isEqualTo("−95 0 0");

        page.clock().runFor(100);
        assertThat(app.tap("Take Back").totals()).isEqualTo("0 0 0");
    }

    @Test
    void eachFormKeepsItsOwnTypingWhenTheAppIsClosed() {
        Black7Page app = threePlayers().score("-95 0 0");
        app.tap("Correct round 1").fill("-90").back();
        app.tap("Help").tap("Bo").fill("Bob").back();
        app.tap("Score Round").fill("60", "5").tap("Change the sign for Ada");
        BrowserContext phone = app.page().context();
        app.page().close();

        app = Black7Page.open(phone.newPage(), host);
        assertThat(app.tap("Score Round").typed()).containsExactly("−60", "5", "");
        assertThat(app.back().tap("Correct round 1").typed()).containsExactly("-90", "0", "0");
        assertThat(app.back().tap("Help").tap("Bo").typed()).containsExactly("Bob");
    }

    @Test
    void theNamesOfANewGameLastUntilCancel() {
        Black7Page app = threePlayers().tap("New Game").tap("New Game");
        app.fill("Di", "Ed").tap("Add a player").back().page().reload();
        assertThat(app.tap("New Game").typed()).containsExactly("Di", "Ed", "", "");

        assertThat(app.tap("Cancel").find("h1")).hasText("Black 7");
        assertThat(app.tap("New Game").typed()).containsExactly("", "", "");
    }

    @Test
    void typingGoesWithTheRoundOrGameThatItWasAbout() {
        Black7Page app = threePlayers().score("-95 0 0");
        app.tap("Correct round 1").fill("-90").back();
        app.tap("Take Back Round 1").tap("Take Back").score("0 -95 0");
        assertThat(app.tap("Correct round 1").typed()).containsExactly("0", "−95", "0");

        app.back().tap("Score Round").fill("-60").back();
        app.tap("Correct round 1").fill("0", "-200", "105").tap("Submit");
        assertThat(app.tap("Rematch").tap("Rematch").tap("Score Round").typed()).containsOnly("");
    }

    @Test
    void typingOutlastsAnotherTabsChange() {
        Black7Page first = threePlayers().score("-95 0 0");
        first.tap("Score Round").fill("-60", "5").back().tap("Help").tap("Bo").fill("Bob");

        Black7Page second = Black7Page.open(first.page().context().newPage(), host);
        second.tap("Correct round 1").fill("0", "-95").tap("Submit");

        assertThat(first.find(".notice")).containsText("another tab");
        assertThat(first.typed()).containsExactly("Bob");
        assertThat(first.back().find(".notice")).hasCount(0);
        assertThat(first.tap("Score Round").typed()).containsExactly("-60", "5", "");
    }

    @Test
    void typingOutlastsBackWhereStorageIsBlocked() {
        Page page = chromium.phone();
        page.addInitScript("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})");
        Black7Page app = Black7Page.open(page, host).start("Ada", "Bo", "Cy");

        app.tap("Score Round").fill("-60", "5").back().tap("Help").back();

        assertThat(app.tap("Score Round").typed()).containsExactly("-60", "5", "");
        assertThat(app.tap("Cancel").tap("Score Round").typed()).containsOnly("");
    }
}
