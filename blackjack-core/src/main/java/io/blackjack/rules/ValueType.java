package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The values that a key takes, and how they are read and written. Each value is written in one way only, so that equal
 * rules are equal text.
 *
 * @param allowed says in a language which values there are, for the list of keys and for refusals
 * @param form matches every value in lower case. It may also match text that the reader then refuses.
 * @param reader turns text that matches into a value
 * @param samples some values, from which the tests draw their random rules
 */
record ValueType<T>(
        Function<Messages, String> allowed,
        Pattern form,
        Function<String, T> reader,
        Function<T, String> writer,
        List<String> samples) {
    static final String NONE = "none";

    /** The form of a name that a program gives to one of its functions, or to a line of a pay table. */
    static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9-]{0,63}");

    static final int HIGHEST_ODDS = 10_000;

    private static final String RATIO = "[0-9]{1,3}:[0-9]{1,3}";
    private static final int FEWEST_RANKS = 6;
    private static final int LINES_OF_A_BONUS = 3;

    /** The least and the most that may be bet, before they are rounded to a multiple of the chip. */
    record Limits(Chips lower, Chips upper) {}

    private ValueType(
            Function<Messages, String> allowed,
            String regex,
            Function<String, T> reader,
            Function<T, String> writer,
            List<String> samples) {
        this(allowed, Pattern.compile(regex), reader, writer, samples);
    }

    static ValueType<Boolean> yesOrNo() {
        return either("yes", "no");
    }

    static ValueType<Boolean> either(String yes, String no) {
        return choice(List.of(true, false), yes, no);
    }

    /** Takes one of some words, each of which stands for the value at the same position. */
    static <T> ValueType<T> choice(List<T> values, String... words) {
        List<String> all = List.of(words);
        return new ValueType<>(
                language -> language.oneOf(all),
                String.join("|", all),
                word -> values.get(all.indexOf(word)),
                value -> all.get(values.indexOf(value)),
                all);
    }

    static ValueType<Integer> range(int least, int most) {
        List<String> all = new ArrayList<>();
        for (int number = least; number <= most; number++) {
            all.add(Integer.toString(number));
        }
        return new ValueType<>(
                words -> words.text("allowed.range", Map.of("min", least, "max", most)),
                String.join("|", all),
                Integer::valueOf,
                Object::toString,
                all);
    }

    static ValueType<Ratio> ratio(String... samples) {
        return new ValueType<>(
                words -> words.text("allowed.ratio", Map.of("example", samples[0])),
                RATIO,
                ValueType::readRatio,
                Object::toString,
                List.of(samples));
    }

    static ValueType<Limits> limits(String... samples) {
        return new ValueType<>(
                words -> words.text("allowed.limits", Map.of("example", samples[0])),
                "[0-9.]+-[0-9.]+",
                ValueType::readLimits,
                limits -> limits.lower() + "-" + limits.upper(),
                List.of(samples));
    }

    static ValueType<Chips> amount(String... samples) {
        return new ValueType<>(
                words -> words.text("allowed.amount"),
                "[0-9.]+",
                ValueType::readPositiveAmount,
                Object::toString,
                List.of(samples));
    }

    /** Takes the winner of a tie, and reads it as the outcome for the player. */
    static ValueType<Outcome> ties() {
        return choice(List.of(Outcome.DRAW, Outcome.LOSE, Outcome.WIN), "push", "dealer", "player");
    }

    static ValueType<Set<Rank>> ranks(String... samples) {
        return new ValueType<>(
                words -> words.text("allowed.ranks"),
                "(?:10|[2-9atjqk]){1,13}",
                ValueType::readRanks,
                ranks -> ranks.stream()
                        .map(rank -> String.valueOf(rank.letter()))
                        .collect(Collectors.joining()),
                List.of(samples));
    }

    /** Takes a ratio for each of the three lines of a bonus, or one ratio for all of them. */
    static ValueType<List<Ratio>> bonus(String keyOfAllowed) {
        return new ValueType<>(
                words -> words.text(keyOfAllowed),
                RATIO + "(?:/" + RATIO + "/" + RATIO + ")?",
                text -> readLines(text, LINES_OF_A_BONUS, ValueType::readRatio),
                ValueType::writeLines,
                List.of("3:1/2:1/3:2", "7:3", "1:2/5:1/1:1"));
    }

    /** Takes a side bet's odds for each line, one number for all lines, or "yes" for the usual odds. */
    static ValueType<List<Integer>> payTable(List<Integer> usualOdds) {
        String usual = writeLines(usualOdds);
        int lines = usualOdds.size();
        return new ValueType<>(
                words -> words.text("allowed.pay-table", Map.of("odds", usual)),
                "yes|[0-9]{1,9}(?:(?:/[0-9]{1,9}){" + (lines - 1) + "})?",
                text -> text.equals("yes") ? usualOdds : readLines(text, lines, ValueType::readOdds),
                odds -> odds.equals(usualOdds) ? "yes" : writeLines(odds),
                List.of("yes", "9"));
    }

    /** Takes the name of a function. Whether there is such a function is checked by {@link ResolvedRules}. */
    static ValueType<String> name(Function<Messages, String> allowed) {
        return new ValueType<>(allowed, NAME, name -> name, name -> name, List.of());
    }

    /** Takes the name of a scoring strategy, or values for ranks. */
    static ValueType<String> scoring() {
        return new ValueType<>(
                words -> words.text("allowed.scoring"),
                NAME + "|" + ValuesNotation.FORM,
                ValuesNotation::normalized,
                text -> text,
                List.of("aces-low", "A:11", "J:2/Q:3/K:4/A:11", "J:11/Q:12/K:13"));
    }

    /** Takes up to four names joined by plus signs, and sorts them. */
    static ValueType<List<String>> names() {
        return new ValueType<>(
                words -> words.text("allowed.names"),
                NAME + "(?:\\+" + NAME + "){0,3}",
                text -> List.copyOf(new TreeSet<>(List.of(text.split("\\+", -1)))),
                names -> String.join("+", names),
                List.of());
    }

    boolean accepts(String text) {
        return form.matcher(text).matches();
    }

    /** Returns a type that also takes "none", which it reads as an empty value. */
    ValueType<Optional<T>> orNone() {
        return new ValueType<>(
                words -> words.text("allowed.or-none", Map.of("allowed", allowed.apply(words))),
                NONE + "|" + form,
                text -> text.equals(NONE) ? Optional.empty() : Optional.of(reader.apply(text)),
                value -> value.map(writer).orElse(NONE),
                Lists.plus(samples, NONE));
    }

    /** Returns a type that also takes one word for one special value. The key's meaning must tell of it. */
    ValueType<T> or(String word, T special) {
        return new ValueType<>(
                allowed,
                word + "|" + form,
                text -> text.equals(word) ? special : reader.apply(text),
                value -> value.equals(special) ? word : writer.apply(value),
                Lists.plus(samples, word));
    }

    /** Replaces the samples. A value that is listed several times is drawn more often. */
    ValueType<T> withSamples(String... others) {
        return new ValueType<>(allowed, form, reader, writer, List.of(others));
    }

    private static Ratio readRatio(String text) {
        String[] sides = text.split(":", 2);
        return new Ratio(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    private static Set<Rank> readRanks(String text) {
        Set<Rank> ranks = EnumSet.noneOf(Rank.class);
        for (char letter : text.replace("10", "t").toCharArray()) {
            ranks.add(Card.parse(String.valueOf(letter)).rank());
        }
        if (Rank.values().length - ranks.size() < FEWEST_RANKS) {
            throw new BlackjackException(INVALID, "refusal.rules.too-few-ranks", Detail.why("too-few-ranks"));
        }
        return ranks;
    }

    private static int readOdds(String text) {
        int odds = Integer.parseInt(text);
        if (odds > HIGHEST_ODDS) {
            throw new BlackjackException(INVALID, "refusal.rules.odds-too-high", Detail.of("most", HIGHEST_ODDS));
        }
        return odds;
    }

    /** Reads the lines of a pay table, with slashes between them. A single value stands for every line. */
    private static <L> List<L> readLines(String text, int lines, Function<String, L> reader) {
        List<L> given = Lists.map(List.of(text.split("/", -1)), reader);
        return Lists.generate(lines, line -> given.get(given.size() == 1 ? 0 : line));
    }

    private static String writeLines(List<?> lines) {
        List<String> written = Lists.map(lines, Object::toString);
        return Set.copyOf(written).size() == 1 ? written.get(0) : String.join("/", written);
    }

    private static Limits readLimits(String text) {
        String[] sides = text.split("-", 2);
        Limits limits = new Limits(readPositiveAmount(sides[0]), readPositiveAmount(sides[1]));
        if (limits.upper().isLessThan(limits.lower())) {
            throw new BlackjackException(INVALID, "refusal.rules.limits-reversed", Detail.why("limits-reversed"));
        }
        return limits;
    }

    private static Chips readPositiveAmount(String text) {
        Chips amount = Chips.parse(text);
        if (amount.isZero()) {
            throw new BlackjackException(INVALID, "refusal.rules.amount-zero", Detail.why("amount-zero"));
        }
        return amount;
    }
}
