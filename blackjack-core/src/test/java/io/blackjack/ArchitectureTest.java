package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Path SOURCE = Path.of("src/main/java/io/blackjack");
    private static final List<String> LAYERS = List.of(
            "internal",
            "cards",
            "scoring",
            "rules",
            "engine",
            "table",
            "history",
            "strategy",
            "analysis",
            "simulation",
            "text");
    private static final Pattern IMPORT =
            Pattern.compile("(?<!@link )io\\.blackjack\\.([a-z]+)(?:\\.[a-z]+)?\\.([A-Z]\\w+)");
    private static final Map<String, String> ENTRY_POINTS =
            Map.of("table", "Table", "analysis", "Analysis", "simulation", "Simulation");

    @Test
    void aPackageUsesOnlyThoseAboveItAndTheSmallGamesOnlyPlumbing() throws IOException {
        List<String> upward = new ArrayList<>();
        for (Path file : sources()) {
            String own = layerOf(file);
            List<String> above = LAYERS.subList(0, Math.max(1, LAYERS.indexOf(own)));
            IMPORT.matcher(Files.readString(file))
                    .results()
                    .filter(used -> !used.group(1).equals(own) && !above.contains(used.group(1)))
                    .forEach(used -> upward.add(file.getFileName() + " uses " + used.group(2)));
        }
        // A view's JSON carries sentences.
        assertThat(upward).containsExactly("TableJson.java uses Narrator");
    }

    /** On Android those classes match the digits of every script, which the parsers of numbers do not take. */
    @Test
    void noPatternUsesAClassOfDigits() throws IOException {
        for (Path file : sources()) {
            assertThat(Files.readString(file)).as("%s", file).doesNotContain("\\\\d", "\\\\D", "{Digit}", "isDigit");
        }
    }

    @Test
    void theMachineryBelowAPackageNeverCallsBackIntoItsEntryPoint() throws IOException {
        for (Path file : sources()) {
            String layer = layerOf(file);
            if (SOURCE.relativize(file).getNameCount() > 2 && ENTRY_POINTS.containsKey(layer)) {
                assertThat(Files.readString(file))
                        .as("%s", file)
                        .doesNotContain("import io.blackjack." + layer + "." + ENTRY_POINTS.get(layer) + ";");
            }
        }
    }

    /** The public constructor would guess which argument is users' text, where a Refusal is told. */
    @Test
    void refusalsWithDetailsSayWhichOfThemUsersTyped() throws IOException {
        for (Path file : sources()) {
            assertThat(Files.readString(file))
                    .as("%s", file)
                    .doesNotContainPattern("new BlackjackException\\([^;]*\\{[a-zA-Z ]+}");
        }
    }

    @Test
    void thereIsNoClockNoInputOrOutputAndNoThreadOutsideTheSimulator() throws IOException {
        for (Path file : sources()) {
            // The core reads its own bundled catalogues, and the text of an embedder's from a string.
            String source = Files.readString(file);
            if (file.getFileName().toString().matches("Catalogue(Reader)?\\.java")) {
                source = source.replaceAll("import java\\.io\\.(Buffered|InputStream|String|IOEx|UncheckedIOEx).*", "");
            }
            assertThat(source)
                    .as("%s", file)
                    .doesNotContain("java.time", "nanoTime", "currentTimeMillis", "System.out", "System.err")
                    .doesNotContain("java.nio.file", "java.util.random")
                    .doesNotContainPattern("java\\.io\\.(?!Serializable;|UnsupportedEncodingException;)");
            if (!layerOf(file).equals("simulation")) {
                assertThat(source).as("%s", file).doesNotContain("new Thread", "Executor", ".parallel");
            }
        }
    }

    @Test
    void theModuleNeedsOnlyTheBaseAndHidesItsInternals() {
        ModuleDescriptor module = ModuleFinder.of(Path.of("target/classes"))
                .find("io.blackjack")
                .orElseThrow()
                .descriptor();
        assertThat(module.requires()).map(ModuleDescriptor.Requires::name).containsExactly("java.base");
        assertThat(module.exports())
                .map(ModuleDescriptor.Exports::source)
                .hasSize(12)
                .doesNotContain("io.blackjack.internal", "io.blackjack.engine")
                .allMatch(name -> name.matches("io\\.blackjack(\\.[a-z]+)?"));
    }

    /** Returns the package directly below io.blackjack that a file is in, at any depth. */
    private static String layerOf(Path file) {
        return SOURCE.relativize(file).getName(0).toString();
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCE)) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            return sources;
        }
    }
}
