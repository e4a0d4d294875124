/** The pages, tested in a real Chromium. */
package io.blackjack.web.browser;
