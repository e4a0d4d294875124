package io.blackjack.analysis;

import io.blackjack.internal.Nullable;

/** A map whose keys are the draw sets of a {@link Pool}. Boxing them for a HashMap takes a quarter of an analysis. */
final class DrawMap<V> {
    private long[] keys = new long[64];
    private @Nullable Object[] values = new Object[keys.length];
    private int size;

    @SuppressWarnings("unchecked") // Only put fills the array.
    @Nullable
    V get(long drawn) {
        return (V) values[slot(drawn)];
    }

    /** The key must be new. */
    void put(long drawn, V value) {
        if (++size > keys.length / 2) {
            long[] oldKeys = keys;
            @Nullable Object[] oldValues = values;
            keys = new long[4 * oldKeys.length];
            values = new Object[keys.length];
            for (int at = 0; at < oldKeys.length; at++) {
                if (oldValues[at] != null) {
                    store(oldKeys[at], oldValues[at]);
                }
            }
        }
        store(drawn, value);
    }

    private void store(long drawn, @Nullable Object value) {
        int slot = slot(drawn);
        keys[slot] = drawn;
        values[slot] = value;
    }

    /** Where the key is or would go. The multiplication scatters the sets of similar hands. */
    private int slot(long drawn) {
        int slot = (int) ((drawn * 0x9E3779B97F4A7C15L) >>> Long.numberOfLeadingZeros(keys.length - 1));
        while (keys[slot] != drawn && values[slot] != null) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }
}
