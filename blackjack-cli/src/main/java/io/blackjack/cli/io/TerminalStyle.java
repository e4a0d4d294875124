package io.blackjack.cli.io;

import io.blackjack.Messages;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.text.Narrator;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What the terminal can do beyond plain ASCII, with the methods that use it. Colour only ever repeats what the text
 * says.
 *
 * @param isTerminal whether input and output are a terminal, and not a pipe or a file
 * @param hasEditing whether input has arrow keys, history and Tab completion
 * @param hasColour whether ANSI escape codes may be written
 * @param hasSymbols whether suit symbols and box-drawing characters may be written
 * @param words the language, which only {@code play} changes from English
 */
public record TerminalStyle(
        boolean isTerminal, boolean hasEditing, boolean hasColour, boolean hasSymbols, Messages words) {
    public static final TerminalStyle PIPE = new TerminalStyle(false, false, false, false);

    private static final String ESCAPE = "\033[";
    private static final String SYMBOLS = "♠♥♦♣█░┌╔►";

    /** A way to highlight text, with its ANSI code. Those named {@code ON_} are black on a coloured background. */
    public enum Colour {
        BOLD("1"),
        BOLD_CYAN("1;36"),
        RED("31"),
        GREEN("32"),
        YELLOW("33"),
        ON_RED("30;101"),
        ON_GREEN("30;102"),
        ON_YELLOW("30;103"),
        ON_CYAN("30;106"),
        ON_WHITE("30;107");

        private final String code;

        Colour(String code) {
            this.code = code;
        }
    }

    /** Makes a style that speaks English. */
    public TerminalStyle(boolean isTerminal, boolean hasEditing, boolean hasColour, boolean hasSymbols) {
        this(isTerminal, hasEditing, hasColour, hasSymbols, Messages.english());
    }

    /** Works out what a terminal can do from its environment variables and its encoding. */
    public static TerminalStyle ofTerminal(Map<String, String> environment, Charset charset) {
        // Windows Terminal sets no TERM.
        String term = environment.getOrDefault("TERM", environment.containsKey("WT_SESSION") ? "windows" : "");
        boolean hasEditing = !term.isEmpty() && !term.equals("dumb");
        boolean hasColour =
                hasEditing && environment.getOrDefault("NO_COLOR", "").isEmpty();
        boolean hasSymbols = hasColour && charset.newEncoder().canEncode(SYMBOLS);
        return new TerminalStyle(true, hasEditing, hasColour, hasSymbols);
    }

    public String paint(Colour colour, String text) {
        return hasColour ? ESCAPE + colour.code + "m" + text + ESCAPE + "0m" : text;
    }

    public String bold(String text) {
        return paint(Colour.BOLD, text);
    }

    public String card(Card card) {
        return card.suit().isRed() ? paint(Colour.RED, uncolouredCard(card)) : uncolouredCard(card);
    }

    public String uncolouredCard(Card card) {
        return rank(card) + (hasSymbols ? card.suit().symbol() : card.suit().letter());
    }

    public String cards(List<Card> cards) {
        return cards.stream().map(this::card).collect(Collectors.joining(" "));
    }

    /** Returns a narrator that speaks this language, and writes cards in this style. */
    public Narrator narrator() {
        return Narrator.of(words).withCards(this::card);
    }

    /** Returns a card's rank as it is printed on the card, with "10" in place of the core's "T". */
    public static String rank(Card card) {
        return card.rank() == Rank.TEN ? "10" : String.valueOf(card.rank().letter());
    }

    /** Wraps sentences for a terminal, which would break them in the middle of a word. A pipe gets them whole. */
    public String wrap(String text) {
        return isTerminal ? String.join(System.lineSeparator(), Layout.wrap(text, Layout.LINE_WIDTH)) : text;
    }

    public String bar(int length) {
        return (hasSymbols ? "█" : "#").repeat(length);
    }

    /** Returns the escape codes that clear the screen, or an empty string where such codes are not wanted. */
    public String clearScreen() {
        return hasColour ? ESCAPE + "H" + ESCAPE + "J" : "";
    }
}
