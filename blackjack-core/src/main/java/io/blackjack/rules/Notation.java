package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes {@code casino,decks=2,dealer=h17}: a preset's name, then any overrides. */
final class Notation {
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");
    private static final List<String> KEYS =
            Arrays.stream(Key.values()).map(Key::toString).toList();

    private static final Map<Key, String> CASINO = override(
            Map.of(),
            "decks=6,dealer=s17,hole=peek,blackjack=3:2,double=any,das=yes,hands=4,resplit-aces=no,hit-split-aces=no,"
                    + "surrender=none,insurance=yes,charlie=none,penetration=75,bets=1-1000,chip=0.01,"
                    + "scoring=standard");

    /** A released preset never changes. */
    static final Map<String, Map<Key, String>> PRESETS = presets();

    private Notation() {}

    private static Map<String, Map<Key, String>> presets() {
        Map<String, Map<Key, String>> presets = new LinkedHashMap<>();
        presets.put(
                "simple",
                override(
                        CASINO,
                        "decks=1,dealer=no-draw,blackjack=none,double=none,das=no,hands=1,insurance=no,penetration=0,"
                                + "bets=none"));
        presets.put("casino", CASINO);
        presets.put("vegas", override(CASINO, "dealer=h17,resplit-aces=yes,surrender=late"));
        presets.put("atlantic-city", override(CASINO, "decks=8,surrender=late"));
        presets.put("european", override(CASINO, "hole=none,double=9-11,hands=2"));
        presets.put("single-deck", override(CASINO, "decks=1,dealer=h17,das=no,penetration=60"));
        return Collections.unmodifiableMap(presets);
    }

    static Map<Key, String> read(String text) {
        List<String> items = items(text);
        if (items.isEmpty() || items.get(0).contains("=") || KEYS.contains(items.get(0))) {
            return override(CASINO, items);
        }
        Map<Key, String> preset = PRESETS.get(items.get(0));
        if (preset == null) {
            throw Spelling.unknown("preset", items.get(0), PRESETS.keySet());
        }
        return override(preset, items.subList(1, items.size()));
    }

    static Map<Key, String> override(Map<Key, String> base, String overrides) {
        return override(base, items(overrides));
    }

    private static Map<Key, String> override(Map<Key, String> base, List<String> items) {
        Map<Key, String> values = new EnumMap<>(Key.class);
        values.putAll(base);
        for (String item : items) {
            String[] sides = item.split("=", 2);
            if (sides.length < 2 && !KEYS.contains(item)) {
                throw new BlackjackException(
                        INVALID,
                        "\"" + item + "\" is not key=value. Only the first item may be a preset, as in vegas,decks=2.");
            }
            if (!KEYS.contains(sides[0])) {
                throw Spelling.unknown("rule", sides[0], KEYS);
            }
            Key key = Key.values()[KEYS.indexOf(sides[0])];
            values.put(key, key.canonical(sides.length < 2 ? "" : sides[1]));
        }
        return values;
    }

    private static List<String> items(String text) {
        return Arrays.stream(SPACES.matcher(text)
                        .replaceAll("")
                        .toLowerCase(Locale.ROOT)
                        .split(",", -1))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    /** Starts from the preset that needs the fewest overrides, the earlier one if two tie. */
    static String write(Map<Key, String> values) {
        Map.Entry<String, Map<Key, String>> nearest = Collections.min(
                PRESETS.entrySet(),
                Comparator.comparingInt(
                        preset -> differences(preset.getValue(), values).size()));
        return differences(nearest.getValue(), values).stream()
                .map(key -> "," + key + "=" + values.get(key))
                .collect(Collectors.joining("", nearest.getKey(), ""));
    }

    private static List<Key> differences(Map<Key, String> preset, Map<Key, String> values) {
        return values.entrySet().stream()
                .filter(rule -> !rule.getValue().equals(preset.get(rule.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }
}
