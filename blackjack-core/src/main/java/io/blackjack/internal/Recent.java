package io.blackjack.internal;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Keeps what was made for the most recently used keys, so that memory is bounded however many a server is asked for.
 */
public final class Recent<K, V> {
    public static final int CAPACITY = 16;

    /** The map is in order of access, so its first entry is the least recently used. */
    private final Map<K, V> byKey = new LinkedHashMap<>(CAPACITY, 0.75f, /* accessOrder= */ true);

    /** Returns the key's value. Making one must be quick, since every other thread waits for it. */
    public synchronized V get(K key, Function<K, V> make) {
        V value = byKey.computeIfAbsent(key, make);
        if (byKey.size() > CAPACITY) {
            byKey.remove(byKey.keySet().iterator().next());
        }
        return value;
    }
}
