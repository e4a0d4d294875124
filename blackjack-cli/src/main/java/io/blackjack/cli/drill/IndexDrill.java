package io.blackjack.cli.drill;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.study.Playbook;
import io.blackjack.cli.text.CountText;
import io.blackjack.cli.text.DecisionText;
import io.blackjack.cli.text.RulesText;
import io.blackjack.cli.text.TableText;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import io.blackjack.strategy.Row;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Asks for the right play in the hands of a playbook's indices. Each hand is asked at a count close to its
 * index, and hands that were missed come up more often.
 */
final class IndexDrill implements DrillTopic {
    private static final double CHANCE_TO_REPEAT_A_MISS = 0.35;

    /** A hand is asked at so many counts below its index, and at as many from its index up. */
    private static final int COUNTS_EACH_SIDE = 3;

    /** Insurance does not depend on the hand, so any will do for asking about it. */
    private static final Row HAND_FOR_INSURANCE = Row.of(Score.hard(18));

    private final Terminal terminal;
    private final Rules rules;
    private final Count count;
    private final Random random;
    private final Chart chart;
    private final Indices indices;
    private final boolean hasOwnIndices;

    /** Every hand that can be asked, the most valuable first. */
    private final List<IndexHand> hands = new ArrayList<>();

    private final Set<IndexHand> missedLastTime = new LinkedHashSet<>();
    private final Set<IndexHand> missedEver = new LinkedHashSet<>();
    private IndexHand current;
    private int currentCount;

    /** An index play, with a table at which its decision is pending. */
    private record IndexHand(IndexPlay play, Table table) {}

    IndexDrill(Terminal terminal, Playbook playbook, Count count, Random random) {
        this.terminal = terminal;
        this.rules = playbook.rules();
        hasOwnIndices = playbook.hasOwnIndices();
        this.count = count;
        this.random = random;
        chart = playbook.chart();
        indices = playbook.indices(count);
        PracticeTables tables = new PracticeTables(rules, random);
        for (IndexPlay play : indices.plays()) {
            deal(play, tables).filter(this::changesAtItsIndex).ifPresent(hands::add);
        }
        if (hands.isEmpty()) {
            throw new BlackjackException(INVALID, "These rules and this count leave no index play to ask about.");
        }
        // The first question avoids the current hand as any other does. The least valuable is the one to spare.
        current = hands.get(hands.size() - 1);
    }

    @Override
    public List<String> introduction() {
        List<String> lines = new ArrayList<>(RulesText.heading(rules, terminal.style()));
        lines.add(
                hasOwnIndices
                        ? "Play by your indices, counting by " + CountText.name(count) + "."
                        : "Play by the indices of " + CountText.name(count) + ", as the command indices lists them.");
        lines.addAll(CountText.start(count, rules));
        return lines;
    }

    @Override
    public void showNext() {
        current = pickNextHand();
        currentCount = pickCount(current);
        terminal.println(TableText.of(current.table().view(), terminal.style()));
        terminal.println(
                "With these cards, the " + CountText.kind(count) + " is " + Phrases.signed(currentCount) + ".");
    }

    @Override
    public String question() {
        return DecisionText.question(current.table().view(), terminal.style());
    }

    @Override
    public List<String> completions() {
        return PracticeTables.answers(current.table());
    }

    /** The shoe does not match the made-up count, so the answer is checked by the index and not by its value. */
    @Override
    public boolean checkAnswer(String line) {
        Action answer = PracticeTables.readAnswer(line, current.table());
        Action right = actionAt(current, currentCount);
        missedLastTime.remove(current);
        if (answer != right) {
            missedLastTime.add(current);
            missedEver.add(current);
            String explanation = "No, " + right + ". For " + describe(current) + ".";
            terminal.println(terminal.style().paint(Colour.YELLOW, explanation));
        }
        return answer == right;
    }

    @Override
    public List<String> studyAdvice() {
        if (missedEver.isEmpty()) {
            return List.of("Nothing to study here. Try other rules, or drill count.");
        }
        List<String> lines = new ArrayList<>(List.of("To study, the most valuable first:"));
        hands.stream().filter(missedEver::contains).forEach(hand -> lines.add("  " + describe(hand)));
        return lines;
    }

    private static Optional<IndexHand> deal(IndexPlay play, PracticeTables tables) {
        Optional<Table> table = play.isInsurance()
                ? tables.deal(HAND_FOR_INSURANCE, play.column(), 2)
                : tables.deal(play.row().orElseThrow(), play.column(), 2).map(PracticeTables::pastInsurance);
        return table.map(dealt -> new IndexHand(play, dealt));
    }

    /**
     * Says whether the right play for the two cards dealt depends on the index. It does not if they surrender at any
     * count, and the index is for hands of three cards or more.
     */
    private boolean changesAtItsIndex(IndexHand hand) {
        int index = hand.play().index();
        return actionAt(hand, index) != actionAt(hand, index - 1);
    }

    /** No hand is asked twice in a row, unless it is the only one. */
    private IndexHand pickNextHand() {
        boolean canRepeatAMiss = missedLastTime.stream().anyMatch(hand -> !hand.equals(current));
        boolean repeatsAMiss = canRepeatAMiss && random.nextDouble() < CHANCE_TO_REPEAT_A_MISS;
        List<IndexHand> choices = new ArrayList<>(repeatsAMiss ? missedLastTime : hands);
        if (choices.size() > 1) {
            choices.remove(current);
        }
        return choices.get(random.nextInt(choices.size()));
    }

    /** Picks a count near a hand's index, but not beyond a second index of the same hand. */
    private int pickCount(IndexHand hand) {
        int index = hand.play().index();
        int[] counts = IntStream.range(index - COUNTS_EACH_SIDE, index + COUNTS_EACH_SIDE)
                .filter(near -> actionAt(hand, near) == actionAt(hand, near < index ? index - 1 : index))
                .toArray();
        return counts[random.nextInt(counts.length)];
    }

    /** Returns a rule such as "hard 12 against 5: stand from -2 up, and hit below". */
    private String describe(IndexHand hand) {
        int index = hand.play().index();
        return DecisionText.name(Decision.of(hand.table().view()), Messages.english()) + ": " + actionAt(hand, index)
                + " from " + Phrases.signed(index) + " up, and " + actionAt(hand, index - 1) + " below";
    }

    private Action actionAt(IndexHand hand, int countValue) {
        return indices.decide(chart, Decision.of(hand.table().view()), countValue);
    }
}
