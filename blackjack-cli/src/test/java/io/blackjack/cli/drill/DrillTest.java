package io.blackjack.cli.drill;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Suit;
import io.blackjack.cli.Run;
import io.blackjack.scoring.ScoringStrategy;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrillTest {
    private static final Pattern HAND_ASKED = Pattern.compile("Dealer: (\\w+)[SHDC].*\\n.*Player: (.*?)  \\((.*?)\\)");

    @Test
    void aMissIsPricedAskedAgainAndListedForStudy() {
        Run run = Run.of("s\n".repeat(60), "drill", "--seed", "1", "--questions", "60");

        List<String> asked = HAND_ASKED
                .matcher(run.out())
                .results()
                .map(hand -> hand.group(3) + " against " + hand.group(1))
                .toList();
        long right = run.lines().stream().filter("Right."::equals).count();
        assertThat(asked).hasSize(60);
        assertThat(Set.copyOf(asked).size()).isLessThan(50);
        assertThat(run.out())
                .contains(
                        "was better than stand. The slip costs",
                        "Score: " + right + " of 60",
                        "To study",
                        ", not stand; ");
        assertThat(run.lines().stream().filter(line -> line.contains("The slip costs")))
                .hasSize(60 - (int) right);
    }

    @ParameterizedTest
    @ValueSource(strings = {"simple", "spanish-21", "european", "without=23456", "without=789TJQK", "hands=1,chip=5"})
    void anyRulesCanBeDrilled(String rules) {
        Run run =
                Run.of("stay\n".repeat(40), "drill", "strategy", "--rules", rules, "--seed", "2", "--questions", "40");

        assertThat(run.err()).isEmpty();
        assertThat(run.out()).containsPattern("Score: \\d+ of 40");
    }

    @Test
    void aLineThatIsNoAnswerIsNotCounted() {
        Run run = Run.of("25\ninsure\nhti\n\nquit\n", "drill", "--seed", "1");

        assertThat(run.err()).contains("Answer with hit", "Cannot insure", "Did you mean \"hit\"?");
        assertThat(run.out()).contains("No question was answered.").doesNotContain("Question 2");
    }

    @Test
    void theCountRunsThroughTheShoe() {
        String[] args = {"drill", "count", "--seed", "1", "--questions", "12", "--rules", "1D", "--count", "ko"};
        Run wrong = Run.of("99\n".repeat(12), args);

        assertThat(wrong.out()).contains("Score: 0 of 12", "too high 12 times");
        assertThat(Run.of(rightAnswers(wrong), args).out()).contains("Score: 12 of 12");
    }

    @Test
    void anIndexPlayIsAskedAtACountAndAMissIsToldItsIndex() {
        Run run = Run.of("h\n".repeat(20), "drill", "indices", "--rules", "simple", "--seed", "1");

        List<MatchResult> misses = Pattern.compile(
                        "true count is (.*)\\.\n.*\nNo, stand\\. For .*: (hit|stand) from (.*) up")
                .matcher(run.out())
                .results()
                .toList();
        assertThat(misses)
                .isNotEmpty()
                .allMatch(miss -> miss.group(2).equals("stand")
                        == Integer.parseInt(miss.group(1)) >= Integer.parseInt(miss.group(3)));
        assertThat(run.out()).contains("Score: " + (20 - misses.size()) + " of 20");
    }

    @ParameterizedTest
    @ValueSource(strings = {"casino", "pontoon", "double-exposure"})
    void handsComeInAllSuitsAndSizes(String rules) {
        List<List<Card>> hands = handsOf(drill("strategy", rules));

        assertThat(hands.stream().map(List::size)).contains(2, 3, 4);
        assertThat(hands.stream().map(hand -> hand.get(0).suit())).contains(Suit.values());
    }

    @Test
    void aDrillKeepsToHardHandsSoftHandsOrPairs() {
        ScoringStrategy scoring = ScoringStrategy.standard();

        assertThat(handsOf(drill("hard", "casino")))
                .hasSize(100)
                .noneMatch(hand -> scoring.score(hand).isSoft());
        assertThat(handsOf(drill("Soft", "casino")))
                .hasSize(100)
                .allMatch(hand -> scoring.score(hand).isSoft());
        assertThat(drill("hard", "casino").out()).doesNotContain("split (p)");
        assertThat(drill("pairs", "casino").lines().stream().filter(line -> line.contains("split (p)")))
                .hasSize(100);
    }

    @Test
    void aHintOrTheChartLeavesTheQuestionOpen() {
        String[] args = {"drill", "--seed", "1", "--questions", "1"};
        String best = Run.of("hint\n", args).out().replaceFirst("(?s).*Best: (\\w+).*", "$1");

        assertThat(Run.of("Chart\n" + best + "\n", args).out())
                .containsSubsequence("H hit, S stand", "Right.", "Score: 1 of 1 (100%). Right with help: 1.");
    }

    private static Run drill(String kind, String rules) {
        return Run.of("h\n".repeat(100), "drill", kind, rules, "--seed", "4", "--questions", "100");
    }

    private static List<List<Card>> handsOf(Run run) {
        return Pattern.compile("Player: (.*?)  \\(")
                .matcher(run.out())
                .results()
                .map(hand -> Cards.parse(hand.group(1)))
                .toList();
    }

    /** Counts by KO, which starts at 0 for one deck, through the cards that each question of a run showed. */
    private static String rightAnswers(Run run) {
        StringBuilder answers = new StringBuilder();
        int runningCount = 0;
        boolean awaitsCards = false;
        for (String line : run.lines()) {
            if (line.startsWith("Question")) {
                awaitsCards = true;
            } else if (line.startsWith("A fresh shoe")) {
                runningCount = 0;
            } else if (awaitsCards) {
                runningCount +=
                        Cards.parse(line).stream().mapToInt(DrillTest::koTag).sum();
                answers.append(runningCount).append('\n');
                awaitsCards = false;
            }
        }
        return answers.toString();
    }

    private static int koTag(Card card) {
        return switch (card.rank().letter()) {
            case '2', '3', '4', '5', '6', '7' -> 1;
            case '8', '9' -> 0;
            default -> -1;
        };
    }
}
