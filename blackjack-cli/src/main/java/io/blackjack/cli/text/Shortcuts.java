package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Action;
import java.util.Map;
import java.util.Optional;

/** Finds the single letters that a language lets players type for a word, and shows them beside it. */
public final class Shortcuts {
    private Shortcuts() {}

    public static Optional<String> of(String typedKey, Messages words) {
        return words.words(typedKey).stream()
                .filter(word -> word.codePointCount(0, word.length()) == 1)
                .findFirst();
    }

    /** Declining is the answer no, so it may go by that word's letter. */
    public static Optional<String> of(Action action, Messages words) {
        Optional<String> own = of("typed." + action, words);
        return action == Action.DECLINE ? own.or(() -> of("typed.no", words)) : own;
    }

    /** Returns an action's name with any shortcut, such as "hit (h)". */
    static String offered(Action action, TerminalStyle style) {
        Messages words = style.words();
        return shown(words.text("action." + action), of(action, words).map(style::bold), words);
    }

    /** Returns the word for quitting with any shortcut, such as "quit (q)". */
    public static String quit(Messages words) {
        return shown(words.word("typed.quit"), of("typed.quit", words), words);
    }

    private static String shown(String word, Optional<String> shortcut, Messages words) {
        return shortcut.map(letter -> words.text("console.shortcut", Map.of("word", word, "letter", letter)))
                .orElse(word);
    }
}
