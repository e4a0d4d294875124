package io.blackjack;

import io.blackjack.internal.Lists;
import io.blackjack.internal.TypedLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The words that players may type in one language, each with the key that lists it.
 *
 * <p>A word has one meaning, and the first claim to it wins. The names of the actions come first, since questions offer
 * them. Then come the lists of each catalogue in turn, so that English keeps only the words that nobody has taken.
 */
final class Lexicon {
    static final String PREFIX = "typed.";

    /** These words follow a number or another word. They never begin a line, so they take no word from anything. */
    static final String SUFFIX_PREFIX = "typed.suffix.";

    private static final String ACTION_PREFIX = "action.";

    private final Map<String, String> keyOfWord = new LinkedHashMap<>();

    /** This is asked second, so that two words which differ only as ı and i do can both be typed. */
    private final Map<String, String> keyOfFoldedWord = new HashMap<>();

    private final Map<String, List<String>> wordsOfKey = new HashMap<>();

    /** How many spaces the longest word has in it. */
    private final int mostGaps;

    /** Takes the catalogues in their order, with the English one last. */
    Lexicon(Messages messages, List<Catalogue> catalogues) {
        List<String> keys = Catalogue.english().keys();
        for (String key : keys) {
            if (key.startsWith(ACTION_PREFIX)) {
                String name = TypedLine.of(messages.text(key)).asKeyword();
                keyOfWord.putIfAbsent(name, PREFIX + key.substring(ACTION_PREFIX.length()));
            }
        }
        for (Catalogue catalogue : catalogues) {
            for (String key : keys) {
                if (key.startsWith(PREFIX)) {
                    catalogue.exactly(key).ifPresent(list -> claim(key, split(list)));
                }
            }
        }
        keyOfWord.forEach(
                (word, key) -> keyOfFoldedWord.putIfAbsent(TypedLine.of(word).folded(), key));
        mostGaps = keyOfWord.keySet().stream()
                .mapToInt(word -> TypedLine.of(word).gaps().size())
                .max()
                .orElse(0);
    }

    /** Returns the words of a list with commas, in the form in which they are looked up. */
    static List<String> split(String list) {
        return Stream.of(list.split("[,;，、]", -1))
                .map(word -> TypedLine.of(word).asKeyword())
                .filter(word -> !word.isEmpty())
                .collect(Lists.toList());
    }

    /** If every word of a key has been taken for something else, the English ones are returned nonetheless. */
    List<String> words(String key) {
        List<String> words = wordsOfKey.get(key);
        if (words != null) {
            return words;
        }
        return Catalogue.english()
                .exactly(key)
                .filter(list -> key.startsWith(PREFIX))
                .map(Lexicon::split)
                .orElseThrow(() -> Messages.unknown(key));
    }

    Optional<Messages.Keyword> keywordAt(TypedLine line) {
        List<Integer> ends = Lists.plus(line.gaps(), line.text().length());
        for (int index = Math.min(mostGaps, ends.size() - 1); index >= 0; index--) {
            TypedLine start = line.before(ends.get(index));
            String key = keyOfWord.getOrDefault(start.asKeyword(), keyOfFoldedWord.get(start.folded()));
            if (key != null) {
                return Optional.of(
                        new Messages.Keyword(key, line.after(ends.get(index)).text()));
            }
        }
        return Optional.empty();
    }

    private void claim(String key, List<String> listed) {
        List<String> won = new ArrayList<>();
        for (String word : listed) {
            if (key.startsWith(SUFFIX_PREFIX)
                    || keyOfWord.computeIfAbsent(word, free -> key).equals(key)) {
                won.add(word);
            }
        }
        if (!won.isEmpty()) {
            wordsOfKey.putIfAbsent(key, List.copyOf(won));
        }
    }
}
