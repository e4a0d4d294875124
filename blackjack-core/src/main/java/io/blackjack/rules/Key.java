package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import java.util.Locale;
import java.util.regex.Pattern;

/** The keys of the rules' notation, and the values that each takes. */
enum Key {
    DECKS("1 to 8", "[1-8]"),
    DEALER("s17, h17 or no-draw", "s17|h17|no-draw"),
    HOLE("peek or none", "peek|none"),
    BLACKJACK("a ratio such as 3:2, or none", "none|\\d{1,3}:\\d{1,3}"),
    DOUBLE("any, 9-11, 10-11 or none", "any|9-11|10-11|none"),
    DAS("yes or no", "yes|no"),
    HANDS("1 to 4", "[1-4]"),
    RESPLIT_ACES("yes or no", "yes|no"),
    HIT_SPLIT_ACES("yes or no", "yes|no"),
    SURRENDER("none, late, early or es10", "none|late|early|es10"),
    INSURANCE("yes or no", "yes|no"),
    CHARLIE("none, or 5 to 7", "none|[5-7]"),
    PENETRATION("0 to 90", "[1-8]?\\d|90"),
    BETS("MIN-MAX such as 5-500, or none", "none|[\\d.]+-[\\d.]+"),
    CHIP("0.01 or a multiple of it", "[\\d.]+"),
    SCORING("standard or aces-low", "[a-z0-9][a-z0-9-]{0,63}");

    static final String NONE = "none";

    private final String allowed;
    private final Pattern form;

    Key(String allowed, String form) {
        this.allowed = allowed;
        this.form = Pattern.compile(form);
    }

    String allowed() {
        return allowed;
    }

    boolean hasTheFormOf(String value) {
        return form.matcher(value).matches();
    }

    /** Each value has one spelling, so that equal rules are equal text. */
    String canonical(String value) {
        if (!hasTheFormOf(value)) {
            throw refusal(value, "");
        }
        try {
            return value.equals(NONE)
                    ? value
                    : switch (this) {
                        case BLACKJACK -> ratio(value).toString();
                        case BETS -> limits(lowerLimit(value), upperLimit(value));
                        case CHIP -> positive(value).toString();
                        default -> value;
                    };
        } catch (BlackjackException e) {
            throw refusal(value, " " + e.getMessage());
        }
    }

    static Ratio ratio(String value) {
        String[] sides = value.split(":", 2);
        return new Ratio(Integer.parseInt(sides[0]), Integer.parseInt(sides[1]));
    }

    static Chips lowerLimit(String bets) {
        return positive(bets.substring(0, bets.indexOf('-')));
    }

    static Chips upperLimit(String bets) {
        return positive(bets.substring(bets.indexOf('-') + 1));
    }

    private static String limits(Chips lower, Chips upper) {
        if (upper.isLessThan(lower)) {
            throw new BlackjackException(INVALID, "The smaller amount comes first.");
        }
        return lower + "-" + upper;
    }

    private static Chips positive(String text) {
        Chips amount = Chips.parse(text);
        if (amount.isZero()) {
            throw new BlackjackException(INVALID, "The smallest amount is 0.01.");
        }
        return amount;
    }

    BlackjackException refusal(String value, String detail) {
        return new BlackjackException(
                INVALID, "The rule " + this + " cannot be \"" + value + "\". It takes " + allowed + "." + detail);
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
