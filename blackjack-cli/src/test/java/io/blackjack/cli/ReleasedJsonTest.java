package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import io.blackjack.testing.Promise;
import java.io.IOException;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Replays what the last release answers in JSON. A recording has one step on each line:
 *
 * <ul>
 *   <li>A step with {@code arguments} starts the console, which must end with {@code status}. If the step has {@code
 *       resumes}, the console is given a copy of that save file. If it has {@code decimals}, the numbers in the answers
 *       were recorded to that many places, because their last digits depend on the order of the arithmetic.
 *   <li>A step with a {@code line} types that line.
 *   <li>A step with neither stands for a further line of output.
 * </ul>
 *
 * <p>Each step has the {@code answer} that was printed, if there was one.
 */
class ReleasedJsonTest {
    @TempDir
    Path folder;

    static Stream<Path> recordings() throws IOException {
        return Files.list(Path.of("src/test/resources/released/json")).sorted();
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
        for (List<JsonObject> steps : runs) {
            replay(recording, steps);
        }
    }

    private void replay(Path recording, List<JsonObject> steps) throws IOException {
        JsonObject start = steps.get(0);
        String[] arguments = arguments(start);
        String input = steps.stream()
                .filter(step -> step.has("line"))
                .map(step -> step.get("line").getAsString() + "\n")
                .collect(Collectors.joining());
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
            JsonElement answer = start.has("decimals")
                    ? rounded(run.json(index), start.get("decimals").getAsInt())
                    : run.json(index);
            assertThat(new Promise(step.get("answer")).breaches(answer))
                    .as("%s: answer %d, to %s", call, index + 1, step.has("line") ? step.get("line") : "the call")
                    .isEmpty();
        }
    }

    private String[] arguments(JsonObject start) throws IOException {
        List<String> arguments = new ArrayList<>();
        start.getAsJsonArray("arguments").forEach(argument -> arguments.add(argument.getAsString()));
        if (start.has("resumes")) {
            // The console writes each move to the file, so it must not be given the original.
            Path original = Path.of(start.get("resumes").getAsString());
            Path copy = Files.copy(original, folder.resolve("game"), StandardCopyOption.REPLACE_EXISTING);
            arguments.addAll(List.of("--save", copy.toString()));
        }
        return arguments.toArray(String[]::new);
    }

    private static JsonElement rounded(JsonElement json, int decimals) {
        if (json instanceof JsonObject fields) {
            fields.asMap().replaceAll((name, value) -> rounded(value, decimals));
        } else if (json instanceof JsonArray items) {
            items.asList().replaceAll(item -> rounded(item, decimals));
        } else if (json instanceof JsonPrimitive value && value.isNumber()) {
            return new JsonPrimitive(value.getAsBigDecimal().setScale(decimals, RoundingMode.HALF_EVEN));
        }
        return json;
    }
}
