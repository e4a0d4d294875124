package io.blackjack.cli.grading;

import io.blackjack.Messages;
import io.blackjack.analysis.Advice;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.text.DecisionText;
import io.blackjack.rules.Action;
import io.blackjack.strategy.Decision;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Counts each player's decisions and mistakes, and what the mistakes cost. {@link Advice#isMistake} says which answers
 * are mistakes. Players' names are compared without regard to letter case.
 */
public final class AccuracyTally {
    private static final int MISTAKES_SHOWN = 5;

    private final Map<String, PlayerTally> players = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private final Messages words;

    private static final class PlayerTally {
        long decisions;
        long right;
        final Map<String, Mistake> mistakesByName = new TreeMap<>();
    }

    /**
     * One kind of mistake, with its expected cost summed over the times that it was made.
     *
     * @param name such as "hard 16 against 10: hit, not stand"
     * @param costInBets the cost where a plain win is 1, which is the only cost at a table without bets
     */
    private record Mistake(String name, long times, double costInChips, double costInBets) {
        static final Comparator<Mistake> COSTLIEST_FIRST = Comparator.comparingDouble(Mistake::costInChips)
                .thenComparingDouble(Mistake::costInBets)
                .reversed();

        Mistake plus(Mistake other) {
            return new Mistake(
                    name, times + other.times, costInChips + other.costInChips, costInBets + other.costInBets);
        }

        String line(Messages words) {
            boolean inChips = costInChips > 0;
            BigDecimal rounded = inChips ? Phrases.rounded(costInChips, 2) : Phrases.rounded(costInBets, 3);
            Object cost = rounded.signum() == 0 ? words.text("number.under", Map.of("number", rounded.ulp())) : rounded;
            String key = inChips ? "console.mistakes.cost" : "console.mistakes.cost-without-bets";
            return "  " + words.text(key, Map.of("mistake", name, "count", times, "amount", cost));
        }
    }

    public AccuracyTally(Messages words) {
        this.words = words;
    }

    /** Counts a decision that was right. */
    void addRight(String player) {
        countDecision(player).right++;
    }

    /** Counts the action that a player chose for a decision. */
    public void add(String player, Decision decision, Advice advice, Action action) {
        PlayerTally tally = countDecision(player);
        if (advice.isMistake(action)) {
            String name = words.text(
                    "console.mistakes.mistake",
                    Map.of(
                            "decision",
                            DecisionText.name(decision, words),
                            "basic",
                            words.text("action." + advice.basic()),
                            "action",
                            words.text("action." + action)));
            double cost = advice.cost(action);
            Mistake mistake = new Mistake(name, 1, cost * decision.bet().doubleValue(), cost);
            tally.mistakesByName.merge(name, mistake, Mistake::plus);
        } else {
            tally.right++;
        }
    }

    /** Returns the players whose decisions have been counted, in alphabetical order. */
    public Set<String> players() {
        return players.keySet();
    }

    /** Returns the share of a player's decisions that were right, or nothing if none has been counted. */
    public Optional<Double> accuracy(String player) {
        return Optional.ofNullable(players.get(player)).map(tally -> (double) tally.right / (double) tally.decisions);
    }

    /** Returns the accuracy in words, such as "3 of 4 (75%)". */
    public Optional<String> accuracyText(String player) {
        return Optional.ofNullable(players.get(player))
                .map(tally -> Phrases.score(tally.right, tally.decisions, words));
    }

    /** Returns a line for each of a player's costliest kinds of mistake, the costliest first. */
    public List<String> mistakeLines(String player) {
        return players.getOrDefault(player, new PlayerTally()).mistakesByName.values().stream()
                .sorted(Mistake.COSTLIEST_FIRST)
                .limit(MISTAKES_SHOWN)
                .map(mistake -> mistake.line(words))
                .toList();
    }

    /** Returns the {@link #mistakeLines} under a heading, or no lines for a player who has made no mistake. */
    public List<String> mistakeReport(String player) {
        List<String> lines = new ArrayList<>(mistakeLines(player));
        if (!lines.isEmpty()) {
            lines.add(0, words.text("console.mistakes.heading", Map.of("player", player)));
        }
        return lines;
    }

    private PlayerTally countDecision(String player) {
        PlayerTally tally = players.computeIfAbsent(player, name -> new PlayerTally());
        tally.decisions++;
        return tally;
    }
}
