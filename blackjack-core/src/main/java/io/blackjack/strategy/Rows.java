package io.blackjack.strategy;

import io.blackjack.engine.CardKinds;
import io.blackjack.internal.ImmutableList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names of a chart's rows and columns, and the other ways that people write them. */
final class Rows {
    static final int LOWEST_HARD = 5;
    static final int LOWEST_SOFT = 13;
    static final int LOWEST_RESCUE = 12;
    static final List<String> COLUMNS =
            ImmutableList.generate(CardKinds.COUNT, kind -> CardKinds.label((kind + 1) % CardKinds.COUNT));
    static final List<String> RESCUE = span("rescue", LOWEST_RESCUE, 20);
    static final List<String> ALL = Stream.of(
                    span("hard", LOWEST_HARD, 21), span("soft", LOWEST_SOFT, 21), span("pair", 2, 11), RESCUE)
            .flatMap(List::stream)
            .collect(ImmutableList.toList());
    static final List<String> NAMES = ALL.subList(0, ALL.size() - RESCUE.size());

    private static final int LONGEST_NAME = 40;
    private static final List<String> CARD_WORDS =
            List.of("two three four five six seven eight nine ten ace jack queen king".split(" ", -1));
    private static final String CARD = "(1[01]|[2-9ATJQK])";
    private static final Pattern ONE_CARD = Pattern.compile(CARD);
    private static final Pattern PICTURES = Pattern.compile("(10|T)([-/,]?[JQK]){1,3}|[JQK]");
    private static final Pattern DEALER = Pattern.compile("^(DEALER|VS?\\.?|UP)_?");
    private static final Pattern TOTAL = Pattern.compile("(|H|HARD|S|SOFT|RESCUE)(1\\d|2[01]|[2-9])");
    private static final Pattern PAIR = Pattern.compile("(?:P|PAIRS?(?:OF)?)" + CARD + "'?S?|" + CARD + "'?S");
    private static final Pattern TWO_CARDS = Pattern.compile("(?:PAIR|SOFT)?" + CARD + "[-,/+&]?" + CARD);
    private static final Pattern UPWARD =
            Pattern.compile(">=(.+)|(.+?)(?:\\+|(?:AND|OR|&)(?:UP|MORE|ABOVE|HIGHER|OVER))");
    private static final Pattern DOWNWARD = Pattern.compile("<=(.+)|(.+?)(?:-|(?:AND|OR|&)(?:LESS|BELOW|LOWER|UNDER))");

    private Rows() {}

    /** Hard, soft, pair or rescue. */
    static String kind(String row) {
        return row.substring(0, row.indexOf(' '));
    }

    /** The row that a pair has when it is not split, which for 2 2 and A A is none of a chart's. */
    static String total(String row) {
        return !kind(row).equals("pair") ? row : number(row) == 11 ? "soft 12" : "hard " + 2 * number(row);
    }

    static int number(String row) {
        return row.endsWith("A") ? 11 : Integer.parseInt(row.substring(row.indexOf(' ') + 1));
    }

    /** One of the columns, or J, Q or K. */
    static Optional<String> column(String typed) {
        String card = typed.length() > LONGEST_NAME
                ? ""
                : DEALER.matcher(compact(typed)).replaceFirst("");
        if (PICTURES.matcher(card).matches()) {
            return Optional.of(card.length() == 1 ? card : "10");
        }
        return isCard(card) ? Optional.of(label(card)) : Optional.empty();
    }

    /**
     * The rows that a name or a range stands for, with any of hard 2 to 4 and soft 12; none if it is neither.
     *
     * @param section the kind of row that a bare number is, or empty
     */
    static List<String> named(String typed, String section) {
        if (typed.length() > LONGEST_NAME) {
            return List.of();
        }
        String name = compact(typed).replace("≥", ">=").replace("≤", "<=").replaceFirst("TO|\\.\\.", "-");
        Optional<String> alone = one(name, section);
        // Nobody writes a nine and an ace as 9-11.
        if (alone.isPresent() && !name.matches("([2-9]|10)-11")) {
            return List.of(alone.get());
        }
        for (Pattern open : List.of(UPWARD, DOWNWARD)) {
            Matcher end = open.matcher(name);
            if (end.matches()) {
                return one(end.group(end.group(1) == null ? 2 : 1), section)
                        .map(row -> open == UPWARD ? span(kind(row), number(row), 21) : span(kind(row), 2, number(row)))
                        .orElse(List.of());
            }
        }
        return range(name, section);
    }

