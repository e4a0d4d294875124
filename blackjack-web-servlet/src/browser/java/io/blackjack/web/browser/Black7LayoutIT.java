package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks what Black 7 really shows on narrow screens, with large text and with long names. */
class Black7LayoutIT extends Black7Fixture {
    private static final String[] ORDINARY_NAMES = {"Christopher", "Maximiliane Schneider", "Bartholomew", "Jo"};

    /** Lists the parts that reach beyond the side of the card or dialog, or whose text reaches beyond them. */
    private static final String FIND_CLIPPED = """
            () => [...document.querySelectorAll('h1, h2, p, button, input, label, td span, td small, thead bdi')]
              .filter(part => part.checkVisibility())
              .filter(part => {
                const box = part.getBoundingClientRect();
                const frame = part.closest('.card, dialog').getBoundingClientRect();
                const spills = part.tagName !== 'INPUT' && part.scrollWidth > part.clientWidth + 1;
                return spills || box.left < frame.left || box.right > frame.right;
              })
              .map(part => part.outerHTML)""";

    /** Lists the headings and figures of the sheet that are drawn over another. */
    private static final String FIND_OVERLAPPING = """
            () => ['thead bdi', 'tbody span', 'tbody small', 'tfoot span'].flatMap(selector => {
              const parts = [...document.querySelectorAll(selector)].map(part => {
                const text = document.createRange();
                text.selectNodeContents(part);
                return {name: part.textContent, box: text.getBoundingClientRect()};
              });
              const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                  && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
              return parts.filter(a => parts.some(b => a !== b && overlap(a.box, b.box))).map(part => part.name);
            })""";

    /** Lists the words that are drawn on more than one line. */
    private static final String FIND_BROKEN_WORDS = """
            names => names.flatMap(name => [...name.textContent.matchAll(/\\p{L}+/gu)].filter(word => {
              const letters = document.createRange();
              letters.setStart(name.firstChild, word.index);
              letters.setEnd(name.firstChild, word.index + word[0].length);
              return letters.getClientRects().length > 1;
            }).map(word => word[0]))""";

    /** Says whether the headings, the latest round and the totals are all in view, with none under another. */
    private static final String SHOWS_LATEST_ROUND = """
            () => {
              const [room, head, latest, totals] = ['.content', 'thead', 'tbody tr:last-child', 'tfoot']
                .map(selector => document.querySelector(selector).getBoundingClientRect());
              const edges = [room.top, head.top, head.bottom, latest.top, latest.bottom, totals.top, totals.bottom];
              return [...edges.slice(1), room.bottom].every((edge, i) => edge >= edges[i] - 1);
            }""";

    @ParameterizedTest
    @CsvSource({"320, 568, 100", "360, 640, 130", "320, 568, 200", "740, 340, 130"})
    void everyScreenFits(int width, int height, int textPercent) {
        String size = "-" + width + "-" + textPercent;
        Black7Page app = Black7Page.open(chromium.phone(width, height, textPercent), host);
        assertFits(app, "title" + size);
        app.tap("New Game").enterNames(ORDINARY_NAMES);
        assertFits(app, "setup" + size);
        app.tap("Start").score("-100 -30 10 10");
        assertFits(app, "sheet" + size);
        assertFits(app.tap("New Game"), "question" + size);
        assertFits(app.tap("Cancel").tap("Help"), "help" + size);
        assertFits(app.tap("Jo").fill("").tap("Rename"), "rename" + size);
        assertFits(app.tap("Cancel").tap("Score Round").fill("-102", "", "0", "-105"), "entry" + size);
        assertFits(app.tap("Use 97").tap("Submit"), "winner" + size);
    }

    @ParameterizedTest
    @CsvSource({"360, 640, 100", "320, 568, 100", "320, 568, 200", "740, 340, 100"})
    void headingsDifferWhereverTheNamesDo(int width, int height, int textPercent) {
        List<String> relatives = new ArrayList<>();
        for (String first : List.of("Alexander", "Alexandra")) {
            for (String last : List.of("Montgomery-Smith", "Montgomery-Smyth")) {
                Stream.of("Junior", "Senior").forEach(age -> relatives.add(first + " " + last + " " + age));
            }
        }
        List<String> wide = IntStream.range(0, 8)
                .mapToObj(player -> "W".repeat(30) + player + "W".repeat(30))
                .toList();
        List<String> spacedOnly = List.of("Al Bo", "Al  Bo", "Al\u200B Bo", "Cy", "Di", "Ed", "Flo", "Gus");
        Black7Page app = Black7Page.open(chromium.phone(width, height, textPercent), host);

        List<List<String>> games = List.of(relatives, wide, spacedOnly);
        for (List<String> names : games) {
            openSheet(app, names, List.of(-150, 150, -100, -100, 100, 100, -50, -50));
            assertFits(app, "headings-" + games.indexOf(names) + "-" + width + "-" + textPercent);
            assertThat(app.find("thead bdi").allInnerTexts().stream().map(text -> text.replace("\u200B", "")))
                    .hasSize(8)
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void aLongNameKeepsTheWordsThatTellItApart() {
        Black7Page app = Black7Page.open(chromium.phone(), host)
                .start(
                        "Alexander Montgomery-Smith Junior",
                        "Alexander Montgomery-Smith Senior",
                        "Alexandra Montgomery-Smith Junior",
                        "Alexandra Montgomery-Smith");

        assertThat(app.find("thead bdi").allInnerTexts())
                .containsExactly("Alexander… Junior", "Alexander… Senior", "Alexandra… Junior", "Alexandra… Smith");
    }

    @ParameterizedTest
    @CsvSource({"360, 640, 100", "320, 568, 100", "360, 640, 130"})
    void ordinaryNamesAreShownInWholeWords(int width, int height, int textPercent) {
        Black7Page app = Black7Page.open(chromium.phone(740, 340, textPercent), host);
        app.start(ORDINARY_NAMES).page().setViewportSize(width, height);
        assertThat(app.find("thead bdi")).hasText(ORDINARY_NAMES);
        assertWholeWords(app.find("thead bdi"));

        app.tap("Score Round").fill("-5", "", "0", "0");
        assertThat(app.button("Use −105")).isVisible();
        assertWholeWords(app.find("label bdi"));
    }

    private static void openSheet(Black7Page app, List<String> names, List<Integer> round) {
        String players = "[\"" + String.join("\", \"", names) + "\"]";
        app.reloadWith("{\"players\": " + players + ", \"rounds\": " + List.of(round) + "}");
    }

    private static void assertWholeWords(Locator names) {
        assertThat((List<?>) names.evaluateAll(FIND_BROKEN_WORDS))
                .as("broken words")
                .isEmpty();
    }

    private void assertFits(Black7Page app, String screen) {
        Page page = app.page();
        chromium.screenshot(page, "black7-" + screen);
        for (Locator button :
                app.find("header button, footer button, dialog button").all()) {
            assertThat(button).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        if (app.find("table").isVisible()) {
            assertThat(page.evaluate(SHOWS_LATEST_ROUND))
                    .as("latest round in view on " + screen)
                    .isEqualTo(true);
        }
        assertThat((List<?>) page.evaluate(FIND_CLIPPED))
                .as("clipped on " + screen)
                .isEmpty();
        assertThat((List<?>) page.evaluate(FIND_OVERLAPPING))
                .as("overlapping on " + screen)
                .isEmpty();
    }
}
