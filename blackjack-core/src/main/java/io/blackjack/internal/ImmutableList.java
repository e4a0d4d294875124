package io.blackjack.internal;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/**
 * An immutable list from which a changed one can be derived with a single copy, where {@code List.copyOf} needs two. A
 * round derives some thirty short lists, so those copies are a large part of its time.
 */
public final class ImmutableList<E> extends AbstractList<E> implements RandomAccess {
    private static final List<?> EMPTY = new ImmutableList<>(new Object[0]);

    private final Object[] elements;

    private ImmutableList(Object[] elements) {
        this.elements = elements;
    }

    @SuppressWarnings("unchecked") // It has no element that could be of the wrong type.
    public static <E> List<E> empty() {
        return (List<E>) EMPTY;
    }

    public static <E> List<E> of(E element) {
        return new ImmutableList<>(new Object[] {element});
    }

    public static <E> List<E> copyOf(List<E> list) {
        return list instanceof ImmutableList ? list : new ImmutableList<>(list.toArray());
    }

    /** Returns a copy of the list with one more element at its end. */
    public static <E> List<E> plus(List<E> list, E element) {
        Object[] longer = copy(list, list.size() + 1);
        longer[list.size()] = element;
        return new ImmutableList<>(longer);
    }

    /** Returns a copy of the list with one element replaced. Most lists of spots and of hands have only that one. */
    public static <E> List<E> with(List<E> list, int index, E element) {
        if (list.size() == 1 && index == 0) {
            return of(element);
        }
        Object[] changed = copy(list, list.size());
        changed[index] = element;
        return new ImmutableList<>(changed);
    }

    public static <T, E> List<E> map(List<T> list, Function<? super T, E> function) {
        return generate(list.size(), index -> function.apply(list.get(index)));
    }

    /** Returns a list whose elements are computed from their indices. */
    public static <E> List<E> generate(int size, IntFunction<E> element) {
        Object[] elements = new Object[size];
        for (int index = 0; index < size; index++) {
            elements[index] = element.apply(index);
        }
        return new ImmutableList<>(elements);
    }

    /** Stands in for {@code Stream.toList}, which Android lacks. */
    public static <E> Collector<E, ?, List<E>> toList() {
        return Collectors.collectingAndThen(Collectors.<E>toList(), ImmutableList::copyOf);
    }

    @Override
    @SuppressWarnings("unchecked") // Only elements of type E are ever put in.
    public E get(int index) {
        return (E) elements[index];
    }

    @Override
    public int size() {
        return elements.length;
    }

    /** The inherited iterator checks for changes, which cannot happen here, and costs a table 3% of its speed. */
    @Override
    public Iterator<E> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < elements.length;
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
        return elements.clone();
    }

    private static Object[] copy(List<?> list, int length) {
        Object[] copy = new Object[length];
        Object[] elements = list instanceof ImmutableList<?> immutable ? immutable.elements : list.toArray();
        for (int index = 0; index < elements.length; index++) {
            copy[index] = elements[index];
        }
        return copy;
    }
}
