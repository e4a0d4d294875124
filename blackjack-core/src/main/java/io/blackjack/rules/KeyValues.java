package io.blackjack.rules;

import io.blackjack.internal.Lists;
import io.blackjack.rules.Key.Setting;
import java.util.Arrays;
import java.util.List;

/** A value for every key. Each is valid on its own, but they may still contradict each other. */
final class KeyValues {
    static final KeyValues DEFAULTS = new KeyValues(
            Keys.ALL.stream().map(key -> key.read(key.defaultText())).toArray(Setting<?>[]::new));

    /** The settings by {@link Key#index}. They are in an array because a table asks for them at every card. */
    private final Setting<?>[] settings;

    private KeyValues(Setting<?>[] settings) {
        this.settings = settings;
    }

    KeyValues with(Key<?> key, String typed) {
        Setting<?>[] changed = settings.clone();
        changed[key.index()] = key.read(typed);
        return new KeyValues(changed);
    }

    @SuppressWarnings("unchecked") // Each value was read by its own key.
    <T> T get(Key<T> key) {
        return (T) settings[key.index()].value();
    }

    /** Returns a key's value as the notation writes it. */
    String text(Key<?> key) {
        return settings[key.index()].text();
    }

    /** Returns a key with its value, such as {@code decks=2}. */
    String assignment(Key<?> key) {
        return key + "=" + text(key);
    }

    List<Key<?>> keysThatDifferFrom(KeyValues other) {
        return Keys.ALL.stream()
                .filter(key -> !text(key).equals(other.text(key)))
                .collect(Lists.toList());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof KeyValues values && Arrays.equals(settings, values.settings);
    }

    @Override
    public int hashCode() {
        return Lists.map(Keys.ALL, this::text).hashCode();
    }
}
