package io.blackjack.cli.drill;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cli.Run;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DrillTest {
    private static final Pattern RANKS_ASKED =
            Pattern.compile("Dealer: (\\w+)[SHDC].*\n.*Player: (\\w+)[SHDC] (\\w+)[SHDC]");

    @Test
    void aMissIsPricedAskedAgainAndListedForStudy() {
        Run run = Run.of("s\n".repeat(60), "drill", "--seed", "1", "--questions", "60");

        List<String> asked = RANKS_ASKED
                .matcher(run.out())
                .results()
                .map(ranks -> ranks.group(1) + ranks.group(2) + "/" + ranks.group(3))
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
        Run run = Run.of("h\ns\nh\n", "drill", "indices", "--rules", "simple", "--questions", "3", "--seed", "1");

        assertThat(run.out())
                .containsSubsequence(
                        "the true count is +3",
                        "No, hit. For hard 15 against 10: hit from +3 up, and stand below.",
                        "Score: 2 of 3");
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
