package io.blackjack;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.internal.Lists;
import io.blackjack.internal.ScreenText;
import io.blackjack.internal.Spaces;
import io.blackjack.internal.Spelling;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Checks an embedder's messages against the English ones, and makes a catalogue of those that can be used. */
final class CatalogueReader {
    private static final int LONGEST_FILE = 1_000_000;
    private static final int MOST_NOTES = 50;
    private static final int LONGEST_KEY_SHOWN = 80;

    private static final Pattern LANGUAGE_CODE = Pattern.compile("[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*");

    private final Map<String, String> texts = new HashMap<>();
    private final Map<String, String> keyOfTypedWord = new HashMap<>();
    private final List<String> notes = new ArrayList<>();
    private int notesLeftOut;
    private Locale language;

    private CatalogueReader(Locale language) {
        this.language = language;
    }

    /** Reads the text of a {@code .properties} file. */
    static Map<String, String> parse(String file) {
        if (file.length() > LONGEST_FILE) {
            throw new BlackjackException(INVALID, "A file of messages has {most} characters at most.", LONGEST_FILE);
        }
        Properties properties = new Properties();
        try {
            properties.load(new StringReader(Spaces.withoutByteOrderMark(file)));
        } catch (IOException | IllegalArgumentException e) {
            throw new BlackjackException(
                    INVALID, "A \\u in the messages lacks its four hexadecimal digits. Write \\\\ for a backslash.");
        }
        Map<String, String> texts = new HashMap<>();
        properties.forEach((key, text) -> texts.put(key.toString(), text.toString()));
        return texts;
    }

    /** Takes the language that the texts are in unless they name their own. */
    static CatalogueReader of(Map<String, String> texts, Locale language) {
        CatalogueReader reader = new CatalogueReader(language);
        new TreeMap<>(texts)
                .forEach((key, text) -> reader.add(Spaces.trim(key).toLowerCase(Locale.ROOT), oneLine(text)));
        reader.skipFormsWithoutARule();
        return reader;
    }

    Catalogue catalogue() {
        return new Catalogue(texts);
    }

    Locale language() {
        return language;
    }

    List<String> notes() {
        return notesLeftOut == 0 ? notes : Lists.plus(notes, notesLeftOut + " more notes are left out.");
    }

    /** A narrator's strings are single lines, and no file may put a terminal's control codes into them. */
    private static String oneLine(String text) {
        return ScreenText.printable(Spaces.trim(text).replaceAll("[\\t\\r\\n]+", " "));
    }

    private void add(String key, String text) {
        String message = key.startsWith(Lexicon.PREFIX) ? key : PluralForm.withoutForm(key);
        if (!Catalogue.english().has(message)) {
            note(() -> "The key " + shown(key) + " is unknown, and is skipped. The nearest is " + nearestTo(key) + ".");
        } else if (key.equals(Catalogue.LANGUAGE)) {
            setLanguage(text);
        } else if (!text.isEmpty()) {
            checkPlaceholders(
                    key,
                    text,
                    Catalogue.english().text(message, PluralForm.OTHER).get());
            noteWordsListedTwice(key, text);
            texts.put(key, text);
        }
    }

    private void setLanguage(String code) {
        if (LANGUAGE_CODE.matcher(code).matches()) {
            language = Locale.forLanguageTag(code.replace('_', '-'));
        } else if (!code.isEmpty()) {
            note(() -> "The language " + shown(code) + " is not a code such as ru or pt-BR, and is skipped.");
        }
    }

    private void skipFormsWithoutARule() {
        if (PluralRule.isKnownFor(language)) {
            return;
        }
        for (String key : new TreeSet<>(texts.keySet())) {
            String message = PluralForm.withoutForm(key);
            if (!List.of(message, PluralForm.ONE.keyOf(message), PluralForm.OTHER.keyOf(message))
                    .contains(key)) {
                texts.remove(key);
                note(() -> "The key " + shown(key) + " is skipped. No plural rule is known for "
                        + language.toLanguageTag() + ", so it has only the forms one and other.");
            }
        }
    }

    private static void checkPlaceholders(String key, String text, String english) {
        List<String> known = Template.placeholders(english);
        for (String name : Template.placeholders(text)) {
            if (!known.contains(name)) {
                String advice = known.isEmpty() ? "It has none." : "It has {placeholders and}.";
                List<Object> details = new ArrayList<>(List.of(key, "{" + name + "}"));
                if (!known.isEmpty()) {
                    details.add(known.stream()
                            .distinct()
                            .map(each -> "{" + each + "}")
                            .collect(Collectors.toList()));
                }
                throw new BlackjackException(
                        INVALID,
                        "The message {key} has no placeholder \"{placeholder}\". " + advice,
                        details.toArray());
            }
        }
        String betweenPlaceholders = Template.fill(text, name -> " ");
        for (String name : known) {
            if (betweenPlaceholders.contains("{" + name) || betweenPlaceholders.contains(name + "}")) {
                throw new BlackjackException(
                        INVALID, "In the message {key}, {placeholder} lacks a brace.", key, "{" + name + "}");
            }
        }
    }

    private void noteWordsListedTwice(String key, String list) {
        if (key.startsWith(Lexicon.PREFIX) && !key.startsWith(Lexicon.SUFFIX_PREFIX)) {
            for (String word : Lexicon.split(list)) {
                String first = keyOfTypedWord.computeIfAbsent(word, unlisted -> key);
                if (!first.equals(key)) {
                    note(() -> "The word " + shown(word) + " is in both " + first + " and " + key
                            + ", and can have only one meaning.");
                }
            }
        }
    }

    private void note(Supplier<String> note) {
        if (notes.size() < MOST_NOTES) {
            notes.add(note.get());
        } else {
            notesLeftOut++;
        }
    }

    private static String nearestTo(String key) {
        List<String> known = Lists.plus(Catalogue.english().keys(), Catalogue.LANGUAGE);
        return shown(Spelling.closest(shortened(PluralForm.withoutForm(key)), known));
    }

    private static String shown(String text) {
        return "\"" + ScreenText.printable(shortened(text)) + "\"";
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_KEY_SHOWN ? text.substring(0, LONGEST_KEY_SHOWN) + "..." : text;
    }
}
