package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads typed rules. They are a list of items with commas or spaces between them, and an item is a preset's name, a
 * {@code key=value} or a {@link Shorthand}. A name or a shorthand may take several words, as "no hole card" does.
 *
 * <p>The overrides are gathered first and laid over the preset at the end, so the preset may be named anywhere.
 */
final class RulesParser {
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");
    private static final Pattern SPACES_AROUND_A_SIGN = Pattern.compile(" ?([=:/]) ?");
    private static final Pattern WORD = Pattern.compile("[^ ,;]+");
    private static final String END_OF_A_WORD = "(?![^ ,;])";

    /** A table's limits as its sign gives them, such as $25-$1,000. */
    private static final String MONEY = "([0-9]{1,13}(?:,[0-9]{3}(?![=0-9])){0,4}(?:\\.[0-9]{1,2})?)";

    private static final Pattern LIMITS_IN_MONEY =
            Pattern.compile("(?:bets ?= ?)?\\p{Sc}" + MONEY + " ?(?:-|–|to) ?\\p{Sc}?" + MONEY);

    /** This is more than there are keys. It keeps a huge text from being tried against every shorthand. */
    private static final int MOST_SHORTHANDS = 100;

    /** No item reaches further than this many characters beyond its first word. */
    private static final int LOOKAHEAD = 100;

    private final Map<String, KeyValues> presets;

    /** The value that each key was last given, by the key's name. */
    private final Map<String, String> overrides = new HashMap<>();

    /** The shorthand that last set each key. Two shorthands must agree, while {@code key=value} may override any. */
    private final Map<String, String> shorthandByKey = new HashMap<>();

    private @Nullable String preset;
    private int shorthandsRead;

    private RulesParser(Map<String, KeyValues> presets) {
        this.presets = presets;
    }

    /** Reads whole rules, which start from the defaults if they name no preset. */
    static KeyValues parse(String text) {
        return read(text, Presets.ALL).applyTo(KeyValues.DEFAULTS);
    }

    /** Reads changes to some rules. They may not name a preset. */
    static KeyValues override(KeyValues base, String overrides) {
        return read(overrides, Map.of()).applyTo(base);
    }

