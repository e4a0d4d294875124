package io.blackjack.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/** A short list that starts and ends as an {@link ImmutableList}, and copies its array only once in between. */
public final class Thawed<E> extends AbstractList<E> implements RandomAccess {
    private ImmutableList<E> list;

    /** Whether anybody else has that list, which must then stay as it is. */
    private boolean shared = true;

    public Thawed(List<E> from) {
        list = (ImmutableList<E>) ImmutableList.copyOf(from);
    }

    /** The elements as they are now. */
    public List<E> frozen() {
        shared = true;
        return list;
    }

    @Override
    public E get(int index) {
        return list.get(index);
    }

    @Override
    public int size() {
        return list.size();
    }

    @Override
    public E set(int index, E element) {
        E old = list.get(index);
        if (shared) {
            list = (ImmutableList<E>) ImmutableList.with(list, index, element);
            shared = false;
        } else {
            list.elements[index] = element;
        }
        return old;
    }

    @Override
    public void add(int index, E element) {
        List<E> longer = new ArrayList<>(list);
        longer.add(index, element);
        list = (ImmutableList<E>) ImmutableList.copyOf(longer);
    }

    @Override
    public E remove(int index) {
        List<E> shorter = new ArrayList<>(list);
        E removed = shorter.remove(index);
        list = (ImmutableList<E>) ImmutableList.copyOf(shorter);
        return removed;
    }
}
