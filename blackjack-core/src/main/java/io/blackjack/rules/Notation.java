package io.blackjack.rules;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads and writes {@code casino,decks=2,dealer=h17}: a preset's name, then any overrides. */
final class Notation {

    /** A released preset never changes. */
    static final Map<String, Settings> PRESETS = presets();

    private Notation() {}

    private static Map<String, Settings> presets() {
        Settings casino = Settings.USUAL;
        Map<String, Settings> presets = new LinkedHashMap<>();
        presets.put(
                "simple",
                override(
                        casino,
                        "decks=1,dealer=no-draw,blackjack=none,double=none,das=no,hands=1,insurance=no,penetration=0,"
                                + "bets=none"));
        presets.put("casino", casino);
        Settings vegas = override(casino, "dealer=h17,resplit-aces=yes,surrender=late");
        presets.put("vegas", vegas);
        presets.put("atlantic-city", override(casino, "decks=8,surrender=late"));
        presets.put("european", override(casino, "hole=none,double=9-11,hands=2"));
        presets.put("single-deck", override(casino, "decks=1,dealer=h17,das=no,penetration=60"));
        presets.put(
                "spanish-21",
                override(
                        vegas,
                        "without=T,21-wins=yes,blackjack-ties=player,hit-split-aces=yes,double-split-aces=yes,"
                                + "double-after-hit=yes,rescue=yes,"
                                + "777=3:1/2:1/3:2,678=3:1/2:1/3:2,long-21=3:1/2:1/3:2"));
        return Collections.unmodifiableMap(presets);
    }

    static Settings read(String text) {
        return Items.of(text, PRESETS).on(Settings.USUAL);
    }

    static Settings override(Settings base, String overrides) {
        return Items.of(overrides, Map.of()).on(base);
    }

    /** Starts from the preset that needs the fewest overrides, the earlier one if two tie. */
    static String write(Settings settings) {
        Map.Entry<String, Settings> nearest = Collections.min(
                PRESETS.entrySet(),
                Comparator.comparingInt(
                        preset -> settings.differences(preset.getValue()).size()));
        return settings.differences(nearest.getValue()).stream()
                .map(key -> "," + settings.item(key))
                .collect(Collectors.joining("", nearest.getKey(), ""));
    }
}
