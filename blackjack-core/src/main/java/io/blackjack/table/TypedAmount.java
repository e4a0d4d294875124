package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spelling;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An amount as people type it: a figure such as {@code $1,000} or {@code 2.5k}, or a word such as {@code half}. */
final class TypedAmount {
    static final List<String> WORDS = List.of("min", "max", "half", "all", "all in");

    private static final Set<String> LEAST = Set.of("min", "minimum");
    private static final Set<String> MOST = Set.of("max", "maximum", "all", "all in", "all-in", "allin");
    private static final String CURRENCY = "\\p{Sc}|chips?|coins?|dollars?|euros?|pounds?|bucks";
    private static final Pattern FIGURE = Pattern.compile(
            "([+-]?)(?:\\p{Sc} ?)?([\\d.,']{0,40}\\d(?: 0\\d\\d){0,4}) ?([km]?) ?(?:" + CURRENCY + ")?");
    private static final Pattern PLAIN = Pattern.compile("\\d*\\.?\\d+");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([,' ]\\d{3})+(\\.\\d+)?");
    private static final Pattern GROUPED_BY_POINTS =
            Pattern.compile("[1-9]\\d{0,2}(\\.\\d{3})+,\\d\\d?|[1-9]\\d{0,2}(\\.\\d{3}){2,}");
    private static final Pattern TWO_READINGS = Pattern.compile("\\d+,\\d\\d?|[1-9]\\d{0,2}\\.\\d{3}");

    private final Line typed;
    private final String plain;

    private TypedAmount(Line typed) {
        this.typed = typed;
        this.plain = typed.plain();
    }

    /** Present if that is what was meant, though it may yet be refused. */
    static Optional<TypedAmount> of(Line typed) {
        TypedAmount amount = new TypedAmount(typed);
        return amount.isWord() || FIGURE.matcher(amount.plain).matches() ? Optional.of(amount) : Optional.empty();
    }

    static BlackjackException unreadable(Line typed) {
        String advice = Spelling.nearest(typed.plain(), WORDS)
                .map(word -> "Did you mean \"" + word + "\"?")
                .orElse("Write a number such as 25, 7.50 or 1k, or min, half or all in.");
        return Refusal.of(INVALID, "\"{text}\" is not an amount. " + advice, typed(typed.text()));
    }

    boolean dependsOnTheSeat() {
        return plain.equals("half") || MOST.contains(plain);
    }

    /** The amount of a bet that is the same for every seat. */
    Chips bet(Rules rules) {
        return LEAST.contains(plain) ? rules.minBet() : figure();
    }

    /** A word never comes to 0, which would withdraw the bet. */
    Chips bet(Rules rules, Seat seat) {
        if (!dependsOnTheSeat()) {
            return bet(rules);
        }
        Betting.requireBets(rules);
        Seating.requireChips(
                seat,
                "bet",
                plain.equals("half")
                        ? rules.minBet()
                        : seat.next().withMain(rules.minBet(), false).total());
        Chips share = shareOf(rules, seat);
        if (share.isZero()) {
            throw Refusal.of(BAD_BET, "Half of {has} is less than {min}, the least bet.", seat.chips(), rules.minBet())
                    .with("why", "outside-limits");
        }
        return share;
    }

    Chips shareOf(Rules rules, Seat seat) {
        long chip = rules.chip().toHundredths();
        long has = seat.chips().toHundredths();
        long beside = seat.next().total().minus(seat.next().main()).toHundredths();
        long share = plain.equals("half")
                ? has / 2
                : Math.min(Math.max(0, has - beside), rules.maxBet().toHundredths());
        return Chips.ofHundredths(share / chip * chip);
    }

    Chips figure() {
        Matcher figure = FIGURE.matcher(plain);
        if (!figure.matches()) {
            throw Refusal.of(INVALID, "\"{text}\" is only for the main bet. Write a number.", typed(typed.text()));
        }
        int zeros = figure.group(3).isEmpty() ? 0 : figure.group(3).equals("k") ? 3 : 6;
        BigDecimal number = new BigDecimal(figure.group(1) + digits(figure.group(2), zeros));
        return Chips.parse(written(number, zeros));
    }

    private boolean isWord() {
        return LEAST.contains(plain) || dependsOnTheSeat();
    }

    /** With a point for the decimals, and no other mark. */
    private String digits(String figure, int zeros) {
        if (TWO_READINGS.matcher(figure).matches()) {
            throw Refusal.of(
                    INVALID,
                    "\"{text}\" could mean {readings or}. Write the one that you mean.",
                    typed(typed.text()),
                    List.of(
                            written(new BigDecimal(figure.replace(',', '.')), zeros),
                            written(new BigDecimal(figure.replaceAll("[.,]", "")), zeros)));
        }
        if (PLAIN.matcher(figure).matches() || GROUPED.matcher(figure).matches()) {
            return figure.replaceAll("[,' ]", "");
        }
        if (GROUPED_BY_POINTS.matcher(figure).matches()) {
            return figure.replace(".", "").replace(',', '.');
        }
        throw unreadable(typed);
    }

    private static String written(BigDecimal number, int zeros) {
        return number.signum() == 0
                ? "0"
                : number.movePointRight(zeros).stripTrailingZeros().toPlainString();
    }
}
