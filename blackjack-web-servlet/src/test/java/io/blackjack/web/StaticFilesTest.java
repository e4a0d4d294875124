package io.blackjack.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.web.testing.Client;
import io.blackjack.web.testing.Reply;
import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaticFilesTest {
    @AutoClose
    static ServletHost host;

    static Client client;

    @BeforeAll
    static void start(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder));
        client = host.client();
    }

    @ParameterizedTest
    @CsvSource({
        "'', text/html",
        "concentration/, text/html",
        "black7/, text/html",
        "table/app.js, text/javascript",
        "table/display.css, text/css",
        "table/icon.svg, image/svg+xml",
        "black7/icon-192.png, image/png",
        "black7/manifest.webmanifest, application/manifest+json"
    })
    void aFileHasItsTypeAndThePolicy(String path, String type) {
        Reply file = client.get(path).expect(200);

        assertThat(file.header("Content-Type")).startsWith(type);
        assertThat(file.header("Content-Security-Policy"))
                .startsWith("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe");
        assertThat(file.header("X-Content-Type-Options")).isEqualTo("nosniff");
    }

    @Test
    void aCachedFileIsRevalidatedByItsContentAndNeverByItsDate() {
        Reply page = client.get("");
        String another = client.get("black7/").header("ETag");

        assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
        client.send("GET", "", Map.of("If-None-Match", "W/" + page.header("ETag")), null)
                .expect(304);
        client.send("GET", "", Map.of("If-None-Match", another), null).expect(200);
        client.send("GET", "", Map.of("If-Modified-Since", "Fri, 01 Jan 2100 00:00:00 GMT"), null)
                .expect(200);
    }

    @Test
    void headGivesTheHeadersAlone() {
        assertThat(client.send("HEAD", "", Map.of(), null).expect(200).header("Content-Length"))
                .isEqualTo(client.get("").header("Content-Length"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nothing", "table", "table/", "table/types.d.ts", "api/", "../casino/Pages.class", "a.js"})
    void nothingElseIsServed(String path) {
        client.get(path).expect(404, "not-found");
    }

    @ParameterizedTest
    @CsvSource({"/*, /casino/", "/, /casino/", "/games/21/*, /casino/games/21/"})
    void everyAddressStaysUnderTheMapping(String mapping, String root, @TempDir Path folder) {
        try (ServletHost mounted =
                new ServletHost(ServletHost.sqlite(folder), BlackjackServlet::new, mapping, holder -> {})) {
            Client there = mounted.client();
            Client withoutSlash = new Client(there.address().replaceFirst("/$", ""));

            assertThat(there.get("").text()).contains("table/app.js");
            assertThat(withoutSlash.get("").header("Location")).endsWith(root);
            assertThat(there.get("black7").expect(302).header("Location")).isEqualTo(root + "black7/");
            assertThat(there.post("api/tables", "{}").header("Location")).startsWith(root + "api/tables/");
        }
    }
}
