package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import io.blackjack.web.testing.ServletHost;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Works the blackjack page in one tab, as a player would. Each action waits until the page has finished with it. */
record TablePage(Page page) {
    static final LocatorAssertions.IsInViewportOptions FULLY_VISIBLE =
            new LocatorAssertions.IsInViewportOptions().setRatio(0.99);

    private static final String STORAGE_KEY = "blackjack /casino/";

    static TablePage visit(Page page, ServletHost host) {
        return visit(page, host.client().address());
    }

    static TablePage visit(Page page, String address) {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        page.navigate(address);
        return new TablePage(page).awaitIdle();
    }

    /** Opens the page with a table's id in the browser's storage, as if the player had played there before. */
    static TablePage resume(Page page, ServletHost host, String id) {
        page.addInitScript("localStorage['%s'] ??= JSON.stringify({id: '%s'})".formatted(STORAGE_KEY, id));
        return visit(page, host);
    }

    /** Opens the link that the host would send for one seat. */
    static TablePage asGuest(Page page, ServletHost host, String id, String player) {
        String key = host.client().get("api/tables/" + id + "/keys").at(player);
        TablePage table = visit(page, host.client().address() + "#table=" + key);
        assertThat(table.find(".own")).hasText(player);
        return table;
    }

    /** Resumes a table at which this browser is the host, and plays only one of the seats. */
    static TablePage resumeAs(Page page, ServletHost host, String id, String player) {
        page.addInitScript(
                "if (location.host) localStorage['%s'] ??= JSON.stringify({id: '%s', seats: {'%2$s': ['%s']}})"
                        .formatted(STORAGE_KEY, id, player));
        return visit(page, host);
    }

    String id() {
        return (String) page.evaluate("key => JSON.parse(localStorage.getItem(key)).id", STORAGE_KEY);
    }

    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    TablePage press(String... names) {
        for (String name : names) {
            button(name).click();
            awaitIdle();
        }
        return this;
    }

    TablePage type(String... keys) {
        for (String key : keys) {
            assertThat(find("#controls [aria-disabled=true]")).hasCount(0);
            page.keyboard().press(key);
            awaitIdle();
        }
        return this;
    }

    TablePage awaitIdle() {
        assertThat(find("#felt")).hasAttribute("aria-busy", "false");
        return this;
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    /** Answers the page's next confirm() dialog, and returns a list that will hold its message. */
    List<String> answerNextConfirm(boolean yes) {
        List<String> asked = new ArrayList<>();
        page.onceDialog(question -> {
            asked.add(question.message());
            if (yes) {
                question.accept();
            } else {
                question.dismiss();
            }
        });
        return asked;
    }

    /** Answers every poll with 304, so that the page learns of others' moves only when it makes one. */
    TablePage stopPolling() {
        page.route(Pattern.compile("since="), route -> {
            if (route.request().headers().containsKey("if-none-match")) {
                route.fulfill(new Route.FulfillOptions().setStatus(304));
            } else {
                route.resume();
            }
        });
        return this;
    }

    /** From the next load on, the page's time passes only when the test moves it on, however slow the machine is. */
    static void stopClock(Page page) {
        page.clock().install(new Clock.InstallOptions().setTime(0));
        page.clock().pauseAt(3_600_000);
    }

    Locator playersCards() {
        return find("#seats .card");
    }

    void assertOffers(String... buttons) {
        assertThat(find("#controls button:visible")).hasText(buttons);
    }

    /** Checks the result's words, and that it is in the window with every card and covers none of them. */
    void assertResult(String verdict, String... reasons) {
        assertThat(page.getByRole(AriaRole.DIALOG, new Page.GetByRoleOptions().setName(verdict)))
                .isVisible();
        assertThat(find("#reasons :is(.in-full, summary)")).hasText(reasons);
        for (Locator row : find("#reasons li").all()) {
            assertThat(row).isInViewport(FULLY_VISIBLE);
        }
        assertThat(find("#spoken")).containsText(verdict);
        BoundingBox dialog = find("#result").boundingBox();
        assertThat(dialog.y + dialog.height).isLessThanOrEqualTo(page.viewportSize().height);
        for (Locator card : find(".card").all()) {
            BoundingBox box = card.boundingBox();
            assertThat(box.y).isBetween(0.0, dialog.y - box.height);
            assertThat(box.x).isBetween(0.0, page.viewportSize().width - box.width);
        }
    }
}
