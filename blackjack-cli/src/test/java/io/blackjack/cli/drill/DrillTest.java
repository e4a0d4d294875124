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
    private static final Pattern SPOT = Pattern.compile("Dealer: (\\w+)[SHDC].*\n.*Player: (\\w+)[SHDC] (\\w+)[SHDC]");

    @Test
    void aMissIsPricedAskedAgainAndListedForStudy() {
        Run run = Run.of("s\n".repeat(60), "drill", "--seed", "1", "--questions", "60");

        List<String> asked = SPOT.matcher(run.out())
                .results()
                .map(spot -> spot.group(1) + spot.group(2) + "/" + spot.group(3))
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
    void whatIsNoAnswerIsNotCounted() {
        Run run = Run.of("25\ninsure\nhti\n\nquit\n", "drill", "--seed", "1");

        assertThat(run.err()).contains("Answer with hit", "Cannot insure", "Did you mean \"hit\"?");
        assertThat(run.out()).contains("No question was answered.").doesNotContain("Question 2");
    }

    @Test
    void theCountRunsThroughTheShoe() {
        String[] args = {"drill", "count", "--seed", "1", "--questions", "12", "--rules", "1D", "--count", "ko"};
        Run wrong = Run.of("99\n".repeat(12), args);
        StringBuilder answers = new StringBuilder();
        int running = 0;
        for (String line : wrong.lines()) {
            running = line.startsWith("A fresh shoe") ? 0 : running;
            if (line.matches("(  \\w+[SHDC]){6,}")
                    && answers.chars().filter(c -> c == '\n').count() < 12) {
                for (Card card : Cards.parse(line)) {
                    running += "234567".indexOf(card.rank().letter()) >= 0
                            ? 1
                            : "89".indexOf(card.rank().letter()) >= 0 ? 0 : -1;
                }
                answers.append(running).append('\n');
            }
        }

        assertThat(wrong.out()).contains("Score: 0 of 12", "too high 12 times");
        assertThat(Run.of(answers.toString(), args).out()).contains("Score: 12 of 12");
    }
}
