package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import io.blackjack.lastpanther.ScoreSheet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests Black 7 as it is used on a phone: a small screen, long names, double taps, the Back button and files. */
class Black7PhoneIT extends Black7Fixture {
    private static final LocatorAssertions.IsInViewportOptions FULLY_VISIBLE =
            new LocatorAssertions.IsInViewportOptions().setRatio(0.99);
    private static final String LONG_PREFIX = "Great-aunt Philippa of Hohenberg the ";
    private static final String[] EIGHT_NAMES = {
        "Alexandria Montgomery",
        "Alexandria Montague",
        LONG_PREFIX + "Elder",
        LONG_PREFIX + "Younger",
        "Jo",
        "Bartholomew",
        "Di",
        "Ed"
    };

    @ParameterizedTest
    @CsvSource({"8, 0 -20 -30 -10 -10 -10 -10 -10", "4, 0 -30 -40 -40"})
    void namesAreToldApartAndTotalsAreLarge(int players, String round) {
        Black7Page app = Black7Page.open(chromium.phone(), host).start(Arrays.copyOf(EIGHT_NAMES, players));
        IntStream.range(0, 4).forEach(played -> app.score(round));
        chromium.screenshot(app.page(), "black7-names-" + players);
        assertThat(app.find("thead bdi").allTextContents())
                .doesNotHaveDuplicates()
                .contains(EIGHT_NAMES[0], EIGHT_NAMES[1]);
        assertNotClipped(app.find("thead bdi, .content"), "Width");
        assertNotClipped(app.find("thead bdi"), "Height");
        assertThat((int) app.find("tfoot span").first().evaluate("total => parseInt(getComputedStyle(total).fontSize)"))
                .isGreaterThanOrEqualTo(18);

        app.page().setViewportSize(740, 340);
        app.page().reload();
        chromium.screenshot(app.page(), "black7-sideways-" + players);
        BoundingBox latest = app.find("tbody tr").nth(2).boundingBox();
        assertThat(latest.y).isGreaterThanOrEqualTo(app.find("thead").boundingBox().height);
        assertThat(app.find("tfoot")).isInViewport(FULLY_VISIBLE);
        assertThat(app.button("Score Round")).isInViewport(FULLY_VISIBLE);

        app.page().setViewportSize(360, 640);
        assertNotClipped(app.tap("Score Round").find("label"), "Width");
        app.fill(round.replaceFirst("0", "5").split(" ")).tap("Submit");
        chromium.screenshot(app.page(), "black7-sum-" + players);
        assertThat(app.find(".error")).containsText("5 too high");
        assertThat(app.fields().nth(3)).isInViewport(FULLY_VISIBLE);
        app.fill(round.replace("0 -20 -30", "90 -20 -120").split(" ")).tap("Submit");
        assertNotClipped(app.find(".winner"), "Width");
        assertThat(app.find(".winner")).hasText(EIGHT_NAMES[0] + " wins!");
        chromium.screenshot(app.page(), "black7-won-" + players);
    }

    @Test
    void aDoubleTapIsOneAction() {
        Black7Page app = Black7Page.open(chromium.phone(), host).tap("New Game");
        app.enterNames("Ada", "Bo", "Cy", "Di", "Ed");
        assertThat(app.doubleTap("Remove player 2").typed()).containsExactly("Ada", "Cy", "Di", "Ed");
        app.doubleTap("Start").score("-10 -50 -50 0").score("-10 -50 -50 0");
        app.tap("Score Round").fill("-10", "-50", "-50", "0").doubleTap("Submit");
        assertThat(app.find("h1")).hasText("Scores");
        app.tap("Score Round").doubleTap("Cancel");
        assertThat(app.find("dialog")).hasCount(0);
        app.doubleTap("Take Back Round 3");
        assertThat(app.find("dialog")).isVisible();
        assertThat(app.tap("Cancel").totals()).isEqualTo("−30 −150 −150 0");
    }

