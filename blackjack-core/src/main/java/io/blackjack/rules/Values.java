package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The values that a key takes. Each has one spelling, so that equal rules are equal text.
 *
 * @param allowed in words
 * @param form a regular expression, which may let through what the reader then refuses
 * @param samples some of them, which the tests' random rules draw from
 */
record Values<T>(
        String allowed, String form, Function<String, T> reader, Function<T, String> writer, List<String> samples) {
    static final String NONE = "none";
    static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");
    static final int HIGHEST_ODDS = 10_000;

    private static final String RATIO = "\\d{1,3}:\\d{1,3}";
    private static final int FEWEST_RANKS = 6;

    /** The least and the most that may be bet, as they were written. */
    record Limits(Chips lower, Chips upper) {}

    static Values<Boolean> yesOrNo() {
        return either("yes", "no");
    }

    static Values<Boolean> either(String yes, String no) {
        return choice(List.of(true, false), yes, no);
    }

    /** Each of the words stands for the value in the same place. */
    static <T> Values<T> choice(List<T> values, String... words) {
        List<String> all = List.of(words);
        return new Values<>(
                English.list(all, "or"),
                String.join("|", all),
                word -> values.get(all.indexOf(word)),
                value -> all.get(values.indexOf(value)),
                all);
    }

    static Values<Integer> range(int least, int most) {
        List<String> all = new ArrayList<>();
        for (int number = least; number <= most; number++) {
            all.add(Integer.toString(number));
        }
        return new Values<>(least + " to " + most, String.join("|", all), Integer::valueOf, Object::toString, all);
    }

    static Values<Ratio> ratio(String... samples) {
        return new Values<>(
                "a ratio such as " + samples[0], RATIO, Values::readRatio, Object::toString, List.of(samples));
    }

    static Values<Limits> limits(String... samples) {
        return new Values<>(
                "MIN-MAX such as " + samples[0],
                "[\\d.]+-[\\d.]+",
                Values::readLimits,
                limits -> limits.lower() + "-" + limits.upper(),
                List.of(samples));
    }

    static Values<Chips> amount(String... samples) {
        return new Values<>(
                "0.01 or a multiple of it", "[\\d.]+", Values::positive, Object::toString, List.of(samples));
    }

    /** Who wins where the player and the dealer are level. */
    static Values<Outcome> ties() {
        return choice(List.of(Outcome.DRAW, Outcome.LOSE, Outcome.WIN), "push", "dealer", "player");
    }

    static Values<Set<Rank>> ranks(String... samples) {
        return new Values<>(
                "ranks such as T or 23456",
                "(?:10|[2-9atjqk]){1,13}",
                Values::readRanks,
                ranks -> ranks.stream()
                        .map(rank -> String.valueOf(rank.letter()))
                        .collect(Collectors.joining()),
                List.of(samples));
    }

    /** One ratio stands for all three. */
    static Values<List<Ratio>> bonus(String lines) {
        return new Values<>(
                "a ratio, or three for " + lines + " such as 3:1/2:1/3:2",
                RATIO + "(?:/" + RATIO + "/" + RATIO + ")?",
                text -> readLines(text, 3, Values::readRatio),
                Values::writeLines,
                List.of("3:1/2:1/3:2", "7:3", "1:2/5:1/1:1"));
    }

    /** One number stands for every line, and "yes" for the usual table. */
    static Values<List<Integer>> payTable(String usual) {
        int lines = usual.split("/", -1).length;
        return new Values<>(
                "yes for " + usual + ", other odds in that order, one number for all",
                "yes|\\d{1,9}(?:(?:/\\d{1,9}){" + (lines - 1) + "})?",
                text -> readLines(text.equals("yes") ? usual : text, lines, Values::readOdds),
                odds -> writeLines(odds).equals(usual) ? "yes" : writeLines(odds),
                List.of("yes", "9"));
    }

    /** The name of a function, which need not be one of the samples. */
    static Values<String> name(String allowed, String... samples) {
        return new Values<>(allowed, NAME.pattern(), name -> name, name -> name, List.of(samples));
    }

    static Values<List<String>> names(String allowed) {
        return new Values<>(
                allowed,
                NAME + "(?:\\+" + NAME + "){0,3}",
                text -> List.copyOf(new TreeSet<>(List.of(text.split("\\+", -1)))),
                names -> String.join("+", names),
                List.of());
    }

    Values<Optional<T>> orNone() {
        return new Values<>(
                allowed + ", or " + NONE,
                NONE + "|" + form,
                text -> text.equals(NONE) ? Optional.empty() : Optional.of(reader.apply(text)),
                value -> value.map(writer).orElse(NONE),
                ImmutableList.plus(samples, NONE));
    }

    Values<T> withSamples(String... others) {
        return new Values<>(allowed, form, reader, writer, List.of(others));
    }

    private static Ratio readRatio(String text) {
        String[] sides = text.split(":", 2);
        return new Ratio(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    private static Set<Rank> readRanks(String text) {
        Set<Rank> ranks = EnumSet.noneOf(Rank.class);
        text.replace("10", "t")
                .chars()
                .forEach(letter ->
                        ranks.add(Card.parse(String.valueOf((char) letter)).rank()));
        if (Rank.values().length - ranks.size() < FEWEST_RANKS) {
            throw new BlackjackException(INVALID, "Six ranks or more must stay.");
        }
        return ranks;
    }

    private static int readOdds(String text) {
        int odds = Integer.parseInt(text);
        if (odds > HIGHEST_ODDS) {
            throw new BlackjackException(INVALID, "Odds are whole numbers from 0 to " + HIGHEST_ODDS + ".");
        }
        return odds;
    }

    private static <L> List<L> readLines(String text, int lines, Function<String, L> reader) {
        List<L> given = ImmutableList.map(List.of(text.split("/", -1)), reader);
        return ImmutableList.generate(lines, line -> given.get(line % given.size()));
    }

    private static String writeLines(List<?> lines) {
        return Set.copyOf(lines).size() == 1
                ? lines.get(0).toString()
                : String.join("/", ImmutableList.map(lines, Object::toString));
    }

    private static Limits readLimits(String text) {
        String[] sides = text.split("-", 2);
        Limits limits = new Limits(positive(sides[0]), positive(sides[1]));
        if (limits.upper().isLessThan(limits.lower())) {
            throw new BlackjackException(INVALID, "The smaller amount comes first.");
        }
        return limits;
    }

    private static Chips positive(String text) {
        Chips amount = Chips.parse(text);
        if (amount.isZero()) {
            throw new BlackjackException(INVALID, "The smallest amount is 0.01.");
        }
        return amount;
    }
}
