package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final Pattern IMPORT = Pattern.compile("io\\.blackjack\\.((?:cli\\.)?[a-z]+)\\.[A-Z]");

    /** Only the entry knows the commands, and nothing knows the entry. */
    @ParameterizedTest
    @CsvSource({
        "io, ''",
        "study, cli.io",
        "play, cli.io cli.study",
        "concentration, cli.io",
        "panther, cli.io",
        "'', cli.io cli.study cli.play cli.concentration cli.panther"
    })
    void arrowsRunOneWayAndOnlyToWhatTheCoreExports(String folder, String allowed) throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/io/blackjack/cli", folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                IMPORT.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
            }
        }
        assertThat(used).isNotEmpty().doesNotContain("engine", "internal");
        assertThat(used).filteredOn(name -> name.startsWith("cli")).isSubsetOf(allowed.split(" "));
    }
}
