package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConcentrationIT {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    @AutoClose
    final StaticHost host = new StaticHost(StaticHost.CONCENTRATION);

    private Page page;

    @Test
    void aWholeGameOnAPhone() {
        open(chromium.phone());
        chromium.screenshot(page, "concentration-start");

        int moves = win(position -> card(position).tap());

        long score = Math.round(800.0 / moves);
        assertThat(page.locator("#message")).hasText("You won in " + moves + " moves, scoring " + score + "!");
        assertThat(page.locator("dd")).hasText(new String[] {"" + score, "" + moves, "8 of 8", "" + score});
        chromium.screenshot(page, "concentration-won");
        System.out.println("Concentration loads " + host.bytesServed() + " bytes");
        assertThat(host.bytesServed()).isLessThan(150_000);

        page.getByText("New game").tap();
        assertThat(page.locator(".down")).hasCount(16);
        page.reload();
        assertThat(page.locator("dd")).hasText(new String[] {"0", "0", "0 of 8", "" + score});
        page.locator("#size").selectOption("6");
        assertThat(page.locator("#best")).hasText("–");
    }

    @Test
    void theLargestGameHasAPictureForEachNumber() {
        open(chromium.phone());
        page.locator("#size").selectOption("32");

        win(position -> card(position).dispatchEvent("click"));

        assertThat(page.locator(".matched")).hasCount(64);
        List<?> pictures = (List<?>) page.locator("#board svg").evaluateAll("all => all.map(svg => svg.innerHTML)");
        assertThat(pictures.stream().distinct()).hasSize(32);
        chromium.screenshot(page, "concentration-32-pairs");
        page.setViewportSize(640, 360);
        chromium.screenshot(page, "concentration-sideways");
    }

    @Test
    void aMissShowsBrieflyAndLeavesNothingInTheMarkup() {
        openKnownGame();
        String faceDown = page.locator("#board").innerHTML();
        assertThat(faceDown.replaceAll("Card \\d+", "").split("</button>"))
                .containsOnly("<button class=\"down\" aria-label=\": face down\" aria-disabled=\"false\">");

        card(0).tap();
        card(1).tap();
        page.clock().runFor(800);
        assertThat(page.locator(".missed")).hasCount(2);
        chromium.screenshot(page, "concentration-miss");
        page.clock().runFor(800);

        assertThat(page.locator("#board").innerHTML()).isEqualTo(faceDown);
    }

    @Test
    void fastClicksNeitherJamNorCountTwice() {
        openKnownGame();
        card(0).dblclick();
        card(1).dblclick();
        assertThat(page.locator(".missed")).hasCount(2);
        card(2).dblclick();
        page.clock().runFor(5000);

        assertThat(page.locator("#moves")).hasText("1");
        assertThat(page.locator(".up")).hasCount(1);
        assertThat(card(2)).hasClass("up");
    }

    @Test
    void overlappingThumbsTurnBothCards() {
        openKnownGame();
        tapTogether(thumbOn(0, 0.5), thumbOn(1, 0.5));
        assertThat(page.locator(".missed")).hasCount(2);
        assertThat(page.locator("#moves")).hasText("1");

        page.clock().runFor(2000);
        card(0).tap();
        tapTogether(thumbOn(1, 0.2), thumbOn(1, 0.8));
        assertThat(page.locator(".missed")).hasCount(2);
        assertThat(page.locator("#moves")).hasText("2");
    }

    @Test
    void twoThumbsTurnTheSecondCardOfAMissAndAnother() {
        openKnownGame();
        card(0).tap();
        card(1).tap();

        tapTogether(thumbOn(1, 0.5), thumbOn(2, 0.5));

        assertThat(page.locator("#moves")).hasText("2");
        assertThat(page.locator(".up")).hasCount(2);
        assertThat(card(0)).hasClass("down");
    }

    @Test
    void aCardOfAMissStartsTheNextMove() {
        openKnownGame();
        IntStream.of(0, 1, 0).forEach(position -> card(position).tap());
        page.clock().runFor(5000);
        page.reload();
        assertThat(page.locator(".up")).hasCount(1);
        assertThat(card(0)).hasClass("up");
        assertThat(page.locator("#moves")).hasText("1");
    }

    @Test
    void aGameInProgressIsGivenUpOnlyAfterAQuestion() {
        openKnownGame();
        card(0).tap();
        // Unless it is told otherwise, the test's browser answers no.
        page.getByText("New game").tap();
        page.locator("#size").selectOption("6");
        assertThat(page.locator("#size")).hasValue("8");
        assertThat(page.locator(".up")).hasCount(1);
        page.onceDialog(question -> question.accept());
        page.locator("#size").selectOption("6");
        assertThat(page.locator(".down")).hasCount(12);
    }

    @Test
    void aReloadKeepsTheGame() {
        openKnownGame();
        card(0).tap();
        card(1).tap();
        page.clock().runFor(2000);
        card(0).tap();
        String board = page.locator("#board").innerHTML();

        page.reload();

        assertThat(page.locator("#moves")).hasText("1");
        assertThat(page.locator("#board").innerHTML()).isEqualTo(board);
    }

    @Test
    void itPlaysWithoutStorage() {
        Page phone = chromium.phone();
        phone.addInitScript("Object.defineProperty(window, 'sessionStorage', {get() { throw new Error('blocked'); }})");
        open(phone);
        card(0).tap();

        assertThat(page.locator(".up")).hasCount(1);
        assertThat(page.locator("#not-saved")).isVisible();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 130, 200})
    void itFitsANarrowPhoneAtAnyTextSize(int textPercent) {
        open(chromium.phone(320, 568, textPercent));
        assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(320);
        assertThat((int) card(0).evaluate("card => card.offsetWidth")).isGreaterThanOrEqualTo(44);
    }

    @Test
    void itPlaysByKeyboard() {
        open(chromium.desktop());
        for (String key : List.of("Tab", "Tab", "ArrowUp", "Enter", "ArrowDown", "ArrowRight", "Space")) {
            page.keyboard().press(key);
        }

        assertThat(card(5)).isFocused();
        assertThat(page.locator("#moves")).hasText("1");
        chromium.screenshot(page, "concentration-desktop");
    }

    /** Plays with a perfect memory of what the page has shown, and returns the moves it took. */
    private int win(IntConsumer click) {
        Map<String, Integer> seen = new HashMap<>();
        Map<Integer, Integer> twins = new HashMap<>();
        int cards = page.locator("#board button").count();
        for (int position = 0; position < cards; position++) {
            click.accept(position);
            Integer twin = seen.put(card(position).locator("span").textContent(), position);
            boolean foundByLuck = twin != null && position % 2 == 1 && twin == position - 1;
            if (twin != null && !foundByLuck) {
                twins.put(twin, position);
            }
        }
        page.clock().runFor(2000);
        twins.forEach((first, second) -> {
            click.accept(first);
            click.accept(second);
        });
        return cards / 2 + twins.size();
    }

    /** Returns a touch on a card, at a fraction of the card's width. */
    private Map<String, Double> thumbOn(int position, double across) {
        BoundingBox box = card(position).boundingBox();
        return Map.of("x", box.x + box.width * across, "y", box.y + box.height / 2);
    }

    /** Puts the second thumb down before the first is lifted. */
    private void tapTogether(Map<String, Double> first, Map<String, Double> second) {
        CDPSession devTools = page.context().newCDPSession(page);
        touch(devTools, "touchStart", List.of(first));
        touch(devTools, "touchStart", List.of(first, second));
        touch(devTools, "touchEnd", List.of());
    }

    private static void touch(CDPSession devTools, String type, List<Map<String, Double>> thumbs) {
        Chromium.send(devTools, "Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", thumbs));
    }

    /** Opens a game whose first two cards differ. */
    private void openKnownGame() {
        Page phone = chromium.phone();
        phone.addInitScript("crypto.getRandomValues = (seed) => seed.fill(42)");
        open(phone);
    }

    /** Time stands still until a test moves it on. */
    private void open(Page blank) {
        page = blank;
        page.clock().install();
        page.navigate(host.address());
        assertThat(page.locator(".down")).hasCount(16);
        page.clock().pauseAt(System.currentTimeMillis() + 3_600_000);
    }

    private Locator card(int position) {
        return page.locator("#board button").nth(position);
    }
}
