package io.blackjack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Tries every {@link Parser} on hard inputs. This class is also the fuzzer's target. An input that the fuzzer finds
 * goes into src/test/resources/fuzz, and is then tried here in every build.
 */
public class ParsersTest {
    /** Instrumenting classes as they load takes seconds, which would count against the first inputs. */
    public static void fuzzerInitialize() throws IOException {
        for (Path file : storedInputs(Path.of("test-classes")).toList()) {
            fuzzerTestOneInput(Files.readAllBytes(file));
        }
    }

    /**
     * Gives an input to one parser, since every other would only refuse it, and that takes longer than reading it. The
     * first line picks the parser, by its name or else by chance. A saved table is taken as it is.
     */
    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        if (text.startsWith("blackjack-table")) {
            Parser.MENDED_SAVE.check(text);
            return;
        }
        String name = text.lines().findFirst().orElse("");
        Parser[] parsers = Parser.values();
        Stream.of(parsers)
                .filter(parser -> parser.name().equals(name))
                .findFirst()
                .orElse(parsers[Math.floorMod(name.hashCode(), parsers.length)])
                .check(withoutFirstLine(text));
    }

    private static void checkEveryParser(String text) {
        for (Parser parser : Parser.values()) {
            parser.check(text);
        }
    }

    private static String withoutFirstLine(String text) {
        return text.substring(text.indexOf('\n') + 1);
    }

    static Stream<Path> storedInputs() throws IOException {
        return storedInputs(Path.of("src/test/resources"));
    }

    private static Stream<Path> storedInputs(Path resources) throws IOException {
        return Stream.concat(
                        Files.walk(resources.resolve("fuzz")),
                        Files.walk(resources.resolve("released"))
                                .filter(file -> file.toString().endsWith(".save")))
                .filter(Files::isRegularFile);
    }

    @ParameterizedTest
    @MethodSource("storedInputs")
    void everyStoredInputIsReadOrRefused(Path file) throws IOException {
        String text = new String(Files.readAllBytes(file), UTF_8);
        checkEveryParser(text.startsWith("blackjack-table") ? text : withoutFirstLine(text));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EXCLUDE,
            names = {"SAVE", "MENDED_SAVE"})
    void theFuzzerHasASeedForEachParser(Parser parser) throws IOException {
        assertThat(storedInputs())
                .anySatisfy(file -> assertThat(Files.readAllBytes(file)).startsWith((parser + "\n").getBytes(UTF_8)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "@all",
                "decks=@all",
                "vegas,@all",
                "@all=1",
                "bet @all",
                "side @all 5",
                "21+3=@all",
                "bet 5 @all",
                "@all 5",
                "deal @all",
                "seat @all 5 A",
                "at @all deal",
                "1:@all",
                "buy half @all",
                "{\"players\":[\"@all\",\"@all\",\"B\"],\"rounds\":[]}",
                "hand,2,3,4,5,6,7,8,9,10,A\n@all,H",
                "{\"format\":1,\"@all\":1,\"@all\":2}"
            })
    void whatWasTypedIsAlwaysQuoted(String text) {
        checkEveryParser(text);
    }

    static Stream<String> piecesToRepeat() {
        return Stream.of(
                "9",
                " ",
                ",",
                "!",
                "1 ",
                "{\"a\":",
                "\n",
                "\"",
                "[",
                "A ",
                "1:1,",
                "decks=1,",
                "2,3,4,5,6,7,8,9,10,A\n",
                "hard 5,",
                "hand,dealer,when,play\n",
                "16 10 0\n",
                "5-21,2-A,>=0,S\n");
    }

    /** This is far longer than what the fuzzer makes, so a parser that recurses would overflow its stack. */
    @ParameterizedTest
    @MethodSource("piecesToRepeat")
    void aLongRunOfOnePieceIsReadOrRefused(String piece) {
        checkEveryParser(repeated(piece, 100_000));
    }

    /** A megabyte is the most that the readers of files take. A parser that backtracks would hang on it. */
    @Tag("statistics")
    @ParameterizedTest
    @MethodSource("piecesToRepeat")
    void aMegabyteOfOnePieceIsReadOrRefused(String piece) {
        checkEveryParser(repeated(piece, 1_000_000));
    }

    private static String repeated(String piece, int length) {
        return "1" + piece.repeat(length / piece.length()) + "x";
    }
}
