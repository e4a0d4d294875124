package io.blackjack.engine;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Asks a game's scoring and payout rule about every hand that can be dealt, and finds which hands and which ranks they
 * treat alike. It assumes nothing of the answers.
 *
 * <p>Working back from the finished hands, each gets a {@link HandFuture}: hands share one if they score and are paid
 * alike, and if each further card leads both to the same future. Two ranks are of one kind if they lead from every
 * future to the same one.
 */
final class HandCensus {
    /** The most hands that can draw, counted by rank, that a program's functions are asked about. */
    static final int MOST_HANDS_BY_RANK = 100_000;

    /** The most hands that can draw, counted by kind. The analysis takes time as the square of their number. */
    static final int MOST_HANDS_BY_KIND = 20_000;

    static final int LONGEST_HAND = 25;

    /** The analysis packs a hand into a long, which has room for more copies than this of only five kinds. */
    private static final int FEW_COPIES = 9;

    private static final int KINDS_WITH_MANY_COPIES = 5;

    private final HandWalk walk;
    private final Set<Score> drawingScores;
    private final Optional<PayoutSurvey> payouts;
    private final HandFuture ofNoCards;

    private HandCensus(HandWalk walk, Set<Score> drawingScores, Optional<PayoutSurvey> payouts, HandFuture ofNoCards) {
        this.walk = walk;
        this.drawingScores = drawingScores;
        this.payouts = payouts;
        this.ofNoCards = ofNoCards;
    }

    /** Takes the census, unless the game has too many different hands. */
    static Optional<CardKinds> kindsOf(Rules rules) {
        HandWalk walk = new HandWalk(rules);
        List<Hand> drawing = new ArrayList<>();
        boolean isWithinLimits = walk.visitAll(
                walk::anybodyDraws,
                hand -> !walk.anybodyDraws(hand)
                        || (drawing.add(hand) && drawing.size() <= MOST_HANDS_BY_RANK && hand.size() < LONGEST_HAND));
        if (!isWithinLimits) {
            return Optional.empty();
        }
        Optional<PayoutSurvey> payouts = rules.payoutRule().map(rule -> new PayoutSurvey(rules, walk));
        FutureFinder futures = new FutureFinder(walk, payouts);
        HandFuture ofNoCards = futures.of(Hand.EMPTY, 0);
        payouts.ifPresent(PayoutSurvey::forgetQuestions);

        List<List<Rank>> kinds = futures.alikeRanks(rank -> rank == Rank.ACE || Bonus.dependsOn(rules, rank));
        Set<Rank> named = new HashSet<>(Lists.map(kinds, ranks -> ranks.get(0)));
        drawing.removeIf(hand -> !hand.cards().stream().allMatch(card -> named.contains(card.rank())));
        Map<Rank, Integer> mostCopies = new EnumMap<>(Rank.class);
        Set<Score> scores = new HashSet<>();
        for (Hand hand : drawing) {
            hand.cards()
                    .forEach(card ->
                            mostCopies.merge(card.rank(), Collections.frequency(hand.cards(), card) + 1, Math::max));
            if (hand.size() > 1) {
                scores.add(hand.score());
            }
        }
        Predicate<List<Rank>> hasFewCopies = ranks -> mostCopies.getOrDefault(ranks.get(0), 0) <= FEW_COPIES;
        kinds.sort(Comparator.comparing(hasFewCopies::test));
        if (drawing.size() > MOST_HANDS_BY_KIND
                || !kinds.stream().skip(KINDS_WITH_MANY_COPIES).allMatch(hasFewCopies)) {
            return Optional.empty();
        }
        return Optional.of(
                new CardKinds(List.copyOf(kinds), Optional.of(new HandCensus(walk, scores, payouts, ofNoCards))));
    }

    Set<Score> drawingScores() {
        return Collections.unmodifiableSet(drawingScores);
    }

    Optional<PayoutSurvey> payouts() {
        return payouts;
    }

    boolean covers(Pile pile) {
        return walk.covers(pile);
    }

    boolean canDraw(List<Card> cards, Rank rank) {
        return walk.canDraw(cards, rank);
    }

    /**
     * Finds the future of some cards. People type them in any order, so it looks for one in which they can be drawn.
     */
    HandFuture futureOf(List<Card> cards) {
        HandFuture future = ofNoCards;
        for (int index = 0; index < cards.size() && future != null; index++) {
            future = future.afterDrawing[walk.letterOf(cards.get(index).rank())];
        }
        return future != null
                ? future
                : inAnyOrder(ofNoCards, cards, 0, new HashSet<>())
                        .orElseThrow(() -> new BlackjackException(
                                INVALID,
                                "No hand can come to hold {cards}, since it would have ended before.",
                                Cards.format(cards)));
    }

    private Optional<HandFuture> inAnyOrder(HandFuture future, List<Card> left, long key, Set<Long> tried) {
        Optional<HandFuture> found = left.isEmpty() ? Optional.of(future) : Optional.empty();
        for (int index = 0; index < left.size() && !found.isPresent(); index++) {
            int letter = walk.letterOf(left.get(index).rank());
            HandFuture next = future.afterDrawing[letter];
            if (next != null && tried.add(key + walk.keyOf(letter))) {
                List<Card> others = new ArrayList<>(left);
                others.remove(index);
                found = inAnyOrder(next, others, key + walk.keyOf(letter), tried);
            }
        }
        return found;
    }
}
