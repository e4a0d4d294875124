package io.blackjack.web.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;

/** Works Black 7 in one tab, as a player would. */
record Black7Page(Page page) {
    static Black7Page open(Page page, StaticHost host) {
        page.navigate(host.address());
        return new Black7Page(page);
    }

    Black7Page start(String... names) {
        tap("New Game");
        enterNames(names);
        return tap("Start");
    }

    void enterNames(String... names) {
        while (fields().count() < names.length) {
            tap("Add a player");
        }
        fill(names);
    }

    Black7Page score(String round) {
        return tap("Score Round").fill(round.split(" ")).tap("Submit");
    }

    Black7Page fill(String... texts) {
        for (int i = 0; i < texts.length; i++) {
            fields().nth(i).fill(texts[i]);
        }
        return this;
    }

    /** Taps a button. It presses a key first, or the app would take two quick taps in one place for a double tap. */
    Black7Page tap(String name) {
        page.keyboard().press("Shift");
        button(name).last().tap();
        return this;
    }

    Black7Page doubleTap(String name) {
        button(name).last().scrollIntoViewIfNeeded();
        BoundingBox box = button(name).last().boundingBox();
        page.keyboard().press("Shift");
        for (int taps = 0; taps < 2; taps++) {
            page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
        }
        return this;
    }

    /** Presses the browser's Back button, and waits for the sheet or the title. */
    Black7Page back() {
        page.waitForCondition(() -> "away".equals(page.evaluate("history.state")));
        page.goBack();
        find("[data-page=scoresheet], [data-page=title]").waitFor();
        return this;
    }

    /** Replaces the stored game, and starts the app again. */
    void reloadWith(String stored) {
        page.evaluate("text => localStorage.setItem('currentGame', text)", stored);
        page.reload();
    }

    Locator button(String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    Locator fields() {
        return find("input");
    }

    List<String> typed() {
        return fields().all().stream().map(Locator::inputValue).toList();
    }

    String totals() {
        find("tfoot").waitFor();
        return String.join(" ", find("tfoot td").allTextContents());
    }

    String stored(String key) {
        return (String) page.evaluate("key => localStorage.getItem(key)", key);
    }
}
