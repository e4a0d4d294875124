package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.analysis.Analysis;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChartFromStrategyTest {
    @ParameterizedTest
    @ValueSource(strings = {"simple", "vegas", "european", "spanish-21", "textbook", "push-22"})
    void aChartThatIsAskedGivesAChartOfTheSameValue(String preset) {
        Rules rules = Rules.parse(preset);
        Chart basic = Analysis.basicStrategy(rules);
        Chart written = Chart.from(rules, basic::play);
        assertThat(written.rowNames()).isEqualTo(basic.rowNames());
        assertThat(Analysis.expectedValue(rules, rules.shoe(), written))
                .isEqualTo(Analysis.expectedValue(rules, rules.shoe(), basic));
    }

    @Test
    void aStrategyIsAskedAgainWithoutItsFirstChoice() {
        Chart chart = Chart.from(
                Rules.casino(),
                decision -> decision.actions().contains(Action.DOUBLE)
                        ? Action.DOUBLE
                        : decision.score().isSoft() ? Action.STAND : Action.HIT);
        assertThat(Stream.of("hard 11", "soft 18", "pair 8", "hard 20", "hard 21")
                        .map(row -> chart.cell(row, "A")))
                .containsExactly("Dh", "Ds", "Dh", "H", "S");
    }

    @Test
    void anAnswerThatIsNotOnOfferIsRefused() {
        assertRefused(ILLEGAL_ACTION, () -> Chart.from(Rules.casino(), decision -> Action.SPLIT))
                .contains("split", "(5)");
    }
}