    @Test
    void aDoubleTapOnAButtonThatStaysIsOneActionToo() {
        Black7Page app = threePlayers().doubleTap("Score Round");
        assertThat(app.fields().first()).isFocused();
        assertThat(app.fill("60").doubleTap("Change the sign for Ada").typed()).containsExactly("−60", "", "");

        app.tap("Cancel").tap("Help").page().evaluate("""
                () => {
                  window.opened = [];
                  HTMLAnchorElement.prototype.click = () => opened.push("download");
                  HTMLInputElement.prototype.click = () => opened.push("picker");
                }""");
        app.doubleTap("Save to a File").doubleTap("Open a File");
        assertThat(app.page().evaluate("window.opened")).isEqualTo(List.of("download", "picker"));
    }

    @Test
    void backLeadsToTheSheetAndTypingOutlastsItAndAReload() {
        Black7Page app = Black7Page.open(chromium.phone(), host).tap("New Game").fill("Ada", "Bo");
        app.page().reload();
        assertThat(app.fields().nth(1)).hasValue("Bo");
        app.fill("Ada", "Bo", "Cy").tap("Start").tap("Score Round").fill("-60", "5");
        app.page().reload();
        assertThat(app.fields().nth(1)).hasValue("5");
        app.page().goBack();
        assertThat(app.find("h1")).hasText("Scores");
        assertThat(app.tap("Score Round").typed()).containsExactly("-60", "5", "");
        app.tap("Use −40").tap("Submit").tap("Help").page().goBack();
        assertThat(app.totals()).isEqualTo("−60 5 −40");
        assertThat(app.tap("Score Round").typed()).containsOnly("");
        app.tap("Cancel").page().waitForFunction("history.state === null");
        app.page().goBack();
        assertThat(app.page()).hasURL("about:blank");
    }

    @Test
    void aPlayerIsRenamedInMidGame() {
        Black7Page app =
                Black7Page.open(chromium.phone(), host).start("Ada", "Bp", "Cy").score("-95 0 0");
        app.find("thead bdi").nth(1).tap();
        assertThat(app.fill("cy").tap("Rename").find(".error")).containsText("Two players");
        assertThat(app.fill("Bo").find(".error")).isEmpty();
        app.tap("Rename").tap("Help").tap("Cy").fill("Cyd").tap("Rename");
        assertThat(app.stored("currentGame")).contains("[\"Ada\", \"Bo\", \"Cyd\"], \"rounds\": [[-95");
    }

    @Test
    void aSheetGoesToAFileAndBackAndABadFileChangesNothing(@TempDir Path folder) throws IOException {
        Page page = chromium.phone();
        page.addInitScript("navigator.storage.persist = async () => (window.persistent = true)");
        Black7Page app = Black7Page.open(page, host)
                .start("Ada", "Bo", "Zoë")
                .score("-95 0 0")
                .tap("Help");
        assertThat(page.evaluate("window.persistent")).isEqualTo(true);
        chromium.screenshot(page, "black7-help");
        Path file = page.waitForDownload(() -> app.tap("Save to a File")).path();
        assertThat(ScoreSheet.restore(Files.readString(file)).players()).contains("Zoë");

        app.tap("Close").score("0 -95 0").tap("Help");
        open(app, Files.writeString(folder.resolve("notes.txt"), "Remember the milk."));
        assertThat(app.find(".notice p")).hasText("notes.txt was not opened. This is not a Black 7 score sheet.");
        assertThat(app.tap("Close").find(".notice")).hasCount(0);
        assertThat(app.stored("currentGame")).contains("[0, -95, 0]");
        assertThat(open(app.tap("Help"), file).tap("Open").totals()).isEqualTo("−95 0 0");
        assertThat(open(Black7Page.open(chromium.phone(), host).tap("Help and Files"), file)
                        .totals())
                .isEqualTo("−95 0 0");
    }

    private static Black7Page open(Black7Page app, Path file) {
        app.page().waitForFileChooser(() -> app.tap("Open a File")).setFiles(file);
        return app;
    }

    private static void assertNotClipped(Locator parts, String dimension) {
        assertThat((List<?>) parts.evaluateAll(
                        "(all, side) => all.filter(part => part['scroll' + side] > part['client' + side] + 1)",
                        dimension))
                .as("parts clipped in " + dimension)
                .isEmpty();
    }
}
