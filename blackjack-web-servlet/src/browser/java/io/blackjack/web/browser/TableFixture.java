package io.blackjack.web.browser;

import io.blackjack.web.testing.ServletHost;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Gives each subclass a servlet with a new database, and each of its tests a browser. The classes run one by one.
 *
 * <p>A page that has not yet polled another's move gets a 409 for its own, and sends that again. Chromium logs the 409
 * as an error, so a test either waits until the page shows the other's move, or expects it.
 */
abstract class TableFixture {
    @AutoClose
    static ServletHost host;

    @RegisterExtension
    final Chromium chromium = new Chromium();

    @BeforeAll
    static void startHost(@TempDir Path folder) {
        host = new ServletHost(ServletHost.sqlite(folder));
    }
}
