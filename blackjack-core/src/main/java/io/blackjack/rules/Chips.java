package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.Spaces;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * A signed amount of money, exact to a hundredth. Nothing is ever rounded: what does not fit, whether too fine or too
 * large for a {@code long} of hundredths, is refused with a {@link BlackjackException} of code {@code INVALID}.
 *
 * <p>It is a {@link Number} with {@code valueOf} methods, so a mapper such as Jackson reads and writes it as {@code
 * 7.50}. Only the methods of {@code Number} round, as they do for any number.
 */
public final class Chips extends Number implements Comparable<Chips> {
    private static final long serialVersionUID = 1L;

    /** No chips. */
    public static final Chips ZERO = new Chips(0);

    private static final Pattern TYPED = Pattern.compile("[+-]?([0-9]{1,30}(\\.[0-9]{1,30})?|\\.[0-9]{1,30})");
    private static final BigDecimal MOST_TYPED = BigDecimal.TEN.pow(12);
    private static final int DECIMALS = 2;
    private static final int HUNDREDTHS_IN_A_CHIP = 100;

    /** An amount with more digits before its point cannot fit into a long of hundredths. */
    private static final int MOST_WHOLE_DIGITS = 17;

    /** Every amount of fifteen digits has a double of its own. */
    private static final double MOST_AS_DOUBLE = 1e13;

    /** The amount, which is serialized as its text. */
    private final long hundredths;

    /**
     * The serialized form. Streams name it, so it must not be renamed.
     *
     * @param amount such as 7.50
     */
    private record Text(String amount) implements Serializable {
        private Object readResolve() {
            return valueOf(amount);
        }
    }

    private Chips(long hundredths) {
        this.hundredths = hundredths;
    }

    /**
     * Makes a whole amount.
     *
     * @param whole the number of whole chips
     * @return the amount
     */
    public static Chips of(long whole) {
        return new Chips(whole).times(HUNDREDTHS_IN_A_CHIP);
    }

    /**
     * Converts a decimal exactly.
     *
     * @param amount a multiple of 0.01
     * @return the amount
     */
    public static Chips of(BigDecimal amount) {
        // Zero may come with any exponent, which would fail the next check.
        BigDecimal plain = amount.signum() == 0 ? BigDecimal.ZERO : amount;
        // The size is checked first, since arithmetic on 1E+999999999 would take minutes.
        if ((long) plain.precision() - plain.scale() > MOST_WHOLE_DIGITS) {
            throw tooLarge();
        }
        if (plain.stripTrailingZeros().scale() > DECIMALS) {
            throw tooManyDecimals(amount);
        }
        try {
            return new Chips(plain.movePointRight(DECIMALS).longValueExact());
        } catch (ArithmeticException e) {
            throw tooLarge();
        }
    }

    /**
     * Makes an amount from its smallest units.
     *
     * @param hundredths the amount in hundredths, such as 750 for 7.50
     * @return the amount
     */
    public static Chips ofHundredths(long hundredths) {
        return new Chips(hundredths);
    }

