package io.blackjack.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collector;
import java.util.stream.Collectors;

/** Derives unmodifiable lists. A round derives some fifty, most of one element, so those are made without an array. */
public final class Lists {
    private Lists() {}

    /** Returns a copy of the list with one more element at its end. */
    public static <E> List<E> plus(List<E> list, E element) {
        return switch (list.size()) {
            case 0 -> List.of(element);
            case 1 -> List.of(list.get(0), element);
            case 2 -> List.of(list.get(0), list.get(1), element);
            case 3 -> List.of(list.get(0), list.get(1), list.get(2), element);
            case 4 -> List.of(list.get(0), list.get(1), list.get(2), list.get(3), element);
            default -> copyWith(list, list.size() + 1, list.size(), element);
        };
    }

    /** Returns a copy of the list with one element replaced. */
    public static <E> List<E> with(List<E> list, int at, E element) {
        return list.size() == 1 ? List.of(element) : copyWith(list, list.size(), at, element);
    }

    public static <T, E> List<E> map(List<T> list, Function<? super T, E> function) {
        return switch (list.size()) {
            case 0 -> List.of();
            case 1 -> List.of(function.apply(list.get(0)));
            default -> generate(list.size(), index -> function.apply(list.get(index)));
        };
    }

    /** Returns what a function gives for each element, in the natural order of those. */
    public static <T, E extends Comparable<E>> List<E> sorted(List<T> list, Function<? super T, E> function) {
        List<E> sorted = new ArrayList<>(map(list, function));
        Collections.sort(sorted);
        return List.copyOf(sorted);
    }

    /** Returns a list whose elements are computed from their indices, in order. */
    @SuppressWarnings("unchecked") // The array holds only elements of type E, and does not escape.
    public static <E> List<E> generate(int size, IntFunction<E> element) {
        if (size == 1) {
            return List.of(element.apply(0));
        }
        Object[] elements = new Object[size];
        for (int index = 0; index < size; index++) {
            elements[index] = element.apply(index);
        }
        return (List<E>) List.of(elements);
    }

    /** Stands in for {@code Stream.toList}, which Android lacks. */
    public static <E> Collector<E, ?, List<E>> toList() {
        return Collectors.collectingAndThen(Collectors.<E>toList(), List::copyOf);
    }

    @SuppressWarnings("unchecked") // The array holds only elements of type E, and does not escape.
    private static <E> List<E> copyWith(List<E> list, int size, int at, E element) {
        Object[] elements = list.toArray(new Object[size]);
        elements[at] = element;
        return (List<E>) List.of(elements);
    }
}
