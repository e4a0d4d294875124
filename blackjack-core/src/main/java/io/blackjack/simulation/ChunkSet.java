package io.blackjack.simulation;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The chunks whose rounds a report holds.
 *
 * @param spans in rising order, with a gap between any two
 */
record ChunkSet(List<Span> spans) {
    /** The chunks from one number to another, both included. */
    record Span(long first, long last) {}

    static ChunkSet of(List<Span> anySpans) {
        List<Span> sorted = new ArrayList<>(anySpans);
        sorted.sort(Comparator.comparingLong(Span::first));
        List<Span> joined = new ArrayList<>();
        for (Span span : sorted) {
            int top = joined.size() - 1;
            if (top >= 0 && span.first() - 1 <= joined.get(top).last()) {
                joined.set(
                        top,
                        new Span(
                                joined.get(top).first(),
                                Math.max(joined.get(top).last(), span.last())));
            } else {
                joined.add(span);
            }
        }
        return new ChunkSet(List.copyOf(joined));
    }

    /** Returns the chunks from one number to another, which are none if the last is below the first. */
    static ChunkSet between(long first, long last) {
        return new ChunkSet(last < first ? List.of() : List.of(new Span(first, last)));
    }

    ChunkSet plus(ChunkSet other) {
        List<Span> both = new ArrayList<>(spans);
        both.addAll(other.spans);
        return of(both);
    }

    boolean overlaps(ChunkSet other) {
        return plus(other).size() < size() + other.size();
    }

    private long size() {
        return spans.stream().mapToLong(span -> span.last() - span.first() + 1).sum();
    }
}
