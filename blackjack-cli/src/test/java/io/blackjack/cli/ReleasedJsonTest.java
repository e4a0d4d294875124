package io.blackjack.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.testing.Promise;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays what a release answered in JSON. In a recording, a step with {@code arguments} starts the console, which is
 * to end with {@code status}, and a step with a {@code line} types it. Each has the {@code answer}, if there was one.
 */
class ReleasedJsonTest {
    static Stream<Path> recordings() throws IOException {
        return Files.walk(Path.of("src/test/resources/released"))
                .filter(file -> file.toString().endsWith(".jsonl"))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("recordings")
    void theAnswersOfAReleaseStillHold(Path recording) throws IOException {
        List<List<JsonObject>> runs = new ArrayList<>();
        for (String line : Files.readAllLines(recording)) {
            JsonObject step = JsonParser.parseString(line).getAsJsonObject();
            if (step.has("arguments")) {
                runs.add(new ArrayList<>());
            }
            runs.get(runs.size() - 1).add(step);
        }

        assertThat(runs).isNotEmpty();
        runs.forEach(steps -> replay(recording, steps));
    }

    private static void replay(Path recording, List<JsonObject> steps) {
        JsonObject start = steps.get(0);
        String[] arguments = start.getAsJsonArray("arguments").asList().stream()
                .map(JsonElement::getAsString)
                .toArray(String[]::new);
        String input = steps.stream()
                .skip(1)
                .map(step -> step.get("line").getAsString() + "\n")
                .collect(joining());
        List<JsonObject> answered =
                steps.stream().filter(step -> step.has("answer")).toList();
        String call = recording.getFileName() + ", " + String.join(" ", arguments);

        Run run = Run.of(input, arguments);

        assertThat(run.status())
                .as("%s: %s", call, run.err())
                .isEqualTo(start.get("status").getAsInt());
        assertThat(run.lines()).as(call).hasSameSizeAs(answered);
        for (int index = 0; index < answered.size(); index++) {
            JsonObject step = answered.get(index);
            assertThat(new Promise(step.get("answer")).breaches(run.json(index)))
                    .as("%s: answer %d, to %s", call, index + 1, step.has("line") ? step.get("line") : "the call")
                    .isEmpty();
        }
    }
}
