package io.blackjack.cli.study;

import io.blackjack.analysis.Advice;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.strategy.Decision;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Each player's accuracy and mistakes. A departure from basic strategy that loses nothing counts as right. */
public final class Grades {
    private static final int SHOWN = 5;

    private final Map<String, Marks> players = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private static final class Marks {
        long decisions;
        long right;
        final Map<String, Loss> mistakes = new TreeMap<>();
    }

    /** What one kind of mistake has cost on average: in chips, and in bets. */
    private record Loss(long times, double chips, double bets) {
        Loss plus(Loss other) {
            return new Loss(times + other.times, chips + other.chips, bets + other.bets);
        }
    }

    public void add(String player, Chips bet, Decision decision, Advice advice, Action action) {
        Marks marks = players.computeIfAbsent(player, name -> new Marks());
        double cost = advice.cost(action);
        marks.decisions++;
        if (cost == 0) {
            marks.right++;
        } else {
            marks.mistakes.merge(
                    spot(decision) + ": " + advice.basic() + ", not " + action,
                    new Loss(1, cost * bet.toBigDecimal().doubleValue(), cost),
                    Loss::plus);
        }
    }

    /** Such as "soft 18 against 9". */
    public static String spot(Decision decision) {
        if (decision.isInsurance()) {
            return "insurance";
        }
        String hand = decision.actions().contains(Action.SPLIT)
                ? "pair " + label(decision.cards().get(0))
                : (decision.isDoubled() ? "doubled " : decision.score().isSoft() ? "soft " : "hard ")
                        + decision.score().total();
        return hand + " against " + label(decision.upCard());
    }

    /** Those who have been graded. */
    public Set<String> players() {
        return players.keySet();
    }

    public Optional<Double> accuracy(String player) {
        return Optional.ofNullable(players.get(player)).map(marks -> (double) marks.right / (double) marks.decisions);
    }

    /** Such as "3 of 4 (75%)". */
    public Optional<String> score(String player) {
        return Optional.ofNullable(players.get(player)).map(marks -> Words.score(marks.right, marks.decisions));
    }

    /** The costliest first, under a heading; nothing for a player who has made none. */
    public List<String> mistakes(String player) {
        List<String> lines = players.getOrDefault(player, new Marks()).mistakes.entrySet().stream()
                .sorted(Map.Entry.<String, Loss>comparingByValue(
                                Comparator.comparingDouble(Loss::chips).thenComparingDouble(Loss::bets))
                        .reversed())
                .limit(SHOWN)
                .map(mistake -> "  " + mistake.getKey() + "; " + words(mistake.getValue()))
                .toList();
        return lines.isEmpty()
                ? lines
                : Stream.concat(
                                Stream.of(player + "'s costliest mistakes, with what they cost on average:"),
                                lines.stream())
                        .toList();
    }

    private static String words(Loss loss) {
        return (loss.times == 1 ? "once" : Words.count(loss.times, "time")) + ", "
                + (loss.chips > 0 ? Words.format("%,.2f chips", loss.chips) : Words.format("%,.3f wins", loss.bets));
    }

    private static String label(Card card) {
        return card.rank().compareTo(Rank.TEN) > 0 ? "10" : Style.rank(card);
    }
}
