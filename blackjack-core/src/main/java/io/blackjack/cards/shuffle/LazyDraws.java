package io.blackjack.cards.shuffle;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;

/** A list of cards that are each drawn from a whole deck, and only as far as anybody has looked. */
public final class LazyDraws<E> extends AbstractList<E> implements RandomAccess {
    private final List<E> deck;
    private final ShuffleRandom random;
    private final int size;
    private final List<E> drawn = new ArrayList<>();

    public LazyDraws(List<E> deck, ShuffleRandom random, int size) {
        this.deck = deck;
        this.random = random;
        this.size = size;
    }

    @Override
    public synchronized E get(int index) {
        while (drawn.size() <= index && drawn.size() < size) {
            drawn.add(deck.get(random.below(deck.size())));
        }
        return drawn.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}
