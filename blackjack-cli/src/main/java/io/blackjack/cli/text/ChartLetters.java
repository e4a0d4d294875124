package io.blackjack.cli.text;

import io.blackjack.Messages;
import io.blackjack.cli.io.Layout;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.rules.Action;
import io.blackjack.strategy.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes a chart's cells with what a player of one language types for each action. */
final class ChartLetters {
    /** A catalogue's legend has the English letters, which are no word of their own in any bundled language. */
    private static final Pattern ENGLISH_CELL = Pattern.compile("(?<![\\p{L}\\p{N}])(?:[HSPDR]|Ds)(?![\\p{L}\\p{N}])");

    private final Map<String, String> byEnglish = new HashMap<>();
    private final TerminalStyle style;

    ChartLetters(TerminalStyle style) {
        this.style = style;
        for (Cell cell : Cell.values()) {
            String first = typedFor(cell.firstChoice()).toUpperCase(Locale.ROOT);
            Action second = cell.secondChoiceOnly().firstChoice();
            byEnglish.put(cell.toString().substring(0, 1), first);
            byEnglish.put(cell.toString(), second == cell.firstChoice() ? first : first + typedFor(second));
        }
    }

    String of(Cell cell) {
        return Objects.requireNonNull(byEnglish.get(cell.toString()));
    }

    /** Returns the width of the widest cell. */
    int width() {
        return Layout.maxWidth(List.copyOf(byEnglish.values()));
    }

    List<String> legend() {
        return Stream.of("console.chart.letters", "console.chart.small-letters")
                .map(key -> ENGLISH_CELL.matcher(style.words().text(key)))
                .map(legend -> legend.replaceAll(cell -> Matcher.quoteReplacement(byEnglish.get(cell.group()))))
                .map(style::wrap)
                .toList();
    }

    /** Without a shortcut of its own, an action has the English one if that is not taken, and else its whole word. */
    private String typedFor(Action action) {
        Messages words = style.words();
        String key = "typed." + action;
        return Shortcuts.of(action, words)
                .or(() -> Shortcuts.of(action, Messages.english())
                        .filter(letter -> words.keywordAt(letter).equals(Optional.of(new Messages.Keyword(key, "")))))
                .orElseGet(() -> words.word(key))
                .toLowerCase(Locale.ROOT);
    }
}
