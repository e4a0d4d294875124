package io.blackjack.web.browser;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Gives each test of a subclass a browser, and a host that serves the built Black 7. */
abstract class Black7Fixture {
    @RegisterExtension
    final Chromium chromium = new Chromium();

    @AutoClose
    final StaticHost host = new StaticHost(StaticHost.BLACK7);

    /** Opens the app on a new phone, and starts a game. */
    Black7Page threePlayers() {
        return Black7Page.open(chromium.phone(), host).start("Ada", "Bo", "Cy");
    }
}
