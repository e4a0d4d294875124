package io.blackjack.cli.io;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.text.Narrator;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What the output can show beyond plain ASCII. Colour only ever repeats what the text says. */
public record Style(boolean isTerminal, boolean hasEditing, boolean hasColour, boolean hasSymbols) {
    public static final Style PIPE = new Style(false, false, false, false);

    private static final String ESCAPE = "\033[";
    private static final String SYMBOLS = "♠♥♦♣█░┌╔►";

    /** The codes of ANSI's "select graphic rendition". */
    public enum Colour {
        BOLD("1"),
        IN_PLAY("1;36"),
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

    public static Style ofTerminal(Map<String, String> environment, Charset charset) {
        // Windows Terminal sets no TERM.
        String term = environment.getOrDefault("TERM", environment.containsKey("WT_SESSION") ? "windows" : "");
        boolean capable = !term.isEmpty() && !term.equals("dumb");
        boolean rich = capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
        return new Style(true, capable, rich, rich && charset.newEncoder().canEncode(SYMBOLS));
    }

    public String paint(Colour colour, String text) {
        return hasColour ? ESCAPE + colour.code + "m" + text + ESCAPE + "0m" : text;
    }

    public String bold(String text) {
        return paint(Colour.BOLD, text);
    }

    public String card(Card card) {
        String text =
                rank(card) + (hasSymbols ? card.suit().symbol() : card.suit().letter());
        return card.suit().isRed() ? paint(Colour.RED, text) : text;
    }

    public String cards(List<Card> cards) {
        return cards.stream().map(this::card).collect(Collectors.joining(" "));
    }

    public Narrator narrator() {
        return Narrator.plain().withCards(this::card);
    }

    public static String rank(Card card) {
        return card.rank() == Rank.TEN ? "10" : String.valueOf(card.rank().letter());
    }

    /** A terminal would break a long line in the middle of a word. A pipe gets it whole. */
    public String prose(String text) {
        return isTerminal ? String.join(System.lineSeparator(), Words.wrapped(text, Words.COLUMNS)) : text;
    }

    public String bar(int length) {
        return (hasSymbols ? "█" : "#").repeat(length);
    }

    /** Nothing where escape codes are not wanted. */
    public String clearScreen() {
        return hasColour ? ESCAPE + "H" + ESCAPE + "J" : "";
    }
}
