package io.blackjack.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final Pattern IMPORT = Pattern.compile("io\\.blackjack\\.([a-z.]+)\\.[A-Z]");
    private static final Pattern EXPORT = Pattern.compile("exports io\\.blackjack\\.([a-z.]+);");

    /** Each row has a package, which is empty for the root, and the other packages of the console that it may use. */
    @ParameterizedTest
    @CsvSource({
        "io, ''",
        "text, cli.io",
        "grading, cli.io cli.text",
        "study, cli.io cli.text cli.grading",
        "play, cli.io cli.text cli.grading cli.study",
        "drill, cli.io cli.text cli.grading cli.study",
        "concentration, cli.io",
        "panther, cli.io",
        "'', cli.io cli.study cli.play cli.drill cli.concentration cli.panther"
    })
    void aPackageUsesOnlyThoseBelowItAndWhatTheCoreExports(String folder, String allowed) throws IOException {
        Set<String> used = new TreeSet<>();
        try (Stream<Path> files = Files.list(Path.of("src/main/java/io/blackjack/cli", folder))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                IMPORT.matcher(Files.readString(file)).results().forEach(found -> used.add(found.group(1)));
            }
        }
        // A package may import the nested types of its own classes.
        used.remove("cli." + folder);
        assertThat(used).isNotEmpty();
        assertThat(used).filteredOn(name -> !name.startsWith("cli")).isSubsetOf(exportedByTheCore());
        assertThat(used).filteredOn(name -> name.startsWith("cli")).isSubsetOf(allowed.split(" "));
    }

    private static List<String> exportedByTheCore() throws IOException {
        String module = Files.readString(Path.of("../blackjack-core/src/main/java/module-info.java"));
        return EXPORT.matcher(module).results().map(found -> found.group(1)).toList();
    }
}