    /**
     * Reads an amount that somebody typed: digits with an optional sign and at most two decimals, up to 10<sup>12</sup>
     * either way.
     *
     * @param text an amount such as {@code 25} or {@code 7.50}
     * @return the amount
     */
    public static Chips parse(String text) {
        BigDecimal amount = readDecimal(text);
        if (amount.abs().compareTo(MOST_TYPED) > 0) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.amount-too-large",
                    Detail.of("amount", amount),
                    Detail.of("most", MOST_TYPED),
                    Detail.why("too-large"));
        }
        return of(amount);
    }

    /**
     * {@return the same as {@link #of(long)}, under the name that mappers look for}
     *
     * @param whole the number of whole chips
     */
    public static Chips valueOf(long whole) {
        return of(whole);
    }

    /**
     * {@return the same as {@link #of(BigDecimal)}, under the name that mappers look for}
     *
     * @param amount a multiple of 0.01
     */
    public static Chips valueOf(BigDecimal amount) {
        return of(amount);
    }

    /**
     * Converts a number that a mapper has read as a double.
     *
     * @param amount the double that is nearest to a multiple of 0.01, below 10<sup>13</sup> either way; a larger one
     *     may have lost its hundredths
     * @return that multiple
     */
    public static Chips valueOf(double amount) {
        if (Double.isNaN(amount) || Math.abs(amount) >= MOST_AS_DOUBLE) {
            throw new BlackjackException(
                    INVALID,
                    "{amount} is no exact amount. Above 13 digits, give a whole number or a string.",
                    Double.toString(amount));
        }
        return of(BigDecimal.valueOf(amount));
    }

    /**
     * Reads what {@link #toString()} wrote. That is as {@link #parse} does, but for an amount of any size.
     *
     * @param text an amount such as {@code 25} or {@code 7.50}
     * @return the amount
     */
    public static Chips valueOf(String text) {
        return of(readDecimal(text));
    }

    /**
     * Adds another amount to this one.
     *
     * @param other the amount to add
     * @return the sum
     */
    public Chips plus(Chips other) {
        try {
            return hundredths == 0
                    ? Objects.requireNonNull(other)
                    : new Chips(Math.addExact(hundredths, other.hundredths));
        } catch (ArithmeticException e) {
            throw tooLarge();
        }
    }

    /**
     * Subtracts another amount from this one.
     *
     * @param other the amount to take away
     * @return the difference, which may be negative
     */
    public Chips minus(Chips other) {
        return plus(other.negated());
    }

    /**
     * Multiplies this amount by a whole number.
     *
     * @param factor any whole number
     * @return the product
     */
    public Chips times(long factor) {
        try {
            return hundredths == 0 || factor == 1 ? this : new Chips(Math.multiplyExact(hundredths, factor));
        } catch (ArithmeticException e) {
            throw tooLarge();
        }
    }

    /** {@return this amount with the other sign} */
    public Chips negated() {
        return times(-1);
    }

    /** {@return whether this amount is 0} */
    public boolean isZero() {
        return hundredths == 0;
    }

    /** {@return whether this amount is above 0} */
    public boolean isPositive() {
        return hundredths > 0;
    }

    /** {@return whether this amount is below 0} */
    public boolean isNegative() {
        return hundredths < 0;
    }

    /**
     * Tells whether this amount is below another.
     *
     * @param other another amount
     * @return whether this amount is the smaller
     */
    public boolean isLessThan(Chips other) {
        return hundredths < other.hundredths;
    }

    /** {@return the amount in hundredths: 750 for 7.50} */
    public long toHundredths() {
        return hundredths;
    }

    /**
     * Converts to whole chips. At a table with {@code chip=1} that only ever takes whole amounts, this cannot fail.
     *
     * @return the number of whole chips
     * @throws BlackjackException {@code INVALID} if there is a fraction
     */
    public long toWholeChips() {
        if (hundredths % HUNDREDTHS_IN_A_CHIP != 0) {
            throw new BlackjackException(
                    INVALID,
                    "{amount} is not a whole number of chips. The rule chip=1 keeps every payout whole.",
                    this);
        }
        return hundredths / HUNDREDTHS_IN_A_CHIP;
    }

    /** {@return the amount with no more decimals than it needs, and never an exponent: 1000, 7.5 or 0.25} */
    public BigDecimal toBigDecimal() {
        BigDecimal amount = BigDecimal.valueOf(hundredths, DECIMALS).stripTrailingZeros();
        return amount.scale() < 0 ? amount.setScale(0) : amount;
    }

    /** {@return the whole chips without any fraction; beyond the range of an int, the nearest int} */
    @Override
    public int intValue() {
        return (int) doubleValue();
    }

    /** {@return the whole chips without any fraction, which {@link #toWholeChips()} would refuse to drop} */
    @Override
    public long longValue() {
        return hundredths / HUNDREDTHS_IN_A_CHIP;
    }

    @Override
    public float floatValue() {
        return toBigDecimal().floatValue();
    }

    @Override
    public double doubleValue() {
        return toBigDecimal().doubleValue();
    }

    @Override
    public int compareTo(Chips other) {
        return Long.compare(hundredths, other.hundredths);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Chips chips && hundredths == chips.hundredths;
    }

    @Override
    public int hashCode() {
        return Long.hashCode(hundredths);
    }

    /** {@return the amount as money is written: {@code 25} or {@code 7.50}} */
    @Override
    public String toString() {
        return hundredths % HUNDREDTHS_IN_A_CHIP == 0
                ? Long.toString(hundredths / HUNDREDTHS_IN_A_CHIP)
                : BigDecimal.valueOf(hundredths, DECIMALS).toPlainString();
    }

    /** {@return the amount as its text} */
    private Object writeReplace() {
        return new Text(toString());
    }

    private static BigDecimal readDecimal(String text) {
        String typed = Spaces.trim(text);
        if (!TYPED.matcher(typed).matches()) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.not-an-amount",
                    Detail.text(text),
                    Detail.of("most", MOST_TYPED),
                    Detail.why("not-an-amount"));
        }
        BigDecimal amount = new BigDecimal(typed);
        // 1.000 is refused too: in much of the world it means a thousand.
        if (amount.scale() > DECIMALS) {
            throw tooManyDecimals(amount);
        }
        return amount;
    }

    private static BlackjackException tooManyDecimals(BigDecimal amount) {
        return new BlackjackException(
                INVALID, "refusal.too-many-decimals", Detail.of("amount", amount), Detail.why("too-many-decimals"));
    }

    private static BlackjackException tooLarge() {
        return new BlackjackException(
                INVALID,
                "refusal.amount-overflows",
                Detail.of("most", new Chips(Long.MAX_VALUE)),
                Detail.why("too-large"));
    }
}
