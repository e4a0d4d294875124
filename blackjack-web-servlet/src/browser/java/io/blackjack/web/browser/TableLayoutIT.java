package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that what matters is wholly in view on a small phone and on a low laptop screen. */
class TableLayoutIT extends TableFixture {
    /** Lists the parts that reach beyond the window, beyond an ancestor that clips them, or beyond their own hand. */
    private static final String FIND_CLIPPED = """
            () => [...document.querySelectorAll(
                    '.card, .total, .outcome, .bet, .chips, .remark:first-child, #question, button')]
                .filter(part => part.getClientRects().length > 0)
                .filter(part => {
                  const box = part.getBoundingClientRect();
                  const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
                  for (let outer = part.parentElement; outer; outer = outer.parentElement) {
                    if (getComputedStyle(outer).overflow !== 'visible' || outer.matches('.hand')) {
                      frames.push(outer.getBoundingClientRect());
                    }
                  }
                  return frames.some(frame => box.left < frame.left - 1 || box.right > frame.right + 1
                      || box.top < frame.top - 1 || box.bottom > frame.bottom + 1);
                })
                .map(part => `${part.className} ${part.textContent}`)""";

    @ParameterizedTest
    @CsvSource({
        "1, 360, 640", "2, 360, 640", "3, 360, 640", "4, 360, 640",
        "1, 1366, 650", "2, 1366, 650", "3, 1366, 650", "4, 1366, 650"
    })
    void nothingIsClippedInACoachedRound(int seats, int width, int height) {
        String[] names = Arrays.copyOf("Ada Bartholomew Cy Di".split(" "), seats);
        // The first player has 12 against a 6 and hits twice. Everyone else has a blackjack.
        String cards = "9S" + " A".repeat(seats - 1) + " 6D 3H" + " K".repeat(seats - 1) + " KC 5S 2S QD";
        Page page = width < height ? chromium.phone() : chromium.desktop();
        page.setViewportSize(width, height);
        TablePage table = TablePage.resume(page, host, host.openStacked("spanish-21,21+3=yes", cards, names));
        String size = seats + "-" + width;
        page.getByLabel("Coach").check();
        page.getByLabel("21+3").fill("5");
        assertUnclipped(page, "bets-" + size);

        table.press("DEAL").press("HIT", "HIT");
        assertThat(table.find(".remark").first()).containsText("with 17");
        assertUnclipped(page, "play-" + size);

        table.press("STAND");
        assertUnclipped(page, "result-" + size);
        table.press("CHANGE BET");
        assertUnclipped(page, "next-" + size);
    }

    @Test
    void theRulesAreOneTapAwayInARoundAndARescueIsExplained() {
        String id = host.openStacked("spanish-21,21+3=yes", "6S 9H 5D KC 2S", "Ada");
        TablePage table = TablePage.resume(chromium.phone(), host, id).press("DEAL", "DOUBLE");

        assertThat(table.find("#question")).containsText("gives back 10 of the 20 staked");
        assertUnclipped(table.page(), "rescue");
        assertThat(table.press("Rules").find("#house")).containsText("flush");
        chromium.screenshot(table.page(), "layout-rules");
    }

    @Test
    void eachSlipOnAHandKeepsItsRemarkWithTheNewestFirst() {
        TablePage table =
                TablePage.resume(chromium.phone(), host, host.openStacked("casino", "TS 6H 3D KC 2S 2D", "Ada"));
        table.page().getByLabel("Coach").check();

        table.press("DEAL").press("HIT", "HIT");

        assertThat(table.find(".remark")).containsText(new String[] {"with 15", "with 13"});
    }

    private void assertUnclipped(Page page, String name) {
        chromium.screenshot(page, "layout-" + name);
        assertThat((List<?>) page.evaluate(FIND_CLIPPED)).as(name).isEmpty();
    }
}
