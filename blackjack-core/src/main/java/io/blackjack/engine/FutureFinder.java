package io.blackjack.engine;

import io.blackjack.cards.Rank;
import io.blackjack.internal.LongMap;
import io.blackjack.internal.Nullable;
import io.blackjack.scoring.Score;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes the {@link HandFuture} of every hand of a walk, from the longest hands back. */
final class FutureFinder {
    private final HandWalk walk;
    private final Optional<PayoutSurvey> payouts;
    private final LongMap<HandFuture> byHand = new LongMap<>();
    private final Map<Likeness, HandFuture> futures = new HashMap<>();
    private final Map<Scores, Integer> scoresNumbers = new HashMap<>();

    /** A finished hand has nothing after it. */
    private record Likeness(Score score, int payouts, List<@Nullable HandFuture> afterDrawing) {}

    /** An {@code IntBuffer} is equal to another with the same contents, which an array is not. */
    private record Scores(Score score, IntBuffer afterDrawing) {}

    FutureFinder(HandWalk walk, Optional<PayoutSurvey> payouts) {
        this.walk = walk;
        this.payouts = payouts;
    }

    HandFuture of(Hand hand, long key) {
        @Nullable HandFuture[] next = new HandFuture[walk.letters.size()];
        boolean draws = walk.anybodyDraws(hand);
        for (int letter = 0; draws && letter < next.length; letter++) {
            if (walk.canDraw(hand, letter)) {
                long longerKey = key + walk.keyOf(letter);
                HandFuture known = byHand.get(longerKey);
                next[letter] = known != null ? known : of(walk.plus(hand, letter), longerKey);
            }
        }
        int paid = hand.size() < 2 || !payouts.isPresent() ? 0 : payouts.get().numberOf(hand);
        HandFuture future = futures.computeIfAbsent(
                new Likeness(hand.score(), paid, draws ? Arrays.asList(next) : List.of()),
                added -> new HandFuture(scoresNumber(hand.score(), next), paid, next));
        byHand.putNew(key, future);
        return future;
    }

    /** Returns the ranks in groups that lead from every future to the same one, except for those kept apart. */
    List<List<Rank>> alikeRanks(Predicate<Rank> staysApart) {
        List<List<Rank>> kinds = new ArrayList<>();
        for (List<Rank> letter : walk.letters) {
            Rank rank = letter.get(0);
            Optional<List<Rank>> alike = kinds.stream()
                    .filter(kind ->
                            !staysApart.test(rank) && !staysApart.test(kind.get(0)) && leadAlike(kind.get(0), rank))
                    .findFirst();
            if (alike.isPresent()) {
                alike.get().addAll(letter);
            } else {
                kinds.add(new ArrayList<>(letter));
            }
        }
        return kinds;
    }

    private boolean leadAlike(Rank one, Rank other) {
        return futures.values().stream()
                .allMatch(future -> Objects.equals(
                        future.afterDrawing[walk.letterOf(one)], future.afterDrawing[walk.letterOf(other)]));
    }

    private int scoresNumber(Score score, @Nullable HandFuture[] next) {
        int[] numbers = new int[next.length];
        for (int letter = 0; letter < next.length; letter++) {
            HandFuture after = next[letter];
            numbers[letter] = after == null ? -1 : after.scores;
        }
        return scoresNumbers.computeIfAbsent(new Scores(score, IntBuffer.wrap(numbers)), added -> scoresNumbers.size());
    }
}
