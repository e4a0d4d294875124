package io.blackjack.rules;

import io.blackjack.internal.ImmutableList;
import java.util.Arrays;
import java.util.List;

/** A value for every key, which may still contradict each other. */
final class Settings {
    static final Settings USUAL =
            new Settings(Keys.ALL.stream().map(key -> key.read(key.usual())).toArray(Key.Setting[]::new));

    private final Key.Setting[] byKey;

    private Settings(Key.Setting[] byKey) {
        this.byKey = byKey;
    }

    Settings with(Key<?> key, String typed) {
        Key.Setting[] changed = byKey.clone();
        changed[key.index()] = key.read(typed);
        return new Settings(changed);
    }

    @SuppressWarnings("unchecked") // Each value was read by its own key.
    <T> T get(Key<T> key) {
        return (T) byKey[key.index()].value();
    }

    String text(Key<?> key) {
        return byKey[key.index()].text();
    }

    /** Such as {@code decks=2}. */
    String item(Key<?> key) {
        return key + "=" + text(key);
    }

    List<Key<?>> differences(Settings other) {
        return Keys.ALL.stream()
                .filter(key -> !text(key).equals(other.text(key)))
                .collect(ImmutableList.toList());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Settings settings && Arrays.equals(byKey, settings.byKey);
    }

    @Override
    public int hashCode() {
        return ImmutableList.map(Keys.ALL, this::text).hashCode();
    }
}
