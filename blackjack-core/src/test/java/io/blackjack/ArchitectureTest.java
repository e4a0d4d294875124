package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
    private static final Pattern IMPORT = Pattern.compile("(?<!@link )io\\.blackjack\\.([a-z]+)\\.([A-Z]\\w+)");

    @Test
    void aPackageUsesOnlyThoseAboveItAndTheSmallGamesOnlyPlumbing() throws IOException {
        List<String> upward = new ArrayList<>();
        for (Path file : sources()) {
            String own = file.getParent().getFileName().toString();
            List<String> above = LAYERS.subList(0, Math.max(1, LAYERS.indexOf(own)));
            IMPORT.matcher(Files.readString(file))
                    .results()
                    .filter(used -> !used.group(1).equals(own) && !above.contains(used.group(1)))
                    .forEach(used -> upward.add(file.getFileName() + " uses " + used.group(2)));
        }
        // A view's JSON carries sentences.
        assertThat(upward).containsExactly("TableJson.java uses Narrator");
    }

    @Test
    void thereIsNoClockNoInputOrOutputAndNoThreadOutsideTheSimulator() throws IOException {
        for (Path file : sources()) {
            String source = Files.readString(file);
            assertThat(source)
                    .as("%s", file)
                    .doesNotContain("java.time", "nanoTime", "currentTimeMillis", "System.out", "System.err")
                    .doesNotContain("java.nio.file", "java.util.random")
                    .doesNotContainPattern("java\\.io\\.(?!Serializable;|UnsupportedEncodingException;)");
            if (!file.getParent().endsWith("simulation")) {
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
                .doesNotContain("io.blackjack.internal", "io.blackjack.engine");
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCE)) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            return sources;
        }
    }
}
