package io.blackjack.internal;

import java.util.List;

/** Names the lines of the bonuses, for the description of the rules and for results alike. */
public final class BonusLines {
    private BonusLines() {}

    /** Returns the names of a bonus key's three lines, in the order of its ratios. Each has a message under "pays.". */
    public static List<String> of(String key) {
        List<String> lines = key.equals("long-21")
                ? List.of("seven-cards", "six-cards", "five-cards")
                : List.of("spades", "one-suit", "mixed-suits");
        return Lists.map(lines, line -> key + "." + line);
    }
}
