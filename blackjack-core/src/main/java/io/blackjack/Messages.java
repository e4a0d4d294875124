package io.blackjack;

import io.blackjack.BlackjackException.Code;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Nullable;
import io.blackjack.internal.Numbers;
import io.blackjack.internal.TypedLine;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A language: every sentence that a player reads, and every word that they may type.
 *
 * <pre>{@code
 * Messages words = Messages.of(Locale.GERMAN).with(Map.of("hand.bust", "{player} hat zu viel!"));
 * table = table.apply(Move.read("Karte", player, table.view(), words));
 * Narrator.of(words).tell(table.events()).forEach(channel::send);
 * }</pre>
 *
 * <p>A message is looked up by its key: first among your own, then in the bundled catalogue of the language, and last
 * in English. {@link #catalogue} lists the keys. Once released, a key keeps its meaning and its placeholders.
 */
public final class Messages {
    private static final Messages ENGLISH = new Messages(Locale.ENGLISH, List.of(), List.of());

    private final Locale locale;
    private final List<String> notes;

    /** The embedder's catalogues, the latest first. */
    private final List<Catalogue> own;

    /** All the catalogues that come before the English one: the embedder's, and then any bundled for the language. */
    private final List<Catalogue> translated;

    /** What the keys of one game's own messages begin with, or nothing. */
    private final String gamePrefix;

    // This is built on first use. A race builds an equal, immutable one twice, which is harmless.
    private @Nullable Lexicon lexicon;

    /**
     * A word of the catalogue that a typed line begins with.
     *
     * @param key the key that lists it, such as {@code typed.join}
     * @param rest what was typed after it, trimmed
     */
    public record Keyword(String key, String rest) {}

    private Messages(Locale locale, List<Catalogue> own, List<String> notes) {
        this(locale, own, notes, "");
    }

    private Messages(Locale locale, List<Catalogue> own, List<String> notes, String gamePrefix) {
        this.gamePrefix = gamePrefix;
        this.locale = locale;
        this.own = own;
        this.notes = notes;
        String language = locale.getLanguage();
        boolean isBundled = Catalogue.BUNDLED.contains(language) && !language.equals("en");
        translated = isBundled ? Lists.plus(own, Catalogue.bundled(language)) : own;
    }

    /** {@return the English messages, which are used wherever no others are given} */
    public static Messages english() {
        return ENGLISH;
    }

    /**
     * Chooses a language. One that is not {@link #bundled()} has its own plural forms and decimal mark, but English
     * sentences until you bring others {@link #with(Map) with} you.
     *
     * @param language such as {@link Locale#GERMAN}
     * @return its messages
     */
    public static Messages of(Locale language) {
        return language.equals(Locale.ENGLISH) ? ENGLISH : new Messages(language, List.of(), List.of());
    }

    /** {@return the languages whose catalogues come with the library, English first} */
    public static List<Locale> bundled() {
        return Lists.map(Catalogue.BUNDLED, Locale::forLanguageTag);
    }

    /**
     * Writes out a whole bundled catalogue for a translator to edit, with comments that explain the messages.
     *
     * @param language one of {@link #bundled()}; any other gives the English messages
     * @return the text of a {@code .properties} file that {@link #withProperties} reads
     */
    public static String catalogue(Locale language) {
        return CatalogueListing.of(language.getLanguage());
    }

    /**
     * Replaces some messages. The key {@code language} may name another language, such as {@code ru}. An unknown key
     * is skipped with one of the {@link #notes()}, as is a plural form that no rule is known for, and a blank text is
     * taken as missing.
     *
     * @param texts the new texts by their keys
     * @return the changed messages
     * @throws BlackjackException {@code INVALID} if a text has a placeholder that its message does not have
     */
    public Messages with(Map<String, String> texts) {
        CatalogueReader read = CatalogueReader.of(texts, locale);
        List<Catalogue> catalogues = new ArrayList<>(own);
        catalogues.add(0, read.catalogue());
        List<String> allNotes = new ArrayList<>(notes);
        allNotes.addAll(read.notes());
        return new Messages(read.language(), List.copyOf(catalogues), List.copyOf(allNotes));
    }

    /**
     * Replaces the messages that a file gives, as {@link #with(Map)} does.
     *
     * @param properties the text of a {@code .properties} file, of a million characters at most
     * @return the changed messages
     * @throws BlackjackException {@code INVALID} if the text cannot be read, and otherwise as {@link #with(Map)}
     */
    public Messages withProperties(String properties) {
        return with(CatalogueReader.parse(properties));
    }

    /**
     * Prefers the messages that one game has of its own, such as {@code pontoon.total.blackjack}.
     *
     * @param game what their keys begin with
     * @return the same language, for that game
     */
    public Messages inGame(String game) {
        return new Messages(locale, own, notes, game + ".");
    }

    /** {@return a line in English for each thing in your own messages that was skipped, for whoever edits them} */
    public List<String> notes() {
        return notes;
    }

    /** {@return the language, which decides the plural forms and how amounts are written} */
    public Locale locale() {
        return locale;
    }

    /**
     * Looks up a message that needs no values.
     *
     * @param key such as {@code action.hit}
     * @return its text
     * @throws BlackjackException as {@link #text(String, Map)}
     */
    public String text(String key) {
        return text(key, Map.of());
    }

    /**
     * Fills in a message. A value that is a number or an amount of chips is written as by {@link #number}, and the
     * first of them in the English message picks the plural form. Any other value is put in as its text.
     *
     * @param key such as {@code hand.bust}
     * @param values by the names of the placeholders
     * @return the message
     * @throws BlackjackException {@code INVALID} if there is no such key, or a placeholder has no value
     */
    public String text(String key, Map<String, ?> values) {
        boolean isGamesOwn = !gamePrefix.isEmpty() && Catalogue.english().has(gamePrefix + key);
        return Template.fill(template(isGamesOwn ? gamePrefix + key : key, values), name -> {
            Object value = values.get(name);
            if (value != null) {
                return Numbers.isNumber(value) ? number(value) : value.toString();
            }
            return Template.typedKeyOf(name)
                    .map(this::word)
                    .orElseThrow(
                            () -> new BlackjackException(Code.INVALID, "The message {key} needs {name}.", key, name));
        });
    }

    /**
     * Looks up the name of something that only may have a message, as a built-in side bet has and your own has not.
     *
     * @param key such as {@code side-bet.21+3}
     * @return its text, if there is such a key
     */
    public Optional<String> find(String key) {
        return Catalogue.english().has(key) ? Optional.of(text(key)) : Optional.empty();
    }

    /**
     * Writes a number as the language does, and as its players may type it back.
     *
     * @param number an integer, a {@code BigDecimal} or an amount of chips
     * @return such as {@code 12.50}, or in German {@code 12,50}
     */
    public String number(Object number) {
        return Numbers.write(number, locale);
    }

    /**
     * Lists things that are all meant.
     *
     * @param items the things, in words
     * @return such as {@code Ada, Bo and Cy}
     */
    public String allOf(List<String> items) {
        return list(items, "list.and");
    }

    /**
     * Lists things to choose from.
     *
     * @param items the things, in words
     * @return such as {@code hit, stand or double}
     */
    public String oneOf(List<String> items) {
        return list(items, "list.or");
    }

    /**
     * Lists what this language lets players type for one meaning. The English words work too, unless the language has
     * taken one for something else, but they are listed only where the language has none.
     *
     * @param key a key that begins with {@code typed.}
     * @return the words in lower case, the usual one first
     * @throws BlackjackException {@code INVALID} if there is no such key
     */
    public List<String> words(String key) {
        return lexicon().words(key);
    }

    /**
     * Gives the word to offer a player.
     *
     * @param key a key that begins with {@code typed.}
     * @return the first of its {@link #words}
     * @throws BlackjackException {@code INVALID} if there is no such key
     */
    public String word(String key) {
        return words(key).get(0);
    }

    /**
     * Finds the word that a line begins with, for the commands that your program carries out itself. Letter case and a
     * closing {@code !} or {@code .} do not matter, and of two words that fit the longer wins.
     *
     * @param line what a player typed
     * @return the word's key and the rest of the line; empty if it begins with no word of the catalogue
     */
    public Optional<Keyword> keywordAt(String line) {
        return lexicon().keywordAt(TypedLine.of(line));
    }

    /** {@return a short description for a log} */
    @Override
    public String toString() {
        return "Messages[" + locale.toLanguageTag() + (own.isEmpty() ? "]" : ", with changes]");
    }

    static BlackjackException unknown(String key) {
        return new BlackjackException(Code.INVALID, "There is no message \"{key}\".", key);
    }

    /** Returns a message with its placeholders still open, in the plural form that the values call for. */
    private String template(String key, Map<String, ?> values) {
        String english = Catalogue.english().text(key, PluralForm.OTHER).orElseThrow(() -> unknown(key));
        Optional<BigDecimal> counted = countedNumber(english, values);
        for (Catalogue catalogue : translated) {
            Optional<String> text = catalogue.text(key, formFor(counted, locale));
            if (text.isPresent()) {
                return text.get();
            }
        }
        return Catalogue.english().text(key, formFor(counted, Locale.ENGLISH)).orElse(english);
    }

    /** The first number in the English text picks the form, wherever a translation puts it. */
    private static Optional<BigDecimal> countedNumber(String english, Map<String, ?> values) {
        for (String name : Template.placeholders(english)) {
            Object value = values.get(name);
            if (value != null && Numbers.isNumber(value)) {
                return Optional.of(new BigDecimal(value.toString()));
            }
        }
        return Optional.empty();
    }

    private static PluralForm formFor(Optional<BigDecimal> counted, Locale language) {
        return counted.map(number -> PluralRule.of(language).formOf(number)).orElse(PluralForm.OTHER);
    }

    private String list(List<String> items, String keyOfLastJoint) {
        String list = items.isEmpty() ? "" : items.get(0);
        for (int index = 1; index < items.size(); index++) {
            String key = index == items.size() - 1 ? keyOfLastJoint : "list.comma";
            list = text(key, Map.of("items", list, "next", items.get(index)));
        }
        return list;
    }

    private Lexicon lexicon() {
        Lexicon known = lexicon;
        if (known == null) {
            known = new Lexicon(this, Lists.plus(translated, Catalogue.english()));
            lexicon = known;
        }
        return known;
    }
}
