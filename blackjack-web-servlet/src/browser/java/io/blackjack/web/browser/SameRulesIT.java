package io.blackjack.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import io.blackjack.BlackjackException;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** TeaVM has its own class library, so the same source could still answer differently in a browser. */
class SameRulesIT extends Black7Fixture {
    private static final ScoreSheet SHEET = ScoreSheet.of(List.of("Ada", "Bo", "Cy"));

    @Test
    void namesAreAcceptedAndRefusedAsOnTheJvm() {
        List<String> cases = new ArrayList<>(List.of(
                "Ada|ADA",
                "Ada| ada\u00A0",
                "Straße|STRASSE",
                "ΟΔΥΣΣΕΥΣ|οδυσσευς",
                "İpek|ipek",
                "Irmak|ırmak",
                "Ada|",
                "Ada|<b>\"\\",
                "Ada|" + "🐆".repeat(64),
                "Ada|" + "🐆".repeat(65),
                "Ada|a🐆b"));
        unusualCharacters().forEach(c -> cases.addAll(List.of("Ada|" + c, "Ada|a" + c + "b")));
        IntStream.rangeClosed(0, Character.MAX_CODE_POINT)
                .forEach(c -> IntStream.of(Character.toUpperCase(c), Character.toLowerCase(c), Character.toTitleCase(c))
                        .distinct()
                        .filter(other -> other != c)
                        .forEach(other -> cases.add(Character.toString(c) + "|" + Character.toString(other))));

        assertSameAnswers(
                cases,
                "core.start([...text.split('|'), 'Cy']).save()",
                text -> ScoreSheet.of(List.of((text + "|Cy").split("\\|"))).save());
    }

    @Test
    void scoresAreReadAsOnTheJvm() {
        List<String> cases = new ArrayList<>(List.of(
                "−10",
                "+5",
                " - 10 ",
                "",
                "-",
                "-0",
                "007",
                "2.5",
                "2,5",
                "1e2",
                "1 0",
                "--5",
                "0x10",
                "9999",
                "10000",
                "4294967286",
                "9".repeat(400),
                "x".repeat(600),
                "－１０",
                "-١٠",
                "NaN"));
        unusualCharacters().forEach(c -> cases.addAll(List.of(c + "10", "-1" + c)));

        assertSameAnswers(
                cases,
                "core.start(['Ada', 'Bo', 'Cy']).addRound(['-85', text, '0']).save()",
                text -> SHEET.addRound(SHEET.entry(List.of("-85", text, "0")).scores())
                        .save());
    }

    @Test
    void damagedSheetsAreReadAsOnTheJvm() {
        String saved =
                "\uFEFF{\"players\": [\"Zo\\u00eb\", \"\\ud83d\\udc06\", \"\\\"C\"],\r\n\"rounds\": [[-95, 0, 0]]}";
        List<String> cases = new ArrayList<>();
        for (int at = 0; at < saved.length(); at++) {
            for (String put : List.of("", " ", "0", "999999999", "\"", "\\", ",", "-")) {
                cases.add(new StringBuilder(saved).replace(at, at + 1, put).toString());
            }
        }

        assertSameAnswers(
                cases,
                "core.restore(text).save()",
                text -> ScoreSheet.restore(text).save());
    }

    private static Stream<String> unusualCharacters() {
        return IntStream.rangeClosed(0, Character.MAX_VALUE)
                .filter(c -> switch (Character.getType(c)) {
                    case Character.CONTROL,
                            Character.FORMAT,
                            Character.SPACE_SEPARATOR,
                            Character.LINE_SEPARATOR,
                            Character.PARAGRAPH_SEPARATOR,
                            Character.DASH_PUNCTUATION,
                            Character.DECIMAL_DIGIT_NUMBER -> true;
                    default -> false;
                })
                .mapToObj(Character::toString);
    }

    private void assertSameAnswers(List<String> cases, String inBrowser, Function<String, String> onJvm) {
        Page page = chromium.phone();
        page.navigate(host.address());
        List<?> answers = (List<?>) page.evaluate("""
                async (cases) => {
                  const core = await import("./core.js");
                  return cases.map((text) => { try { return %s; } catch (refusal) { return refusal.message; } });
                }""".formatted(inBrowser), cases);

        List<String> differences = new ArrayList<>();
        for (int i = 0; i < cases.size(); i++) {
            String expected;
            try {
                expected = onJvm.apply(cases.get(i));
            } catch (BlackjackException refusal) {
                expected = refusal.getMessage();
            }
            if (!expected.equals(answers.get(i))) {
                differences.add(cases.get(i) + " gives " + expected + " on the JVM, but " + answers.get(i));
            }
        }
        assertThat(differences).isEmpty();
    }
}
