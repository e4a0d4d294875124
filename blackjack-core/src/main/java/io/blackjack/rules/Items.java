package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes typed rules apart: a preset, {@code key=value} and shorthand, with commas or spaces between them. */
final class Items {
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");
    private static final Pattern AROUND_A_SIGN = Pattern.compile(" ?([=:/]) ?");
    private static final Pattern WORD = Pattern.compile("[^ ,;]+");
    private static final String END = "(?![^ ,;])";

    /** More than there are keys, and longer than any shorthand. */
    private static final int MOST = 100;

    private final Map<String, Settings> presets;
    private final Map<String, String> values = new HashMap<>();

    /** The word that set each key, if that was shorthand. */
    private final Map<String, String> words = new HashMap<>();

    private @Nullable String preset;
    private int taken;

    private Items(String text, Map<String, Settings> presets) {
        this.presets = presets;
        Matcher word = WORD.matcher(text);
        for (int from = 0; word.find(from); ) {
            from = word.start()
                    + take(word.group(), text.substring(word.start(), Math.min(text.length(), word.end() + MOST)));
        }
    }

    static Items of(String text, Map<String, Settings> presets) {
        String spaced = SPACES.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);

        try {
            return new Items(AROUND_A_SIGN.matcher(spaced).replaceAll("$1"), presets);
        } catch (BlackjackException refusal) {
            try {
                // Between commas, a space may stand anywhere: bets = 5 - 500.
                return new Items(spaced.replace(" ", ""), presets);
            } catch (BlackjackException again) {
                throw refusal;
            }
        }
    }

    Settings on(Settings base) {
        Settings settings = preset == null ? base : presets.getOrDefault(preset, base);
        for (Map.Entry<String, String> item : values.entrySet()) {
            settings = settings.with(Keys.named(item.getKey()), item.getValue());
        }
        return settings;
    }

    /** Returns how much of the rest, which begins with the word, made the item. */
    private int take(String word, String rest) {
        if (word.contains("=")) {
            words.remove(set(word));
            return word.length();
        }
        if (presets.containsKey(word)) {
            return choose(word, word.length());
        }
        if (++taken > MOST) {
            throw Refusal.of(INVALID, "Rules have {most} words of shorthand at most.", MOST);
        }
        for (String name : presets.keySet()) {
            // In words, a single deck says no more than that.
            Matcher typed = start(name.equals("single-deck") ? name : name.replace("-", "[ -]?"), rest);
            if (typed.lookingAt()) {
                return choose(name, typed.end());
            }
        }
        for (Key<?> key : Keys.ALL) {
            for (Shorthand shorthand : key.shorthand()) {
                Matcher typed = start(shorthand.form(), rest);
                if (typed.lookingAt()) {
                    expand(typed.group(), shorthand.meaning().apply(typed));
                    return typed.end();
                }
            }
        }
        throw Keys.NAMES.contains(word) ? Keys.named(word).refusal("", "") : unknown(word);
    }

    private int choose(String name, int length) {
        requireAgreement(preset, name, name.equals(preset));
        preset = name;
        return length;
    }

    private void expand(String word, String items) {
        for (String item : items.split(",", -1)) {
            Map<String, String> before = new HashMap<>(values);
            String key = set(item);
            requireAgreement(words.put(key, word), word, Objects.equals(before.get(key), values.get(key)));
        }
    }

    /** Returns the key. */
    private String set(String item) {
        String[] sides = item.split("=", 2);
        values.put(sides[0], Keys.named(sides[0]).read(sides[1]).text());
        return sides[0];
    }

    private static void requireAgreement(@Nullable String earlier, String word, boolean agrees) {
        if (earlier != null && !agrees) {
            throw Refusal.of(
                    INVALID,
                    "\"{text}\" and \"{other}\" contradict each other. Keep one.",
                    typed(earlier),
                    typed(word));
        }
    }

    private BlackjackException unknown(String word) {
        List<String> known = new ArrayList<>(presets.keySet());
        Keys.ALL.forEach(key -> key.shorthand()
                .forEach(shorthand -> known.addAll(
                        List.of(shorthand.shown().toLowerCase(Locale.ROOT).split(", ", -1)))));
        Optional<String> meant = Spelling.nearest(word, known);
        if (meant.isPresent()) {
            String what = presets.containsKey(meant.get()) ? "preset" : "shorthand";
            return Refusal.of(
                    INVALID, "Unknown " + what + " \"{text}\". Did you mean \"{meant}\"?", typed(word), meant.get());
        }
        return Refusal.of(
                INVALID,
                "\"{text}\" is not key=value, nor shorthand such as 6D H17 DAS."
                        + (presets.isEmpty() ? "" : " The presets are " + String.join(", ", presets.keySet()) + "."),
                typed(word));
    }

    private static Matcher start(String form, String text) {
        return Pattern.compile("(?:" + form + ")" + END).matcher(text);
    }
}
