package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the README and the docs to the code. */
class DocsTest {
    private static final Path PROJECT = Path.of("..");
    private static final Pattern LINK = Pattern.compile("]\\((?!https?:)([^)#]*)(?:#([^)]+))?\\)");

    static List<Snippet> snippets() throws IOException {
        return snippetsIn(PROJECT);
    }

    static List<Snippet> releasedSnippets() throws IOException {
        return snippetsIn(Path.of(System.getProperty("release")));
    }

    @ParameterizedTest
    @MethodSource("snippets")
    void aBlockOfJavaRunsAndPrintsWhatItsPageShows(Snippet snippet, @TempDir Path folder) throws Exception {
        List<String> lines = snippet.run(folder).lines().toList();

        snippet.printed()
                .ifPresent(shown -> assertThat(lines).isEqualTo(shown.lines().toList()));
        if (!snippet.commentedLines().isEmpty()) {
            assertThat(lines).containsSubsequence(snippet.commentedLines());
        }
    }

    /** {@code config/run-released-programs} names the folder. What they print may have been reworded since. */
    @ParameterizedTest
    @MethodSource("releasedSnippets")
    @EnabledIfSystemProperty(named = "release", matches = ".+")
    void aBlockOfJavaInTheLastReleaseStillRuns(Snippet snippet, @TempDir Path folder) {
        assertThatCode(() -> snippet.run(folder)).doesNotThrowAnyException();
    }

    @Test
    void somePagesShowWhatIsPrinted() throws IOException {
        assertThat(snippets())
                .anyMatch(snippet -> snippet.printed().isPresent())
                .anyMatch(snippet -> !snippet.commentedLines().isEmpty());
    }

    @Test
    void everyLinkLeadsToAFileAndAnyHeadingThatItNames() throws IOException {
        for (Path page : pages(PROJECT)) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                assertThat(target).as("a link in %s", page).exists();
                if (link.group(2) != null) {
                    assertThat(anchorsOf(target)).as("a link in %s", page).contains(link.group(2));
                }
            }
        }
    }

    private static List<String> anchorsOf(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.matches("#+ .*"))
                .map(line ->
                        line.replaceAll("^#+ |[^\\w -]", "").replace(' ', '-').toLowerCase(Locale.ROOT))
                .toList();
    }

    private static List<Snippet> snippetsIn(Path project) throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        for (Path page : pages(project)) {
            snippets.addAll(Snippet.on(page));
        }
        return snippets;
    }

    private static List<Path> pages(Path project) throws IOException {
        try (Stream<Path> docs = Files.list(project.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(project.resolve("README.md")),
                            docs.filter(page -> page.toString().endsWith(".md")).sorted())
                    .toList();
        }
    }
}
