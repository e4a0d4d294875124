package io.blackjack;

import io.blackjack.cards.Rank;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Payout;
import io.blackjack.rules.PayoutRule;
import io.blackjack.rules.RankedShowdown;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;

/** Functions by ranks: those that reference/game-edges.csv names, and random ones. */
public final class HouseGames {
    private static final Map<Rank, Integer> GERMAN = Map.of(Rank.JACK, 2, Rank.QUEEN, 3, Rank.KING, 4, Rank.ACE, 11);

    public static final OwnRules ALL = Rules.casino()
            .withScoring("feuer", ScoringStrategy.byRanks(HouseGames::feuer))
            .withScoring("ban-luck", ScoringStrategy.byRanks(HouseGames::banLuck))
            .withPayout(
                    "five-cards",
                    PayoutRule.byRanks(hand -> hand.reason().outcome() == Outcome.WIN
                                    && hand.ranks().size() >= 5
                            ? Payout.of(2, 1)
                            : hand.usual()))
            .withPayout(
                    "near-miss",
                    PayoutRule.byRanks(hand -> hand.score().total() == 22 ? Payout.of(-1, 2) : hand.usual()))
            .withPayout("aces-and-sevens", PayoutRule.byRanks(HouseGames::acesAndSevens))
            .own();

    private HouseGames() {}

    public static Rules parse(String rules) {
        return Rules.parse(rules, ALL);
    }

    /** Gives rules random card values, a random payout rule, or both. Few hands come of the ranks 5, 6, T, J and A. */
    public static Rules varied(Rules rules, Random random) {
        return varied(rules, random, true);
    }

    /** The same, where the payout rule may be kept from seeing whether a hand was split. */
    public static Rules varied(Rules rules, Random random, boolean looksAtSplits) {
        Rules scored = switch (random.nextInt(5)) {
            case 0 -> rules;
            case 1 ->
                rules.with("scoring=5:" + (4 + random.nextInt(8)) + "/J:" + (6 + random.nextInt(8))
                        + RandomRules.pick(random, "", "/A:1", "/A:11", "/A:6"));
            case 2 -> rules.withScoring("ban-luck", ScoringStrategy.byRanks(HouseGames::banLuck));
            default -> rules.withScoring("falling", falling(random));
        };
        return scored != rules && random.nextBoolean()
                ? scored
                : scored.withPayout("random", payoutRule(random, looksAtSplits));
    }

    /** One jack takes points away, and hands of three cards count a little more or less by their very ranks. */
    private static ScoringStrategy falling(Random random) {
        int takenAway = 1 + random.nextInt(6);
        int salt = random.nextInt(100);
        return ScoringStrategy.byRanks(ranks -> {
            int total = ranks.stream()
                    .mapToInt(rank -> rank == Rank.ACE ? 11 : rank.points())
                    .sum();
            total -= ranks.size() > 2 && ranks.contains(Rank.JACK) ? 10 + takenAway : 0;
            total += ranks.size() == 3 ? scattered(salt, ranks.toString(), 3) : 0;
            return ranks.contains(Rank.ACE) && total < 18 ? Score.soft(total) : Score.hard(total);
        });
    }

    /** Looks at a random few of the things that it is shown, and sometimes pays by them. */
    private static PayoutRule payoutRule(Random random, boolean looksAtSplits) {
        List<Function<RankedShowdown, Object>> shown = new ArrayList<>(List.of(
                RankedShowdown::ranks,
                RankedShowdown::score,
                RankedShowdown::isDoubled,
                hand -> looksAtSplits && hand.isSplit(),
                RankedShowdown::dealerScore,
                RankedShowdown::dealerSize,
                RankedShowdown::reason));
        Collections.shuffle(shown, random);
        List<Function<RankedShowdown, Object>> seen = shown.subList(0, 1 + random.nextInt(3));
        int salt = random.nextInt(100);
        return PayoutRule.byRanks(hand -> {
            int pick = scattered(
                    salt, seen.stream().map(part -> part.apply(hand)).toList().toString(), 12);
            return pick < 6 ? Payout.of(pick - 2, 2) : hand.usual();
        });
    }

    private static int scattered(int salt, String text, int bound) {
        return new SplittableRandom(31L * text.hashCode() + salt).nextInt(bound);
    }

    private static Payout acesAndSevens(RankedShowdown hand) {
        if (hand.reason().outcome() != Outcome.WIN) {
            return hand.usual();
        }
        if (hand.ranks().equals(List.of(Rank.ACE, Rank.ACE))) {
            return Payout.of(3, 1);
        }
        return hand.ranks().equals(Collections.nCopies(3, Rank.SEVEN)) ? Payout.of(7, 1) : hand.usual();
    }

    private static Score feuer(List<Rank> ranks) {
        return Score.hard(
                ranks.equals(List.of(Rank.ACE, Rank.ACE))
                        ? 21
                        : ranks.stream()
                                .mapToInt(rank -> GERMAN.getOrDefault(rank, rank.points()))
                                .sum());
    }

    /** An ace is 11 in two cards, where two aces are 21; 10 or else 1 in three cards; and 1 in more. */
    private static Score banLuck(List<Rank> ranks) {
        int low = ranks.stream().mapToInt(Rank::points).sum();
        int aces = Collections.frequency(ranks, Rank.ACE);
        if (aces > 0 && ranks.size() <= 2) {
            return Score.soft(aces == 2 ? 21 : low + 10);
        }
        int high = ranks.size() == 3 ? Math.min(aces, Math.max(0, 21 - low) / 9) : 0;
        return high > 0 ? Score.soft(low + 9 * high) : Score.hard(low);
    }
}
