package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.yaml.snakeyaml.Yaml;

class ConfigSettingsTest {
    private static Rules fromYaml(String text) {
        return Rules.fromMap(new Yaml().<Map<?, ?>>load(text));
    }

    @Test
    void anyRulesComeBackFromTheirMapAndFromItsYaml() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            Rules rules = RandomRules.anyScoring(random);
            Map<?, ?> loaded = new Yaml().load(new Yaml().dump(rules.toMap()));

            assertThat(Rules.fromMap(rules.toMap(), rules.own())).isEqualTo(rules);
            assertThat(Rules.fromMap(loaded, rules.own())).isEqualTo(rules);
        }
    }

    @Test
    void aFileIsReadAsPeopleTypeIt() {
        assertThat(fromYaml("""
                        Decks: 2
                        dealer: H17
                        das: no
                        resplit_aces: on
                        surrender: no
                        blackjack: "6:5"
                        777: 3/1
                        21+3: yes
                        bets: 5 - 500
                        chip: 0.50
                        """)).isEqualTo(Rules.parse("2D H17 NDAS RSA 6:5 777=3:1 21+3 bets=5-500 chip=0.5"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "blackjack: 3:2       | blackjack cannot be 182. YAML reads 3:2 as that number",
                "win: 1:1             | YAML reads 1:1",
                "678: 3:1             | YAML reads 3:1",
                "decks: 182           | It takes 1 to 8",
                "decks:               | It takes 1 to 8",
                "deks: 2              | decks",
                "'decks: 2,das=no'    | It takes 1 to 8",
                "'{das: no, DAS: no}' | twice"
            })
    void aRefusalNamesTheCause(String yaml, String cause) {
        assertRefused(INVALID, () -> fromYaml(yaml)).contains(cause);
    }
}
