package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.English;
import io.blackjack.internal.Frozen;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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
                "a ratio such as " + samples[0],
                "\\d{1,3}:\\d{1,3}",
                Values::readRatio,
                Object::toString,
                List.of(samples));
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

    /** The name of a function, which need not be one of those built in. */
    static Values<String> name(String... builtIn) {
        List<String> all = List.of(builtIn);
        return new Values<>(English.list(all, "or"), "[a-z0-9][a-z0-9-]{0,63}", name -> name, name -> name, all);
    }

    Values<Optional<T>> orNone() {
        return new Values<>(
                allowed + ", or " + NONE,
                NONE + "|" + form,
                text -> text.equals(NONE) ? Optional.empty() : Optional.of(reader.apply(text)),
                value -> value.map(writer).orElse(NONE),
                Frozen.plus(samples, NONE));
    }

    Values<T> withSamples(String... others) {
        return new Values<>(allowed, form, reader, writer, List.of(others));
    }

    private static Ratio readRatio(String text) {
        String[] sides = text.split(":", 2);
        return new Ratio(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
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
