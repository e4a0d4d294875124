package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final Path SOURCE = Path.of("src/main/java/io/blackjack");
    private static final List<String> LAYERS =
            List.of("cards", "scoring", "rules", "internal", "table", "strategy", "analysis", "simulation");
    private static final Pattern PACKAGE = Pattern.compile("io\\.blackjack\\.([a-z]+)\\.[A-Z]");

    @Test
    void aPackageUsesOnlyThoseAboveItAndTheSmallGamesOnlyTheRoot() throws IOException {
        for (Path file : sources()) {
            String own = file.getParent().getFileName().toString();
            List<String> above = LAYERS.subList(0, Math.max(0, LAYERS.indexOf(own)));
            assertThat(PACKAGE.matcher(Files.readString(file)).results().map(found -> found.group(1)))
                    .as("the packages that %s uses", file)
                    .allMatch(used -> used.equals(own) || above.contains(used));
        }
    }

    @Test
    void thereIsNoClockNoInputOrOutputAndNoThreadOutsideTheSimulator() throws IOException {
        for (Path file : sources()) {
            String source = Files.readString(file);
            assertThat(source)
                    .as("%s", file)
                    .doesNotContain("java.time", "nanoTime", "currentTimeMillis", "System.out", "System.err")
                    .doesNotContain("java.io.", "java.nio.file", "java.util.random");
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
                .hasSize(10)
                .doesNotContain("io.blackjack.internal");
    }

    private static List<Path> sources() throws IOException {
        try (Stream<Path> files = Files.walk(SOURCE)) {
            List<Path> sources = files.filter(Files::isRegularFile).toList();
            assertThat(sources).isNotEmpty();
            return sources;
        }
    }
}