    private static RulesParser read(String text, Map<String, KeyValues> presets) {
        String spaced = withPlainLimits(SPACES.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT));
        try {
            return new RulesParser(presets)
                    .readItems(SPACES_AROUND_A_SIGN.matcher(spaced).replaceAll("$1"));
        } catch (BlackjackException refusal) {
            try {
                // Where commas separate the items, a space may stand anywhere, as in "bets = 5 - 500".
                return new RulesParser(presets).readItems(spaced.replace(" ", ""));
            } catch (BlackjackException refusedWithoutSpacesToo) {
                throw refusal;
            }
        }
    }

    private static String withPlainLimits(String text) {
        Matcher limits = LIMITS_IN_MONEY.matcher(text);
        return limits.find()
                ? text.substring(0, limits.start())
                        + ("bets=" + limits.group(1) + "-" + limits.group(2)).replace(",", "")
                        + text.substring(limits.end())
                : text;
    }

    private KeyValues applyTo(KeyValues base) {
        KeyValues values = preset == null ? base : presets.getOrDefault(preset, base);
        for (Map.Entry<String, String> override : overrides.entrySet()) {
            values = values.with(Keys.named(override.getKey()), override.getValue());
        }
        return values;
    }

    private RulesParser readItems(String text) {
        Matcher word = WORD.matcher(text);
        int next = 0;
        while (word.find(next)) {
            String ahead = text.substring(word.start(), Math.min(text.length(), word.end() + LOOKAHEAD));
            next = word.start() + readItem(word.group(), ahead);
        }
        return this;
    }

    /**
     * Reads the item that begins with a word, and returns its length.
     *
     * @param ahead the text from the start of that word on
     */
    private int readItem(String word, String ahead) {
        if (word.contains("=")) {
            shorthandByKey.remove(keyOf(word));
            assign(word);
            return word.length();
        }
        if (presets.containsKey(word)) {
            choosePreset(word);
            return word.length();
        }
        if (Keys.SIDE_BETS.stream().anyMatch(sideBet -> sideBet.key().name().equals(word))) {
            assign(word + "=yes");
            return word.length();
        }
        if (++shorthandsRead > MOST_SHORTHANDS) {
            throw new BlackjackException(
                    INVALID, "refusal.rules.too-long", Detail.of("most", MOST_SHORTHANDS), Detail.why("too-long"));
        }
        for (String name : presets.keySet()) {
            // "Atlantic City" is that preset, but "single deck" is shorthand for decks=1 and says no more.
            Matcher typed = wholeWords(name.equals("single-deck") ? name : name.replace("-", "[ -]?"), ahead);
            if (typed.lookingAt()) {
                choosePreset(name);
                return typed.end();
            }
        }
        for (Key<?> key : Keys.ALL) {
            for (Shorthand shorthand : key.shorthands()) {
                Matcher typed = wholeWords(shorthand.regex(), ahead);
                if (typed.lookingAt()) {
                    applyShorthand(typed.group(), shorthand.expansion().apply(typed));
                    return typed.end();
                }
            }
        }
        throw Keys.NAMES.contains(word) ? Keys.named(word).refusal("") : unknownWord(word);
    }

    private void choosePreset(String name) {
        if (preset != null && !preset.equals(name)) {
            throw contradiction(preset, name);
        }
        preset = name;
    }

    private void applyShorthand(String shorthand, String assignments) {
        for (String assignment : assignments.split(",", -1)) {
            String key = keyOf(assignment);
            String earlierValue = overrides.get(key);
            String value = assign(assignment);
            String earlierShorthand = shorthandByKey.put(key, shorthand);
            if (earlierShorthand != null && !value.equals(earlierValue)) {
                throw contradiction(earlierShorthand, shorthand);
            }
        }
    }

    /** Checks and records a {@code key=value}, and returns the value as the notation writes it. */
    private String assign(String assignment) {
        String key = keyOf(assignment);
        String value =
                Keys.named(key).read(assignment.substring(key.length() + 1)).text();
        overrides.put(key, value);
        return value;
    }

    private static String keyOf(String assignment) {
        return assignment.substring(0, assignment.indexOf('='));
    }

    private static Matcher wholeWords(String regex, String text) {
        return Pattern.compile("(?:" + regex + ")" + END_OF_A_WORD).matcher(text);
    }

    private static BlackjackException contradiction(String earlier, String later) {
        return new BlackjackException(
                INVALID,
                "refusal.rules.contradiction",
                Detail.text(earlier),
                Detail.of("other", Detail.Kind.TYPED, later),
                Detail.why("rules-clash"));
    }

    private BlackjackException unknownWord(String word) {
        List<String> known = new ArrayList<>(presets.keySet());
        for (Key<?> key : Keys.ALL) {
            key.shorthands().forEach(shorthand -> known.addAll(shorthand.examples()));
        }
        Detail why = Detail.why("unknown-rule");
        Optional<String> meant = Spelling.nearest(word, known);
        if (meant.isPresent()) {
            String key = presets.containsKey(meant.get())
                    ? "refusal.rules.unknown-preset"
                    : "refusal.rules.unknown-shorthand";
            return new BlackjackException(INVALID, key, Detail.text(word), Detail.of("meant", meant.get()), why);
        }
        return presets.isEmpty()
                ? new BlackjackException(INVALID, "refusal.rules.unknown-override", Detail.text(word), why)
                : new BlackjackException(
                        INVALID,
                        "refusal.rules.unknown-word",
                        Detail.text(word),
                        Detail.of("choices", Detail.Kind.PLAIN, presets.keySet()),
                        why);
    }
}
