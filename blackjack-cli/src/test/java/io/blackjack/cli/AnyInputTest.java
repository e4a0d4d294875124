package io.blackjack.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.blackjack.cli.io.TerminalStyle;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever is typed, each game answers it and ends cleanly. This class is also the fuzzer's target. Its seeds, and
 * any inputs that it has found faults with, are in src/test/resources/fuzz, and every build tries them.
 */
public class AnyInputTest {
    private static final List<String> GAMES = List.of(
            "play --json --rules vegas --seed 1",
            "play --rules vegas --players Ada,Bo --seed 1",
            "concentration --pairs 2 --seed 1",
            "panther --players Ada,Bo,Cy",
            "drill --seed 1",
            "drill count --seed 1",
            "play --rules push-22,spots=3 --lang de --players Ada,Bo --seed 1");

    /** Instrumenting classes as they load takes seconds, which would count against the first inputs. */
    public static void fuzzerInitialize() {
        for (int game = 0; game < GAMES.size(); game++) {
            fuzzerTestOneInput((game + "5\nhint\ns\nhelp\n").getBytes(UTF_8));
        }
    }

    /** The input's first byte picks the game, as a digit. */
    public static void fuzzerTestOneInput(byte[] input) {
        // The console would write files wherever the fuzzer says.
        if (input.length == 0
                || new String(input, UTF_8).toLowerCase(Locale.ROOT).contains("save")) {
            return;
        }
        String game = GAMES.get(Math.floorMod(input[0] - '0', GAMES.size()));
        Run run = Run.on(TerminalStyle.PIPE, new ByteArrayInputStream(input, 1, input.length), game.split(" "));
        assertThat(run.status()).as(run.err()).isZero();
        assertThat((run.out() + run.err()).chars().filter(c -> c != '\n')).noneMatch(Character::isISOControl);
        if (game.contains("--json")) {
            assertThat(run.lines())
                    .allMatch(line -> JsonParser.parseString(line).isJsonObject());
        }
    }

    static Stream<Path> storedInputs() throws IOException {
        return Files.list(Path.of("src/test/resources/fuzz"));
    }

    @ParameterizedTest
    @MethodSource("storedInputs")
    void eachStoredInputIsAnsweredCleanly(Path file) throws IOException {
        fuzzerTestOneInput(Files.readAllBytes(file));
    }
}
