package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ReducedMotion;
import io.blackjack.web.testing.Host;
import java.util.ArrayList;
import java.util.List;

/** The blackjack page, as a player sees it. */
record Felt(Page page) {
    private static final String MEMORY = "blackjack /casino/";

    static Felt visit(Page page, Host host) {
        return visit(page, host.client().address());
    }

    static Felt visit(Page page, String address) {
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.REDUCE));
        page.navigate(address);
        return new Felt(page).atRest();
    }

    /** Comes back to a table, as one who had played there before. */
    static Felt resume(Page page, Host host, String id) {
        page.addInitScript("localStorage['%s'] ??= JSON.stringify({id: '%s'})".formatted(MEMORY, id));
        return visit(page, host);
    }

    String id() {
        return (String) page.evaluate("key => JSON.parse(localStorage.getItem(key)).id", MEMORY);
    }

    Locator button(String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }

    Felt press(String... names) {
        for (String name : names) {
            button(name).click();
            atRest();
        }
        return this;
    }

    Felt type(String... keys) {
        for (String key : keys) {
            page.keyboard().press(key);
            atRest();
        }
        return this;
    }

    Felt atRest() {
        assertThat(at("#felt")).hasAttribute("aria-busy", "false");
        return this;
    }

    Locator at(String selector) {
        return page.locator(selector);
    }

    /** Answers the next question, and gives its words once it has been asked. */
    List<String> answer(boolean yes) {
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

    /** From now on the page learns of others' moves only when it moves. */
    Felt stopPolling() {
        page.route("**/api/tables/*", route -> {
            if (route.request().headers().containsKey("if-none-match")) {
                route.fulfill(new Route.FulfillOptions().setStatus(304));
            } else {
                route.resume();
            }
        });
        return this;
    }

    Locator playersCards() {
        return at("#seats .card");
    }

    void assertOffers(String... buttons) {
        assertThat(at("#dock button:visible")).hasText(buttons);
    }

    /** Every card and the result are in the window at once, and the result covers none of them. */
    void assertResult(String verdict, String... reasons) {
        assertThat(page.getByRole(AriaRole.DIALOG, new Page.GetByRoleOptions().setName(verdict)))
                .isVisible();
        assertThat(at("#reasons li")).hasText(reasons);
        assertThat(at("#spoken")).containsText(verdict);
        BoundingBox dialog = at("#result").boundingBox();
        assertThat(dialog.y + dialog.height).isLessThanOrEqualTo(page.viewportSize().height);
        for (Locator card : at(".card").all()) {
            BoundingBox box = card.boundingBox();
            assertThat(box.y).isBetween(0.0, dialog.y - box.height);
            assertThat(box.x).isBetween(0.0, page.viewportSize().width - box.width);
        }
    }
}
