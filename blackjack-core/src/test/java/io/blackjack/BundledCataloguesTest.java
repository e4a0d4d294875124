package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.engine.HandOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every bundled catalogue to the English one, and the English one to the code. */
class BundledCataloguesTest {
    private static final Path FOLDER = Path.of("src/main/resources/io/blackjack/internal/language");
    private static final Pattern FORM = Pattern.compile("\\.(one|few|many|other)$");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{[^{}]*}");

    static List<Locale> languages() {
        return Messages.bundled();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void aNativeImageTakesEveryFileAlong(Locale language) throws IOException {
        Path resources = Path.of("src/main/resources");
        String metadata = Files.readString(
                resources.resolve("META-INF/native-image/io.blackjack/blackjack-core/resource-config.json"));
        JsonObject include = JsonParser.parseString(metadata)
                .getAsJsonObject()
                .getAsJsonObject("resources")
                .getAsJsonArray("includes")
                .get(0)
                .getAsJsonObject();

        assertThat(resources
                        .toUri()
                        .relativize(FOLDER.resolve("messages_" + language + ".properties")
                                .toUri())
                        .getPath())
                .matches(include.get("pattern").getAsString());
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyFileHasTheEnglishKeysAndPlaceholders(Locale language) throws IOException {
        assertThat(placeholdersByMessage(file(language))).isEqualTo(placeholdersByMessage(file(Locale.ENGLISH)));
        assertThat(Messages.english().withProperties(file(language)).notes()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("languages")
    void whatIsCountedInEnglishHasEveryFormOfTheLanguage(Locale language) throws IOException {
        List<String> forms =
                language.getLanguage().equals("ru") ? List.of("one", "few", "many", "other") : List.of("one", "other");
        Map<String, String> texts = entries(file(language));
        for (String key : entries(file(Locale.ENGLISH)).keySet()) {
            if (key.endsWith(".one")) {
                forms.forEach(form -> assertThat(texts).containsKey(withoutForm(key) + "." + form));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("languages")
    void theListingIsTheWholeFileWithOneUnescapedLineForEachMessage(Locale language) throws IOException {
        String listing = Messages.catalogue(language);
        assertThat(listing).doesNotContain("\\").contains("# - A name in braces");
        assertThat(entries(listing)).isEqualTo(entries(file(language)));
        assertThat(listing.contains("model-translated and unreviewed")).isEqualTo(!language.equals(Locale.ENGLISH));
    }

    @ParameterizedTest
    @MethodSource("languages")
    void everyListedWordAndEveryActionsNameMeansWhatItIsListedFor(Locale language) throws IOException {
        Messages words = Messages.of(language);
        entries(file(language)).forEach((key, text) -> {
            if (key.startsWith("action.") || (key.startsWith("typed.") && !key.startsWith("typed.suffix."))) {
                assertThat(text.split(", "))
                        .allSatisfy(word -> assertThat(words.keywordAt(word))
                                .contains(new Messages.Keyword(key.replace("action.", "typed."), "")));
            }
        });
    }

    /** Keys that the code puts together, such as "event." and a kind, are covered by playing in other tests. */
    @Test
    void everyKeyThatTheCodeNamesIsInTheCatalogueAndEveryRefusalIsUsed() throws IOException {
        Set<String> keys = placeholdersByMessage(file(Locale.ENGLISH)).keySet();
        String groups = keys.stream().map(key -> key.split("\\.")[0]).distinct().collect(Collectors.joining("|"));
        Pattern literal = Pattern.compile("\"((?:" + groups + ")\\.[a-z0-9.+-]*[a-z0-9])\"");
        Set<String> named = new TreeSet<>();
        for (String module : List.of("src/main/java", "../blackjack-cli/src/main/java")) {
            try (Stream<Path> files = Files.walk(Path.of(module))) {
                for (Path source : files.filter(Files::isRegularFile).toList()) {
                    literal.matcher(Files.readString(source)).results().forEach(found -> named.add(found.group(1)));
                }
            }
        }
        assertThat(named)
                .allSatisfy(key -> assertThat(keys.contains(key) || keys.contains(key + "-won"))
                        .as(key)
                        .isTrue());
        assertThat(keys)
                .filteredOn(key -> key.contains("refusal.") && !key.startsWith("refusal.action."))
                .isSubsetOf(named);
        assertThat(HandOptions.Obstacle.values())
                .filteredOn(obstacle -> obstacle != HandOptions.Obstacle.NONE)
                .allMatch(obstacle -> keys.contains("refusal.action." + obstacle));
    }

    private static String file(Locale language) throws IOException {
        return Files.readString(FOLDER.resolve("messages_" + language + ".properties"));
    }

    /** Fails on a line that is not {@code key = text}, and on a key that comes twice. */
    private static Map<String, String> entries(String file) {
        return file.lines()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> line.split(" = ", 2))
                .collect(Collectors.toMap(parts -> parts[0], parts -> parts[1]));
    }

    private static Map<String, Set<String>> placeholdersByMessage(String file) {
        Map<String, Set<String>> byMessage = new TreeMap<>();
        entries(file)
                .forEach((key, text) -> byMessage
                        .computeIfAbsent(withoutForm(key), message -> new TreeSet<>())
                        .addAll(PLACEHOLDER
                                .matcher(text)
                                .results()
                                .map(MatchResult::group)
                                .toList()));
        return byMessage;
    }

    private static String withoutForm(String key) {
        return FORM.matcher(key).replaceFirst("");
    }
}
