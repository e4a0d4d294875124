package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Frozen;
import io.blackjack.internal.Spelling;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes {@code casino,decks=2,dealer=h17}: a preset's name, then any overrides. */
final class Notation {
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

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
        List<String> items = items(text);
        if (items.isEmpty() || items.get(0).contains("=") || Keys.NAMES.contains(items.get(0))) {
            return override(Settings.USUAL, items);
        }
        Settings preset = PRESETS.get(items.get(0));
        if (preset == null) {
            throw Spelling.unknown("preset", items.get(0), PRESETS.keySet());
        }
        return override(preset, items.subList(1, items.size()));
    }

    static Settings override(Settings base, String overrides) {
        return override(base, items(overrides));
    }

    private static Settings override(Settings base, List<String> items) {
        Settings settings = base;
        for (String item : items) {
            String[] sides = item.split("=", 2);
            if (sides.length < 2 && !Keys.NAMES.contains(item)) {
                throw new BlackjackException(
                        INVALID,
                        "\"{text}\" is not key=value. Only the first item may be a preset, as in vegas,decks=2.",
                        item);
            }
            settings = settings.with(Keys.named(sides[0]), sides.length < 2 ? "" : sides[1]);
        }
        return settings;
    }

    private static List<String> items(String text) {
        return Arrays.stream(SPACES.matcher(text)
                        .replaceAll("")
                        .toLowerCase(Locale.ROOT)
                        .split(",", -1))
                .filter(item -> !item.isEmpty())
                .collect(Frozen.toList());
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
