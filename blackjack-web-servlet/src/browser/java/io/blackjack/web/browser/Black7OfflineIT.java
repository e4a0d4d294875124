package io.blackjack.web.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import io.blackjack.web.testing.ServletHost;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class Black7OfflineIT extends Black7Fixture {
    /** Static, so that it outlives the browser that writes to it. */
    @TempDir
    static Path profile;

    @Test
    void afterOneVisitItWorksWithTheServerStopped() {
        Page page = chromium.phone();
        install(page, host);
        System.out.println("Black 7 loads " + host.bytesServed() + " bytes");
        assertThat(host.bytesServed()).isLessThan(150_000);
        host.close();
        page.context().newCDPSession(page).send("Network.clearBrowserCache");

        Black7Page app = Black7Page.open(page.context().newPage(), host);
        app.start("Ada", "Bo", "Cy").score("-95 0 0");
        app.page().navigate(host.address() + "index.html?from=home");

        assertThat(app.score("-105 10 0").find(".winner")).hasText("Bo wins!");
        assertThat(app.find(".notice")).hasCount(0);
    }

    @Test
    void onTheServletItOpensOfflineWithoutItsSlashToo(@TempDir Path folder) {
        Page page = chromium.phone();
        String address;
        try (ServletHost servlet = new ServletHost(ServletHost.sqlite(folder))) {
            address = servlet.client().address() + "black7";
            page.navigate(address + "/");
            page.waitForCondition(
                    () -> page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.filter(each =>"
                                    + " each.active).length)")
                            .equals(2));
        }

        page.navigate(address + "?from=memory");

        assertThat(page.locator("h1")).hasText("Black 7");
        assertThat(page.url()).isEqualTo(address + "/?from=memory");
    }

    @Test
    void anInstallationThatFailsSaysSo(@TempDir Path site) throws IOException {
        copy(builtFiles(), site);
        Files.delete(site.resolve("icon-512.png"));
        chromium.expectError("");
        try (StaticHost lacking = new StaticHost(site)) {
            assertThat(Black7Page.open(chromium.phone(), lacking).find(".notice"))
                    .containsText("will need a network");
        }
    }

    @Test
    void chromiumFindsItInstallable() {
        Page page = chromium.phoneWithProfile(profile);
        CDPSession devTools = page.context().newCDPSession(page);
        assertThat(installabilityErrors(devTools)).as("for a blank page").isNotEqualTo("[]");

        install(page, host);

        assertThat(installabilityErrors(devTools)).isEqualTo("[]");
        assertThat(page.evaluate("navigator.serviceWorker.ready.then(worker => worker.scope)"))
                .isEqualTo(host.address());
    }

    @Test
    void aNewReleaseReplacesTheCachedOne(@TempDir Path site) throws IOException {
        copy(builtFiles(), site);
        try (StaticHost changing = new StaticHost(site)) {
            Black7Page app =
                    install(chromium.phone(), changing).start("Ada", "Bo", "Cy").score("-95 0 0");
            app.page().evaluate("caches.open('another app')");
            edit(site.resolve("scoresheet.js"), "\"Scores\"", "\"New scores\"");
            edit(site.resolve("service-worker.js"), "RELEASE = \"\\p{XDigit}{64}\"", "RELEASE = \"next\"");

            app.page().reload();

            assertThat(app.find("h1")).hasText("New scores", new LocatorAssertions.HasTextOptions().setTimeout(30_000));
            assertThat(app.totals()).isEqualTo("−95 0 0");
            assertThat(app.page().evaluate("caches.keys()"))
                    .isEqualTo(List.of("another app", "black7 " + changing.address() + " next"));
        }
    }

    @Test
    void anInstalledFirstReleaseUpdatesItselfAndKeepsItsGame(@TempDir Path site) throws IOException {
        unpackRelease("0.1.0", site);
        try (StaticHost changing = new StaticHost(site)) {
            Black7Page app =
                    install(chromium.phone(), changing).start("Ada", "Bo", "Cy").score("-95 0 0");
            String stored = app.stored("currentGame");
            assertThat(app.button("Help")).hasCount(0);
            copy(builtFiles(), site);
            app.page().reload();
            assertThat(app.button("Help")).isVisible(new LocatorAssertions.IsVisibleOptions().setTimeout(30_000));
            assertThat(app.stored("currentGame")).isEqualTo(stored);
            assertThat(app.score("0 -95 0").totals()).isEqualTo("−95 −95 0");
        }
    }

    @Test
    void anInstalledSecondReleaseUpdatesItselfAndKeepsItsGame(@TempDir Path site) throws IOException {
        unpackRelease("0.2.0", site);
        try (StaticHost changing = new StaticHost(site)) {
            Black7Page app = install(chromium.phone(), changing).start("Ada", "Zoë \"Z\"", "李");
            String stored = app.score("-60 15 -50").score("-72 -18 -5").stored("currentGame");
            app.page().waitForCondition(() -> app.page().evaluate("history.state") == null);
            copy(builtFiles(), site);

            app.page().reload();

            awaitBuiltRelease(app);
            assertThat(app.stored("currentGame")).isEqualTo(stored);
            assertThat(app.find("thead bdi")).hasText(new String[] {"Ada", "Zoë \"Z\"", "李"});
            assertThat(app.score("0 -95 0").totals()).isEqualTo("−132 −98 −55");
        }
    }

    @Test
    void typingInTheSecondReleaseOutlastsItsUpdate(@TempDir Path site) throws IOException {
        unpackRelease("0.2.0", site);
        try (StaticHost changing = new StaticHost(site)) {
            Black7Page app = install(chromium.phone(), changing).start("Ada", "Bo", "Cy");
            app.score("-95 0 0").tap("Score Round").fill("-60", "5");
            copy(builtFiles(), site);
            // The app does not reload itself while a form is open, so the new release starts at the next reload.
            app.page().evaluate("""
                    async () => {
                      const workers = navigator.serviceWorker;
                      const replaced = new Promise(done => workers.addEventListener("controllerchange", done));
                      await (await workers.ready).update();
                      await replaced;
                    }""");

            app.page().reload();

            awaitBuiltRelease(app);
            assertThat(app.typed()).containsExactly("-60", "5", "");
            app.back().page().reload();
            assertThat(app.tap("Score Round").tap("Use −40").tap("Submit").totals())
                    .isEqualTo("−155 5 −40");
        }
    }

    @Test
    void theGameOfTheThirdReleaseGoesOnInThisBuild(@TempDir Path site) throws IOException {
        unpackRelease("0.3.0", site);
        try (StaticHost changing = new StaticHost(site)) {
            Black7Page app = install(chromium.phone(), changing).start("Ada", "Zoë", "李");
            String stored = app.score("-60 15 -50").stored("currentGame");
            app.page().waitForCondition(() -> app.page().evaluate("history.state") == null);
            copy(builtFiles(), site);
            // This build may be that release file for file, so it is marked as one that follows.
            edit(site.resolve("scoresheet.js"), "\"Scores\"", "\"New scores\"");
            edit(site.resolve("service-worker.js"), "RELEASE = \"\\p{XDigit}{64}\"", "RELEASE = \"next\"");

            app.page().reload();

            assertThat(app.find("h1")).hasText("New scores", new LocatorAssertions.HasTextOptions().setTimeout(30_000));
            assertThat(app.stored("currentGame")).isEqualTo(stored);
            assertThat(app.score("0 -95 0").totals()).isEqualTo("−60 −80 −50");
        }
    }

    @Test
    void theReleaseIsADigestOfEveryCachedFile() throws IOException, NoSuchAlgorithmException {
        Path worker = StaticHost.BLACK7.resolve("service-worker.js");
        MessageDigest release = MessageDigest.getInstance("SHA-256");
        for (Path file : builtFiles()) {
            if (!file.equals(worker)) {
                release.update(MessageDigest.getInstance("SHA-256").digest(Files.readAllBytes(file)));
                release.update(file.getFileName().toString().getBytes(UTF_8));
            }
        }

        assertThat(Files.readString(worker)).contains(HexFormat.of().formatHex(release.digest()));
    }

    /** The archives stand for apps that users have installed. They must never be edited. */
    private static void unpackRelease(String version, Path site) throws IOException {
        Path archive = Path.of("src/test/resources/released/black7-" + version + ".zip");
        try (FileSystem zip = FileSystems.newFileSystem(archive);
                Stream<Path> released = Files.list(zip.getPath("/"))) {
            copy(released.toList(), site);
        }
    }

    /** Waits until the page runs this build, which it shows by having loaded a module that 0.2.0 lacks. */
    private static void awaitBuiltRelease(Black7Page app) {
        app.page().waitForFunction("() => performance.getEntriesByName(new URL('typing.js', location)).length > 0");
        app.find("h1").waitFor();
    }

    private static void copy(List<Path> files, Path site) throws IOException {
        for (Path file : files) {
            Files.write(site.resolve(file.getFileName().toString()), Files.readAllBytes(file));
        }
    }

    private static List<Path> builtFiles() throws IOException {
        try (Stream<Path> files = Files.list(StaticHost.BLACK7)) {
            return files.sorted().toList();
        }
    }

    private static Black7Page install(Page page, StaticHost from) {
        Black7Page app = Black7Page.open(page, from);
        page.waitForCondition(() -> (boolean) page.evaluate("navigator.serviceWorker.controller !== null"));
        return app;
    }

    private static String installabilityErrors(CDPSession devTools) {
        return devTools.send("Page.getInstallabilityErrors")
                .get("installabilityErrors")
                .toString();
    }

    private static void edit(Path file, String pattern, String replacement) throws IOException {
        String text = Files.readString(file);
        assertThat(text).containsPattern(pattern);
        Files.writeString(file, text.replaceFirst(pattern, replacement));
    }
}
