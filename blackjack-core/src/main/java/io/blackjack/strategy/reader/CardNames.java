package io.blackjack.strategy.reader;

import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Column;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the names that people give to single cards, in the title of a column and inside the name of a row. */
final class CardNames {

    /** Longer text is prose, and is not tried as the name of a card or a row. */
    static final int LONGEST_NAME = 40;

    /** A regular expression with one group, for a card in {@link #compact} form. An ace may be written 11. */
    static final String CARD = "(1[01]|[2-9ATJQK])";

    private static final List<Rank> RANKS = List.of(Rank.values());
    private static final List<String> RANK_WORDS =
            Lists.map(RANKS, rank -> rank.name().toLowerCase(Locale.ROOT));
    private static final List<String> RANK_LETTERS = Lists.map(RANKS, rank -> String.valueOf(rank.letter()));

    private static final int SHORTEST_RANK_WORD = "two".length();

    private static final Pattern ONE_CARD = Pattern.compile(CARD);
    private static final Pattern TEN_AND_PICTURES = Pattern.compile("(10|T)([-/,]?[JQK]){1,3}");
    private static final Pattern DEALER_PREFIX = Pattern.compile("^(DEALER|VS?\\.?|UP)_?");

    private CardNames() {}

    /** Reads the dealer's card from text such as "7", "vs. Ace" or "10/J/Q/K". A picture alone keeps its own rank. */
    static Optional<Rank> upCard(String text) {
        if (text.isEmpty() || text.length() > LONGEST_NAME) {
            return Optional.empty();
        }
        String card = DEALER_PREFIX.matcher(compact(text)).replaceFirst("");
        if (!isCard(card)) {
            return TEN_AND_PICTURES.matcher(card).matches() ? Optional.of(Rank.TEN) : Optional.empty();
        }
        return Optional.of(rank(card));
    }

    /** Reads the dealer's card as a column of the standard chart, in which a picture is a ten. */
    static Optional<Column> column(String text) {
        return upCard(text).flatMap(ChartShape.standard()::column);
    }

    /** Returns whether text in {@link #compact} form is one card. */
    static boolean isCard(String compact) {
        return ONE_CARD.matcher(compact).matches();
    }

    /** Returns the rank of a card that matches {@link #CARD}. */
    static Rank rank(String card) {
        return switch (card) {
            case "10" -> Rank.TEN;
            case "11" -> Rank.ACE;
            default -> RANKS.get(RANK_LETTERS.indexOf(card));
        };
    }

    /** Puts a name in capitals, without spaces and with a letter for each card: "Pair of tens" becomes "PAIROFTS". */
    static String compact(String text) {
        String name = text.replace(" ", "").toLowerCase(Locale.ROOT).replace("sixes", "6s");
        for (int rank = 0; rank < RANKS.size() && name.length() >= SHORTEST_RANK_WORD; rank++) {
            name = name.replace(RANK_WORDS.get(rank), RANK_LETTERS.get(rank));
        }
        return name.toUpperCase(Locale.ROOT);
    }
}
