package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Taps wherever a button just was, from 0.2 to 0.9 seconds after each change of panel. Nothing may be sent. */
class TableTapsIT extends TableFixture {
    private final List<String> moves = new ArrayList<>();
    private String id;
    private TablePage amy;

    @Test
    void afterOnesOwnPresses() {
        sitDown("vegas", "8S AH 8D 6C  3S 9D TC 2H  6S 9H 5D 8C", "Amy");

        afterPressing("DEAL", "#decline");
        afterPressing("DECLINE", "#split");
        afterPressing("SPLIT", "[aria-current=true] .number");
        afterPressing("DOUBLE", ".hand + .hand[aria-current=true]");
        afterPressing("STAND", "#again");
        afterPressing("NEW GAME", "#double");
        afterPressing("SURRENDER", "#again");
        afterPressing("CHANGE BET", "#deal");
    }

    @Test
    void afterAFriendsMoves() {
        sitDown("casino", "TS TH 9D 8S 8H 8C  TS TH 9D 8S 8H 8C", "Amy", "Cy");
        friend("'bet', 'amount': 200");

        after(() -> friend("'deal'"), "#double");
        after(() -> friend("'timeout'"), "#waiting");
        friend("'stand'");
        await("#again");
        friend("'rebet'");
        after(() -> friend("'deal'"), "#continue");
        afterPressing("CONTINUE", "#hit");
    }

    @ParameterizedTest
    @CsvSource({"Cy, Amy, #double", "Amy, Cy, #again"})
    void afterTimingAFriendOut(String first, String second, String shown) {
        sitDown("casino", "TS TH 9D 8S 8H 8C", first, second);
        friend("'bet', 'amount': 200");
        friend("'deal'");
        if (first.equals("Amy")) {
            friend("'stand'");
        }
        await("#waiting");
        amy.page().clock().runFor(30_000);

        afterPressing("Time out Cy", shown);
    }

    @Test
    void afterADialogHasClosed() {
        sitDown("casino", "TS 9H 8S 8C", "Amy");
        amy.press("DEAL", "Rules");
        amy.page().clock().runFor(1000);

        after(() -> amy.button("Close").click(), "#page:not(:has(.sheet[open]))");
    }

    private void sitDown(String rules, String cards, String... players) {
        id = host.openStacked(rules, cards, players);
        Page page = chromium.phone();
        TablePage.stopClock(page);
        amy = TablePage.resumeAs(page, host, id, "Amy");
        page.onRequest(request -> {
            if (request.method().equals("POST")) {
                moves.add(request.postData());
            }
        });
    }

    private void friend(String move) {
        host.client().move(id, "'move': " + move).expect(200);
    }

    private void afterPressing(String button, String shown) {
        amy.page().clock().runFor(1000);
        check(() -> amy.press(button), () -> amy.find(shown).waitFor());
    }

    private void after(Runnable change, String shown) {
        check(change, () -> await(shown));
    }

    private void check(Runnable change, Runnable awaitPanel) {
        List<BoundingBox> places = amy.find("#controls button").all().stream()
                .map(Locator::boundingBox)
                .toList();
        assertThat(places).isNotEmpty();
        change.run();
        awaitPanel.run();
        moves.clear();
        int waited = 0;
        for (int millis : List.of(200, 450, 700, 900)) {
            amy.page().clock().runFor(millis - waited);
            waited = millis;
            // CHANGE BET sends nothing, but would take away the panel that is being tried.
            amy.page().evaluate("document.getElementById('change-bet')?.setAttribute('disabled', '')");
            places.forEach(
                    place -> amy.page().touchscreen().tap(place.x + place.width / 2, place.y + place.height / 2));
            amy.page().evaluate("document.getElementById('change-bet')?.removeAttribute('disabled')");
        }
        assertThat(amy.awaitIdle().find("#notice")).isEmpty();
        assertThat(moves).isEmpty();
    }

    /** Moves the time on in small steps until a poll has brought something onto the screen. */
    private void await(String shown) {
        amy.page().waitForCondition(() -> {
            boolean isThere = amy.find(shown).isVisible();
            if (!isThere) {
                amy.page().clock().runFor(50);
            }
            return isThere;
        });
    }
}
