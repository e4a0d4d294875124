package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class Black7StorageIT extends Black7Fixture {
    private static final String DAMAGED = "{\"players\": [\"Ada\", \"Bo\", \"Cy\"], \"rounds\": [[-95, 0";
    private static final String FILL_STORAGE = """
            for (let size = 1 << 23; size >= 1; size /= 2) {
              try { localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size); } catch {}
            }""";

    @Test
    void unreadableDataIsReportedAndKeptAside() throws IOException {
        Black7Page app = Black7Page.open(chromium.phone(), host);
        app.reloadWith(DAMAGED);
        assertThat(app.find(".notice")).containsText("The score sheet is damaged.");
        chromium.screenshot(app.page(), "black7-unreadable");
        assertThat(Files.readString(app.page()
                        .waitForDownload(() -> app.find(".notice a").tap())
                        .path()))
                .isEqualTo(DAMAGED);

        app.start("Di", "Ed", "Flo");
        assertThat(app.find(".notice")).hasCount(0);
        app.reloadWith("null");
        app.start("Di", "Ed", "Flo");

        assertThat(app.stored("currentGame.unreadable.1")).isEqualTo(DAMAGED);
        assertThat(app.stored("currentGame.unreadable.2")).isEqualTo("null");
        assertThat(app.stored("currentGame")).contains("Flo");
    }

    @Test
    void unreadableDataStaysWhereItIsIfThereIsNoRoomBesideIt() {
        Black7Page app = Black7Page.open(chromium.phone(), host);
        app.reloadWith(DAMAGED);
        app.page().evaluate(FILL_STORAGE);

        app.start("D", "E", "F");

        assertThat(app.find("#not-saved")).isVisible();
        assertThat(app.stored("currentGame")).isEqualTo(DAMAGED);
    }

    @Test
    void fullStorageWarnsUntilThereIsRoomAgain() {
        Black7Page app = threePlayers();
        app.page().evaluate(FILL_STORAGE);
        app.score("-95 0 0");
        assertThat(app.find("#not-saved")).containsText("Scores are not being saved");
        chromium.screenshot(app.page(), "black7-not-saved");

        app.page().evaluate("localStorage.removeItem('filler')");
        app.score("0 -95 0");
        assertThat(app.find("#not-saved")).hasCount(0);
        assertThat(app.stored("currentGame")).contains("[[-95, 0, 0], [0, -95, 0]]");
    }

    @Test
    void blockedStorageWarnsAndTheGameGoesOn() {
        Page page = chromium.phone();
        page.addInitScript("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})");
        Black7Page app = Black7Page.open(page, host).start("Ada", "Bo", "Cy").score("-95 0 0");

        assertThat(app.find("#not-saved")).isVisible();
        assertThat(app.totals()).isEqualTo("−95 0 0");
    }

    @Test
    void twoTabsKeepEachOthersRounds() {
        Black7Page first = threePlayers();
        Black7Page second = Black7Page.open(first.page().context().newPage(), host);
        second.tap("Score Round").fill("0", "-95", "0");

        first.score("-95 0 0");
        assertThat(second.find("h1")).hasText("Round 2");
        assertThat(second.typed()).containsExactly("0", "-95", "0");
        chromium.screenshot(second.page(), "black7-other-tab");
        second.tap("Submit");

        assertThat(first.find("tbody tr")).hasCount(2);
        assertThat(first.totals()).isEqualTo("−95 −95 0");
    }

    @Test
    void aTabThatGotNoStorageEventStillOverwritesNothing() {
        Black7Page app = threePlayers();
        app.tap("Score Round").fill("0", "-95", "0");
        // A page gets no event for its own write.
        app.page().evaluate("localStorage.currentGame = localStorage.currentGame.replace('[]', '[[-95, 0, 0]]')");

        app.tap("Submit");
        assertThat(app.find("#page-notice")).isVisible();
        assertThat(app.tap("Submit").totals()).isEqualTo("−95 −95 0");
    }

    @Test
    void aQuestionIsWithdrawnWhenAnotherTabChangesWhatItWasAbout() {
        Black7Page first = threePlayers().score("-95 0 0");
        Black7Page second =
                Black7Page.open(first.page().context().newPage(), host).tap("Take Back Round 1");

        first.score("0 -95 0");

        assertThat(second.find("dialog")).hasCount(0);
        assertThat(second.totals()).isEqualTo("−95 −95 0");
    }
}
