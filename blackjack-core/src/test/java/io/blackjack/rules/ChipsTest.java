package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChipsTest {
    private static final Chips MOST = Chips.ofHundredths(Long.MAX_VALUE);

    @ParameterizedTest
    @CsvSource({
        "25, 2500, 25, 25",
        "' +7.5 ', 750, 7.50, 7.5",
        "-0.05, -5, -0.05, -0.05",
        ".5, 50, 0.50, 0.5",
        "0.00, 0, 0, 0",
        "1000, 100000, 1000, 1000",
        "1000000000000, 100000000000000, 1000000000000, 1000000000000"
    })
    void amountsConvertExactly(String typed, long hundredths, String written, String decimal) {
        Chips amount = Chips.parse(typed);
        assertThat(amount.toHundredths()).isEqualTo(hundredths);
        assertThat(amount).hasToString(written).isEqualTo(Chips.parse(written));
        assertThat(amount.toBigDecimal()).hasToString(decimal);
        assertThat(Chips.of(amount.toBigDecimal())).isEqualTo(amount).hasSameHashCodeAs(amount);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "ten", "1e3", "1,000", "5.", "NaN", "--1", "$5", "٥"})
    void otherTextIsNoAmount(String typed) {
        assertRefused(INVALID, () -> Chips.parse(typed)).contains("is not an amount");
    }

    @Test
    void nothingIsRounded() {
        assertRefused(INVALID, () -> Chips.parse("0.005")).contains("0.005", "at most two");
        assertRefused(INVALID, () -> Chips.parse("1.000")).contains("at most two");
        assertRefused(INVALID, () -> Chips.parse("1000000000000.01")).contains("too large");
        assertRefused(INVALID, () -> Chips.parse("-1000000000001")).contains("too large");
        assertRefused(INVALID, () -> Chips.of(new BigDecimal("1E-999999999"))).contains("at most two");
        assertRefused(INVALID, () -> Chips.parse("7.5").toWholeChips()).contains("chip=1");
        assertThat(Chips.of(new BigDecimal("7.000")).toWholeChips()).isEqualTo(7);
        assertThat(Chips.of(new BigDecimal("0E+999999999"))).isEqualTo(Chips.ZERO);
    }

    @Test
    void overflowIsRefused() {
        assertThat(Chips.of(MOST.toBigDecimal())).isEqualTo(MOST);
        assertRefused(INVALID, () -> MOST.plus(Chips.ofHundredths(1))).contains("too large");
        assertRefused(INVALID, () -> MOST.times(2)).contains("too large");
        assertRefused(INVALID, () -> Chips.of(Long.MAX_VALUE)).contains("too large");
        assertRefused(INVALID, () -> Chips.of(new BigDecimal("99999999999999999")))
                .contains("too large");
        assertRefused(INVALID, () -> Chips.of(new BigDecimal("1E+999999999"))).contains("too large");
    }

    @Test
    void amountsAreSignedAndOrdered() {
        Chips debt = Chips.of(3).minus(Chips.of(5));
        assertThat(debt).isEqualTo(Chips.of(2).negated()).isLessThan(Chips.ZERO).isNotEqualTo(Chips.of(2));
        assertThat(new Chips[] {debt, Chips.ZERO, MOST})
                .extracting(Chips::isNegative)
                .containsExactly(true, false, false);
        assertThat(new Chips[] {debt, Chips.ZERO, MOST})
                .extracting(Chips::isZero)
                .containsExactly(false, true, false);
        assertThat(new Chips[] {debt, Chips.ZERO, MOST})
                .extracting(Chips::isPositive)
                .containsExactly(false, false, true);
        assertThat(debt.isLessThan(debt)).isFalse();
    }

    @Test
    void aMappersNumberIsTakenExactlyOrRefused() {
        for (long hundredths = 1; hundredths < 1e15; hundredths = hundredths * 3 + 1) {
            Chips chips = Chips.ofHundredths(hundredths);
            assertThat(Chips.valueOf(Double.parseDouble(chips.toString()))).isEqualTo(chips);
            assertThat(Chips.valueOf(chips.negated().toString())).isEqualTo(chips.negated());
        }
        for (double inexact : new double[] {0.001, 0.1 + 0.2, 1e13, Double.NaN, Double.NEGATIVE_INFINITY}) {
            assertRefused(INVALID, () -> Chips.valueOf(inexact));
        }
        assertThat(Chips.valueOf(25)).hasToString("25");
        assertThat(Chips.parse("-7.50"))
                .extracting(Number::intValue, Number::longValue, Number::floatValue, Number::doubleValue)
                .containsExactly(-7, -7L, -7.5f, -7.5);
    }
}
