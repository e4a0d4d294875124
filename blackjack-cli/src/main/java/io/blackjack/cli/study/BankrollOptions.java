package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TypedText;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code simulate} that ask for a bankroll, for risks of ruin, and for amounts in money. */
final class BankrollOptions {
    private static final double DEFAULT_RISK = 0.05;

    @Option(
            names = "--risk",
            paramLabel = "CHANCE",
            description = "Find the bankroll for this risk of ruin. Default: 0.05.")
    @Nullable
    String risk;

    @Option(
            names = "--bankroll",
            paramLabel = "UNITS",
            description = "Find the risk of ruin with this bankroll: units, or money such as $5000.")
    @Nullable
    String bankroll;

    @Option(
            names = "--trip",
            paramLabel = "ROUNDS",
            description = "Find it for a trip this long too. Needs --bankroll.")
    @Nullable
    String trip;

    @Option(names = "--unit", paramLabel = "AMOUNT", description = "Show money too, at this much a unit.")
    @Nullable
    Chips unit;

    boolean isAnyGiven() {
        return risk != null || bankroll != null || unit != null;
    }

    /** Refuses options that are out of range or do not go together. Any report will do for the check. */
    void check(Report anyReport) {
        if (trip != null && bankroll == null) {
            throw new BlackjackException(INVALID, "The risk of a trip depends on the bankroll. Add --bankroll UNITS.");
        }
        if (unit != null && !unit.isPositive()) {
            throw new BlackjackException(INVALID, "A unit is an amount above 0, such as 25.");
        }
        // The core checks the ranges of the risk, the bankroll and the trip when it is asked for their figures.
        toJson(anyReport);
    }

    /** Returns a report's JSON, with the figures that these options ask for. */
    String toJson(Report report) {
        return report.toJson(riskOfRuin(), bankrollUnits(), tripRounds());
    }

    /** Returns the risk to find a bankroll for, as a chance. It may be typed as one, or as a percentage. */
    double riskOfRuin() {
        if (risk == null) {
            return DEFAULT_RISK;
        }
        String typed = risk.strip();
        try {
            return new BigDecimal(typed.replace("%", ""))
                    .scaleByPowerOfTen(typed.endsWith("%") ? -2 : 0)
                    .doubleValue();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BlackjackException(
                    INVALID, "\"{text}\" is not a risk. Write a chance such as 0.05 or 5%.", typed);
        }
    }

    OptionalDouble bankrollUnits() {
        if (bankroll == null) {
            return OptionalDouble.empty();
        }
        try {
            double amount = Double.parseDouble(TypedText.plainAmount(bankroll));
            return OptionalDouble.of(
                    isBankrollInMoney() ? amount / moneyPerUnit().orElse(1.0) : amount);
        } catch (NumberFormatException e) {
            throw new BlackjackException(
                    INVALID,
                    "\"{text}\" is no amount for --bankroll. Write units such as 400, or money such as $10000.",
                    bankroll);
        }
    }

    /** A bankroll in money needs a unit. If none was given, this takes the table's least bet and says so. */
    void assumeUnitIfNeeded(Rules rules, Consumer<String> warnings) {
        if (unit == null && isBankrollInMoney()) {
            unit = rules.hasBets() ? rules.minBet() : Chips.of(1);
            warnings.accept("The bankroll is money, so a unit is taken to be the least bet, " + unit
                    + ". Give another by --unit.");
        }
    }

    /** Returns a warning if a ramp's bets, at {@code --unit} each, are not all within the table's limits. */
    Optional<String> limitsWarning(Ramp ramp, Rules rules) {
        if (unit == null || !rules.hasBets()) {
            return Optional.empty();
        }
        BigDecimal money = unit.toBigDecimal();
        List<String> outside = IntStream.rangeClosed(RampOptions.LOWEST_COUNT, -RampOptions.LOWEST_COUNT)
                .map(ramp::bet)
                .filter(units -> units > 0)
                .distinct()
                .mapToObj(units -> money.multiply(BigDecimal.valueOf(units)))
                .filter(bet -> bet.compareTo(rules.minBet().toBigDecimal()) < 0
                        || bet.compareTo(rules.maxBet().toBigDecimal()) > 0)
                .map(BigDecimal::toPlainString)
                .toList();
        return outside.isEmpty()
                ? Optional.empty()
                : Optional.of("At " + unit + " a unit this bets " + Phrases.list(outside, "and")
                        + ", outside the table's limits of " + rules.minBet() + " to " + rules.maxBet() + ".");
    }

    private boolean isBankrollInMoney() {
        return bankroll != null && bankroll.strip().matches("\\p{Sc}.*");
    }

    OptionalLong tripRounds() {
        return trip == null ? OptionalLong.empty() : OptionalLong.of(SimulateCommand.parseRounds(trip));
    }

    Optional<Double> moneyPerUnit() {
        return Optional.ofNullable(unit).map(Chips::doubleValue);
    }
}
