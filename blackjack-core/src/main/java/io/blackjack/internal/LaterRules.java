package io.blackjack.internal;

import java.util.Map;

/**
 * Knows which rules came after release 0.2.0. What is stored under them takes a format that this release refuses as
 * newer, and all other rules are written and stored just as it did.
 */
public final class LaterRules {
    /** Each later key, with the value under which a table plays as it did without it. */
    private static final Map<String, String> DEFAULTS = Map.of(
            "spots", "1", "dealer-22", "bust", "free-double", "none", "free-split", "no", "21-ties-blackjack", "no");

    private LaterRules() {}

    /** Takes the values of some rules in their notation, by their keys. */
    public static boolean anyIn(Map<String, String> rules) {
        return "infinite".equals(rules.get("decks")) || !rules.entrySet().containsAll(DEFAULTS.entrySet());
    }
}
