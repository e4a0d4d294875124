package io.blackjack.strategy.reader;

import static io.blackjack.strategy.reader.CardNames.CARD;
import static io.blackjack.strategy.reader.CardNames.LONGEST_NAME;

import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.cards.Suit;
import io.blackjack.internal.Lists;
import io.blackjack.scoring.Score;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.strategy.ChartShape;
import io.blackjack.strategy.Row;
import io.blackjack.strategy.Row.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads the names that people give to a chart's rows: a total such as "16" or "S18", a pair such as "Eights", two cards
 * such as "A,7", or a range of those such as "5-8" or "18+". The patterns apply to {@link CardNames#compact} text.
 */
final class RowNames {
    private static final Pattern TOTAL =
            Pattern.compile("(|H|HARD|S|SOFT|RESCUE)(?:(?<=[A-Z])[-_])?(1[0-9]|2[01]|[2-9]|(?<=[A-Z])[01])");
    /** Below 12, a number with an S is a pair, as in "8s". */
    private static final Pattern KIND_AFTER_TOTAL = Pattern.compile("^([0-9]+(?=H)|1[2-9]|2[01])(H|HARD|S|SOFT)$");

    private static final String WORD_FOR_A_PAIR = "(?:P|PAIRS?(?:OF)?|SPLITS?)[-_]?";
    private static final Pattern PAIR = Pattern.compile(WORD_FOR_A_PAIR + CARD + "'?S?|" + CARD + "'?S");
    private static final Pattern TWO_CARDS =
            Pattern.compile("(?:" + WORD_FOR_A_PAIR + "|SOFT[-_]?)?" + CARD + "[-,/+&:]?" + CARD);
    private static final Pattern AND_ABOVE =
            Pattern.compile(">=(.+)|(.+?)(?:\\+|(?:AND|OR|&)(?:UP|MORE|ABOVE|HIGHER|OVER))");
    private static final Pattern AND_BELOW =
            Pattern.compile("<=(.+)|(.+?)(?:-|(?:AND|OR|&)(?:LESS|BELOW|LOWER|UNDER))");
    private static final Pattern WORD_FOR_A_DASH = Pattern.compile("TO|\\.\\.");
    private static final Pattern WORD_IN_A_LIST = Pattern.compile("OR|AND");

    /** This could be read as two cards, but nobody writes a nine and an ace as 9-11. */
    private static final Pattern RANGE_TO_ELEVEN = Pattern.compile("([2-9]|10)-11");

    private static final int HIGHEST_TOTAL = 21;

    private static final String JOINING_SIGNS = "-/&";
    private static final Pattern FREE = Pattern.compile("FREE[-_]?");

    private RowNames() {}

    /** Returns the rows that a name or a range stands for, taking a bare number as a hard total. */
    static List<Row> rows(String text) {
        return rows(text, Kind.HARD);
    }

    /**
     * Returns the rows that a name or a range stands for, or none if the text is neither.
     *
     * @param bareNumber the kind of row that a number alone is, which depends on the section of the file
     */
    static List<Row> rows(String text, Kind bareNumber) {
        if (text.length() > LONGEST_NAME) {
            return List.of();
        }
        String compact = CardNames.compact(text).replace("≥", ">=").replace("≤", "<=");
        String name = WORD_FOR_A_DASH.matcher(compact).replaceFirst("-");
        Optional<Row> single = readSingle(name, bareNumber);
        if (single.isPresent() && !RANGE_TO_ELEVEN.matcher(name).matches()) {
            return List.of(single.get());
        }
        Matcher andAbove = AND_ABOVE.matcher(name);
        if (andAbove.matches()) {
            return readSingle(matchedGroup(andAbove), bareNumber)
                    .map(lowest -> between(lowest.kind(), lowest.number(), Integer.MAX_VALUE))
                    .orElse(List.of());
        }
        Matcher andBelow = AND_BELOW.matcher(name);
        if (andBelow.matches()) {
            return readSingle(matchedGroup(andBelow), bareNumber)
                    .map(highest -> between(highest.kind(), 0, highest.number()))
                    .orElse(List.of());
        }
        return readRange(WORD_IN_A_LIST.matcher(name).replaceFirst("&"), bareNumber);
    }

    /** Returns the one row that a name stands for without the help of a section. A range is not read. */
    static Optional<Row> single(String text) {
        return text.length() > LONGEST_NAME ? Optional.empty() : readSingle(CardNames.compact(text), Kind.HARD);
    }

    /** Returns whether the text names rows outside any section, or would among pairs, as a lone "A" does. */
    static boolean couldBeAName(String text) {
        return !rows(text).isEmpty() || !rows(text, Kind.PAIR).isEmpty();
    }

    /** Names each pair after its column in a chart, as two kings are the pair 10, and drops rows that then repeat. */
    static List<Row> inColumnsOf(ChartShape shape, List<Row> rows) {
        return rows.stream()
                .map(row -> row.isPair() ? shape.pairRow(row.rank()) : row)
                .distinct()
                .collect(Lists.toList());
    }

    /** Reads two rows of one kind with a sign between them. Each sign is tried, since a name may hold one too. */
    private static List<Row> readRange(String name, Kind bareNumber) {
        for (int at = 1; at < name.length() - 1; at++) {
            char sign = name.charAt(at);
            Optional<Row> first =
                    JOINING_SIGNS.indexOf(sign) < 0 ? Optional.empty() : readSingle(name.substring(0, at), bareNumber);
            if (first.isPresent()) {
                Optional<Row> last =
                        readEndOfRange(name.substring(at + 1), first.get().kind());
                if (last.isPresent()) {
                    return joined(first.get(), sign, last.get());
                }
            }
        }
        return List.of();
    }

    private static Optional<Row> readEndOfRange(String name, Kind kind) {
        // In "A, 8-10", the 10 is the card beside the ace.
        String whole = kind.isSoft() && CardNames.isCard(name) ? "A" + name : name;
        return readSingle(whole, kind).filter(row -> row.kind() == kind);
    }

    private static List<Row> joined(Row first, char sign, Row last) {
        List<Row> range =
                between(first.kind(), Math.min(first.number(), last.number()), Math.max(first.number(), last.number()));
        if (sign == '-') {
            return range;
        }
        // The other signs list just two rows. Totals must be neighbours, since 10/6 may be the cards of a hand.
        return first.isPair() || range.size() == 2 ? List.of(first, last) : List.of();
    }

    /** A total is that of a free hand if its name says so, or if it stands in a section of free hands. */
    private static Optional<Row> readSingle(String name, Kind bareNumber) {
        Matcher free = FREE.matcher(name);
        if (free.lookingAt()) {
            return readWithoutFree(name.substring(free.end()), bareNumber)
                    .map(Row::asFree)
                    .filter(Row::isFree);
        }
        return readWithoutFree(name, bareNumber).map(row -> bareNumber.isFree() ? row.asFree() : row);
    }

    private static Optional<Row> readWithoutFree(String name, Kind bareNumber) {
        if (bareNumber == Kind.PAIR && CardNames.isCard(name)) {
            return Optional.of(Row.pair(CardNames.rank(name)));
        }
        Matcher pair = PAIR.matcher(name);
        if (pair.matches()) {
            return Optional.of(Row.pair(CardNames.rank(matchedGroup(pair))));
        }
        Matcher total = TOTAL.matcher(KIND_AFTER_TOTAL.matcher(name).replaceFirst("$2$1"));
        if (total.matches()) {
            Kind kind = switch (total.group(1)) {
                case "H", "HARD" -> Kind.HARD;
                case "S", "SOFT" -> Kind.SOFT;
                case "RESCUE" -> Kind.RESCUE;
                default -> bareNumber;
            };
            // Among pairs a number is a card, and has been read above. Any other is a total, which names no pair.
            return Optional.of(new Row(kind, Integer.parseInt(total.group(2)))).filter(row -> !row.isPair());
        }
        Matcher cards = TWO_CARDS.matcher(name);
        return cards.matches()
                ? ofTwoCards(CardNames.rank(cards.group(1)), CardNames.rank(cards.group(2)))
                : Optional.empty();
    }

    /** Two cards name a pair or a soft total. A hard total is never named by its cards. */
    private static Optional<Row> ofTwoCards(Rank one, Rank other) {
        if (one.points() == other.points()) {
            return Optional.of(Row.pair(one));
        }
        Score score =
                ScoringStrategy.standard().score(List.of(new Card(one, Suit.SPADES), new Card(other, Suit.SPADES)));
        return Optional.of(Row.of(score)).filter(row -> score.isSoft());
    }

    /** Returns the rows from one number to another, both included, as far as the kind has such numbers. */
    private static List<Row> between(Kind kind, int from, int to) {
        int first = kind == Kind.PAIR ? Math.max(from, Row.pair(Rank.TWO).number()) : from;
        int last = Math.min(to, kind == Kind.PAIR ? Row.pair(Rank.ACE).number() : HIGHEST_TOTAL);
        return Lists.generate(Math.max(0, last - first + 1), step -> new Row(kind, first + step));
    }

    /** Returns the text that was captured by a pattern of two alternatives with one group each. */
    private static String matchedGroup(Matcher match) {
        return match.group(1) != null ? match.group(1) : match.group(2);
    }
}
