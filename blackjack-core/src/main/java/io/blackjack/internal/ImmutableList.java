package io.blackjack.internal;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * An immutable list without nulls, from which a changed one is cheap to derive. A round derives some fifty short lists,
 * so they are a large part of its time.
 *
 * <p>The first element is kept apart from the array of the others. Most lists of seats, of spots and of hands have only
 * that one, and so need no array of their own. The fields that a round reads at every card are declared with this class
 * and not with {@code List}, which spares a check of the list's type at each call.
 */
public final class ImmutableList<E> extends AbstractList<E> implements RandomAccess {
    private static final Object[] NO_OTHERS = {};
    private static final List<?> EMPTY = new ImmutableList<>(null, NO_OTHERS);

    /** This is null only in the empty list. */
    private final @Nullable E first;

    private final Object[] others;

    private ImmutableList(@Nullable E first, Object[] others) {
        this.first = first;
        this.others = others;
    }

    @SuppressWarnings("unchecked") // It has no element that could be of the wrong type.
    public static <E> ImmutableList<E> empty() {
        return (ImmutableList<E>) EMPTY;
    }

    public static <E> ImmutableList<E> of(E element) {
        return new ImmutableList<>(Objects.requireNonNull(element), NO_OTHERS);
    }

    public static <E> ImmutableList<E> copyOf(List<E> list) {
        return asImmutable(list);
    }

    /** Returns a copy of the list with one more element at its end. */
    public static <E> ImmutableList<E> plus(List<E> list, E element) {
        ImmutableList<E> shorter = asImmutable(list);
        if (shorter.first == null) {
            return of(element);
        }
        Object[] others = shorter.copyOfOthers(shorter.others.length + 1);
        others[shorter.others.length] = element;
        return new ImmutableList<>(shorter.first, others);
    }

    /** Returns a copy of the list with one element replaced. */
    public static <E> ImmutableList<E> with(List<E> list, int index, E element) {
        ImmutableList<E> before = asImmutable(list);
        if (index == 0 && before.first != null) {
            return new ImmutableList<>(element, before.others);
        }
        Object[] others = before.copyOfOthers(before.others.length);
        others[index - 1] = element;
        return new ImmutableList<>(before.first, others);
    }

    public static <T, E> ImmutableList<E> map(List<T> list, Function<? super T, E> function) {
        return generate(list.size(), index -> function.apply(list.get(index)));
    }

    /** Returns a list whose elements are computed from their indices. */
    public static <E> ImmutableList<E> generate(int size, IntFunction<E> element) {
        if (size == 0) {
            return empty();
        }
        E first = Objects.requireNonNull(element.apply(0));
        Object[] others = size == 1 ? NO_OTHERS : new Object[size - 1];
        for (int index = 1; index < size; index++) {
            others[index - 1] = element.apply(index);
        }
        return new ImmutableList<>(first, others);
    }

    /** Stands in for {@code Stream.toList}, which Android lacks. */
    public static <E> Collector<E, ?, List<E>> toList() {
        return Collectors.collectingAndThen(Collectors.<E>toList(), ImmutableList::copyOf);
    }

    @Override
    @SuppressWarnings("unchecked") // Only elements of type E are ever put in.
    public E get(int index) {
        return index == 0 && first != null ? first : (E) others[index - 1];
    }

    @Override
    public int size() {
        return first == null ? 0 : 1 + others.length;
    }

    /** The inherited iterator checks for changes, which cannot happen here, and costs a table 3% of its speed. */
    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < size();
            }

            @Override
            public E next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                return get(next++);
            }
        };
    }

    @Override
    public Object[] toArray() {
        Object[] all = new Object[size()];
        if (first != null) {
            System.arraycopy(others, 0, all, 1, others.length);
            all[0] = first;
        }
        return all;
    }

    private static <E> ImmutableList<E> asImmutable(List<E> list) {
        if (list instanceof ImmutableList<E> immutable) {
            return immutable;
        }
        Object[] all = list.toArray();
        return all.length == 0
                ? new ImmutableList<>(null, NO_OTHERS)
                : new ImmutableList<>(Objects.requireNonNull(list.get(0)), Arrays.copyOfRange(all, 1, all.length));
    }

    /** A loop copies a few elements faster than {@code Arrays.copyOf} does. */
    private Object[] copyOfOthers(int length) {
        Object[] copy = new Object[length];
        for (int index = 0; index < others.length; index++) {
            copy[index] = others[index];
        }
        return copy;
    }
}
