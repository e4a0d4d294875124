package io.blackjack.web.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import com.google.gson.Gson;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ScreenshotAnimations;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * Gives a test pages in a real Chromium, and fails it if one of them logs an error. Declare it as
 * {@code @RegisterExtension final Chromium chromium = new Chromium()}.
 *
 * <p>The browser is the one that the environment variable {@code CHROMIUM} names, or else the first on the PATH.
 */
final class Chromium implements BeforeEachCallback, AfterEachCallback {
    private static final int PHONE_WIDTH = 360;
    private static final int PHONE_HEIGHT = 640;
    private static final List<String> NO_BACKGROUND_NETWORKING = List.of(
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--no-first-run");

    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedErrors = new ArrayList<>();
    private Running running;

    /** One browser serves every test, and JUnit closes it after the last. */
    private record Running(Path executable, Playwright playwright, Browser browser) implements AutoCloseable {
        static Running launch(Path executable) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                    .setExecutablePath(executable)
                    .setArgs(NO_BACKGROUND_NETWORKING);
            return new Running(executable, playwright, playwright.chromium().launch(options));
        }

        @Override
        public void close() {
            playwright.close();
        }
    }

    @Override
    public void beforeEach(ExtensionContext test) {
        Path executable = find().orElseGet(() -> leaveOut(test));
        running = test.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Running.class, key -> Running.launch(executable), Running.class);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        contexts.forEach(BrowserContext::close);
        errors.removeIf(error -> expectedErrors.stream().anyMatch(error::contains));
        assertThat(errors).as("errors in the browser's console").isEmpty();
    }

    /** A small touch screen with storage of its own. For a second tab, use {@code page.context().newPage()}. */
    Page phone() {
        return open(running.browser()
                .newContext(new Browser.NewContextOptions()
                        .setViewportSize(PHONE_WIDTH, PHONE_HEIGHT)
                        .setDeviceScaleFactor(2)
                        .setIsMobile(true)
                        .setHasTouch(true)));
    }

    /** A phone of another size, whose owner has set the browser's text to a percentage of the usual 16 pixels. */
    Page phone(int width, int height, int textPercent) {
        Page page = phone();
        page.setViewportSize(width, height);
        int pixels = Math.round(16 * textPercent / 100f);
        send(page.context().newCDPSession(page), "Page.setFontSizes", Map.of("fontSizes", Map.of("standard", pixels)));
        assertThat(page.evaluate("getComputedStyle(document.documentElement).fontSize"))
                .isEqualTo(pixels + "px");
        return page;
    }

    /** Sends a command of the DevTools protocol, for what Playwright has no method. */
    static void send(CDPSession devTools, String command, Map<String, ?> parameters) {
        devTools.send(command, new Gson().toJsonTree(parameters).getAsJsonObject());
    }

    /** A phone that is not in private mode, where Chromium would install nothing. */
    Page phoneWithProfile(Path emptyFolder) {
        return open(running.playwright()
                .chromium()
                .launchPersistentContext(
                        emptyFolder,
                        new BrowserType.LaunchPersistentContextOptions()
                                .setExecutablePath(running.executable())
                                .setArgs(NO_BACKGROUND_NETWORKING)
                                .setViewportSize(PHONE_WIDTH, PHONE_HEIGHT)
                                .setIsMobile(true)
                                .setHasTouch(true)));
    }

    Page desktop() {
        return open(running.browser().newContext(new Browser.NewContextOptions().setViewportSize(1280, 800)));
    }

    /** Lets this test log errors that hold the text, as Chromium does for each failed request. */
    void expectError(String text) {
        expectedErrors.add(text);
    }

    /** Saves {@code target/screenshots/NAME.png}, and fails if the page is wider than its window. */
    void screenshot(Page page, String name) {
        page.screenshot(new Page.ScreenshotOptions()
                .setPath(Path.of("target", "screenshots", name + ".png"))
                .setAnimations(ScreenshotAnimations.DISABLED)
                .setFullPage(true));
        assertThat((int) page.evaluate("document.documentElement.scrollWidth"))
                .as("width of " + name)
                .isLessThanOrEqualTo(page.viewportSize().width);
    }

    private Page open(BrowserContext context) {
        contexts.add(context);
        context.onWebError(error -> errors.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        return context.newPage();
    }

    private static Optional<Path> find() {
        String setting = System.getenv("CHROMIUM");
        Stream<Path> candidates = setting != null
                ? Stream.of(Path.of(setting))
                : Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                        .flatMap(folder -> Stream.of("chromium", "chromium-browser", "google-chrome")
                                .map(name -> Path.of(folder, name)));
        return candidates.filter(Files::isExecutable).findFirst();
    }

    private static Path leaveOut(ExtensionContext test) {
        String reason = "Chromium was not found. Put it on the PATH, or set CHROMIUM to its executable.";
        if ("true".equals(System.getenv("CI"))) {
            return fail(reason);
        }
        System.err.printf(
                "Left out %s.%s: %s%n",
                test.getRequiredTestClass().getSimpleName(),
                test.getRequiredTestMethod().getName(),
                reason);
        return abort(reason);
    }
}
