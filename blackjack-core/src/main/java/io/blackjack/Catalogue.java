package io.blackjack;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.internal.Lists;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/** The texts of one message file by their keys. A plural form is a key of its own, such as {@code stats.record.one}. */
final class Catalogue {
    /** The codes of the languages that have a file in the folder {@code internal/language}. */
    static final List<String> BUNDLED = List.of("en", "de", "es", "ru");

    /** The key by which a file names its language. */
    static final String LANGUAGE = "language";

    /** An absolute path stays right when a shrinker moves this class, and a relocator rewrites it with the files. */
    private static final String FILES = "/io/blackjack/internal/language/messages_";

    private static final Map<String, Catalogue> LOADED = new ConcurrentHashMap<>();

    private final Map<String, String> texts;

    Catalogue(Map<String, String> texts) {
        this.texts = texts;
    }

    /** Returns the catalogue that defines which messages there are, and which placeholders each has. */
    static Catalogue english() {
        return bundled("en");
    }

    /** The language must be one of {@link #BUNDLED}. */
    static Catalogue bundled(String language) {
        return LOADED.computeIfAbsent(
                language, code -> new Catalogue(CatalogueReader.parse(String.join("\n", bundledLines(code)))));
    }

    /** This is the only input that the core reads. */
    static List<String> bundledLines(String language) {
        String path = FILES + language + ".properties";
        InputStream file =
                Objects.requireNonNull(Catalogue.class.getResourceAsStream(path), path + " is not in the jar");
        try (BufferedReader reader = new BufferedReader(new InputStreamReader(file, UTF_8))) {
            return reader.lines().collect(Collectors.toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether there is a text for a message, in any form. */
    boolean has(String key) {
        return text(key, PluralForm.OTHER).isPresent();
    }

    /** Returns a message in the wanted form, or else in its form {@code other}, or else its one text for all forms. */
    Optional<String> text(String key, PluralForm form) {
        String wanted = texts.get(form.keyOf(key));
        return wanted != null
                ? Optional.of(wanted)
                : Optional.ofNullable(texts.getOrDefault(PluralForm.OTHER.keyOf(key), texts.get(key)));
    }

    /** Returns the text under exactly this key. */
    Optional<String> exactly(String key) {
        return Optional.ofNullable(texts.get(key));
    }

    /** Returns the keys of the messages in alphabetical order, without their plural forms. */
    List<String> keys() {
        return texts.keySet().stream()
                .filter(key -> !key.equals(LANGUAGE))
                .map(PluralForm::withoutForm)
                .distinct()
                .sorted()
                .collect(Lists.toList());
    }
}
