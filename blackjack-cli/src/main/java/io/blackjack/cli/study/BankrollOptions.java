package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Chips;
import io.blackjack.simulation.Report;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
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

    @Option(names = "--bankroll", paramLabel = "UNITS", description = "Find the risk of ruin with this bankroll.")
    @Nullable
    Double bankroll;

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
        return bankroll == null ? OptionalDouble.empty() : OptionalDouble.of(bankroll);
    }

    OptionalLong tripRounds() {
        return trip == null ? OptionalLong.empty() : OptionalLong.of(SimulateCommand.parseRounds(trip));
    }

    Optional<Double> moneyPerUnit() {
        return Optional.ofNullable(unit).map(amount -> amount.toBigDecimal().doubleValue());
    }
}
