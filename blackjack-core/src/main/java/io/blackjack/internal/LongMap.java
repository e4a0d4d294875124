package io.blackjack.internal;

/**
 * A hash map whose keys are packed hands, with open addressing and linear probing. Boxing the keys for a {@code
 * HashMap} would take a quarter of an analysis's time.
 */
public final class LongMap<V> {
    /** The capacity is always a power of two. */
    private static final int INITIAL_CAPACITY = 64;

    private static final int GROWTH_FACTOR = 4;

    /** This is 2 to the 64th over the golden ratio. Multiplying by it scatters the keys of similar hands. */
    private static final long HASH_MULTIPLIER = 0x9E3779B97F4A7C15L;

    private long[] keys = new long[INITIAL_CAPACITY];

    /** A slot is free while its value is null. */
    private @Nullable Object[] values = new Object[INITIAL_CAPACITY];

    private int size;

    @SuppressWarnings("unchecked") // Every value in the array came through putNew.
    public @Nullable V get(long key) {
        return (V) values[slotOf(key)];
    }

    /** Adds a key that the map does not have yet. */
    public void putNew(long key, V value) {
        size++;
        if (size > keys.length / 2) {
            grow();
        }
        store(key, value);
    }

    private void grow() {
        long[] oldKeys = keys;
        @Nullable Object[] oldValues = values;
        keys = new long[GROWTH_FACTOR * oldKeys.length];
        values = new Object[keys.length];
        for (int slot = 0; slot < oldKeys.length; slot++) {
            if (oldValues[slot] != null) {
                store(oldKeys[slot], oldValues[slot]);
            }
        }
    }

    private void store(long key, @Nullable Object value) {
        int slot = slotOf(key);
        keys[slot] = key;
        values[slot] = value;
    }

    /** Returns the slot that holds the key, or else the free slot where it would go. */
    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) ((key * HASH_MULTIPLIER) >>> Long.numberOfLeadingZeros(mask));
        while (keys[slot] != key && values[slot] != null) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
