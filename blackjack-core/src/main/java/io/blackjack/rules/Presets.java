package io.blackjack.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** The named sets of rules, from which all others are written as overrides. A released preset never changes. */
final class Presets {
    /** The presets by name, in the order in which they are shown. */
    static final Map<String, KeyValues> ALL = define();

    private Presets() {}

    /**
     * Writes rules as a preset's name and its overrides, such as {@code casino,decks=2,dealer=h17}. It takes the preset
     * that needs the fewest overrides, and the earlier one if two need equally many.
     */
    static String writeFromNearest(KeyValues values) {
        Map.Entry<String, KeyValues> nearest = Collections.min(
                ALL.entrySet(),
                Comparator.comparingInt(
                        preset -> values.keysThatDifferFrom(preset.getValue()).size()));
        return values.keysThatDifferFrom(nearest.getValue()).stream()
                .map(key -> "," + values.assignment(key))
                .collect(Collectors.joining("", nearest.getKey(), ""));
    }

    private static Map<String, KeyValues> define() {
        KeyValues casino = KeyValues.DEFAULTS;
        KeyValues simple = RulesParser.override(
                casino,
                "decks=1,dealer=no-draw,blackjack=none,double=none,das=no,hands=1,insurance=no,penetration=0,"
                        + "bets=none");
        KeyValues vegas = RulesParser.override(casino, "dealer=h17,resplit-aces=yes,surrender=late");
        KeyValues spanish21 = RulesParser.override(
                vegas,
                "without=T,21-wins=yes,blackjack-ties=player,hit-split-aces=yes,double-split-aces=yes,"
                        + "double-after-hit=yes,rescue=yes,777=3:1/2:1/3:2,678=3:1/2:1/3:2,long-21=3:1/2:1/3:2");

        Map<String, KeyValues> presets = new LinkedHashMap<>();
        presets.put("simple", simple);
        presets.put("casino", casino);
        presets.put("vegas", vegas);
        presets.put("atlantic-city", RulesParser.override(casino, "decks=8,surrender=late"));
        presets.put("european", RulesParser.override(casino, "hole=none,double=9-11,hands=2"));
        presets.put("single-deck", RulesParser.override(casino, "decks=1,dealer=h17,das=no,penetration=60"));
        presets.put("spanish-21", spanish21);
        presets.put(
                "push-22",
                RulesParser.override(
                        casino, "dealer=h17,resplit-aces=yes,dealer-22=push,free-double=9-11,free-split=yes"));
        presets.put(
                "textbook",
                RulesParser.override(
                        casino,
                        "decks=infinite,hole=none,blackjack=1:1,double=none,das=no,hands=1,insurance=no,"
                                + "21-ties-blackjack=yes,bets=none"));
        presets.put(
                "pontoon",
                RulesParser.override(
                        casino,
                        "decks=8,dealer=h17,up-cards=0,insurance=no,blackjack=2:1,ties=dealer,blackjack-ties=dealer,"
                                + "hands=3,resplit-aces=yes,hit-split-aces=yes,double-split-aces=yes,"
                                + "double-after-hit=yes,hit-after-double=yes,split-blackjack=yes,stand-from=15,"
                                + "charlie=5,charlie-pays=2:1,dealer-charlie=yes"));
        presets.put(
                "double-exposure",
                RulesParser.override(
                        casino,
                        "decks=8,up-cards=2,insurance=no,blackjack=1:1,ties=dealer,blackjack-ties=player,double=9-11,"
                                + "hands=2"));
        return Collections.unmodifiableMap(presets);
    }
}