    /** The row that a name is wherever it stands. */
    static Optional<String> alone(String typed) {
        return typed.length() > LONGEST_NAME ? Optional.empty() : one(compact(typed), "");
    }

    private static List<String> range(String name, String section) {
        for (int at = 1; at < name.length() - 1; at++) {
            Optional<String> from =
                    "-/&".indexOf(name.charAt(at)) < 0 ? Optional.empty() : one(name.substring(0, at), section);
            if (from.isPresent()) {
                String kind = kind(from.get());
                String end = name.substring(at + 1);
                // The end of "A, 8-10" is the ace's other card.
                Optional<String> to = one(kind.equals("soft") && isCard(end) ? "A" + end : end, kind);
                if (to.isPresent() && kind(to.get()).equals(kind)) {
                    int one = number(from.get());
                    int other = number(to.get());
                    List<String> between = span(kind, Math.min(one, other), Math.max(one, other));
                    // A slash joins just two, and 10/6 may be the cards of a hand.
                    return name.charAt(at) == '-' || between.size() == 2 || kind.equals("pair")
                            ? name.charAt(at) == '-' ? between : List.of(from.get(), to.get())
                            : List.of();
                }
            }
        }
        return List.of();
    }

    private static Optional<String> one(String name, String section) {
        Matcher pair = PAIR.matcher(section.equals("pair") && isCard(name) ? "P" + name : name);
        if (pair.matches()) {
            return Optional.of("pair " + label(pair.group(pair.group(1) == null ? 2 : 1)));
        }
        Matcher total = TOTAL.matcher(name);
        if (total.matches()) {
            String kind = switch (total.group(1)) {
                case "" -> section.isEmpty() ? "hard" : section;
                case "H", "HARD" -> "hard";
                case "S", "SOFT" -> "soft";
                default -> "rescue";
            };
            int number = Integer.parseInt(total.group(2));
            return span(kind, number, number).stream().findFirst();
        }
        Matcher two = TWO_CARDS.matcher(name);
        if (!two.matches()) {
            return Optional.empty();
        }
        String one = label(two.group(1));
        String other = label(two.group(2));
        if (one.equals(other)) {
            return Optional.of("pair " + one);
        }
        return one.equals("A") || other.equals("A")
                ? Optional.of("soft " + (11 + Integer.parseInt(one.equals("A") ? other : one)))
                : Optional.empty();
    }

    /** Those that a hand can have. */
    private static List<String> span(String kind, int from, int to) {
        boolean pair = kind.equals("pair");
        return IntStream.rangeClosed(
                        Math.max(from, pair || kind.equals("hard") ? 2 : 12),
                        Math.min(to, pair ? 11 : kind.equals("rescue") ? 20 : 21))
                .mapToObj(number -> kind + " " + (pair && number == 11 ? "A" : number))
                .collect(ImmutableList.toList());
    }

    private static boolean isCard(String name) {
        return ONE_CARD.matcher(name).matches();
    }

    private static String label(String card) {
        return card.equals("11") ? "A" : "TJQK".contains(card) ? "10" : card;
    }

    /** In capitals, with no spaces, and with each card's word as its sign. */
    private static String compact(String typed) {
        String name = typed.replace(" ", "").toLowerCase(Locale.ROOT).replace("sixes", "6s");
        for (int word = 0; word < CARD_WORDS.size() && name.length() > 2; word++) {
            name = name.replace(CARD_WORDS.get(word), "23456789TAJQK".substring(word, word + 1));
        }
        return name.toUpperCase(Locale.ROOT);
    }
}
