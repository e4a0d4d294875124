package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.PluralRules;
import com.ibm.icu.util.ULocale;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds what the core knows of languages to two other readers of Unicode's CLDR. */
class CldrTest {
    @Test
    @SuppressWarnings("deprecation") // ICU has no other way to say how many decimals a number is written with.
    void everyLanguageHasThePluralFormsThatIcuGivesIt() {
        List<BigDecimal> numbers = Stream.concat(
                        IntStream.concat(
                                        IntStream.range(0, 230), IntStream.of(1000, 21_000, 40_000, 100_000, 2_000_000))
                                .mapToObj(BigDecimal::valueOf),
                        IntStream.range(0, 330)
                                .boxed()
                                .flatMap(digits ->
                                        Stream.of(BigDecimal.valueOf(digits, 1), BigDecimal.valueOf(digits, 2))))
                .toList();
        for (ULocale language : PluralRules.getAvailableULocales()) {
            PluralRules expected = PluralRules.forLocale(language);
            PluralRule rule = PluralRule.of(language.toLocale());
            assertThat(numbers)
                    .filteredOn(number -> !language.getName().equals("root")
                            && !rule.formOf(number)
                                    .name()
                                    .equalsIgnoreCase(expected.select(
                                            new PluralRules.FixedDecimal(number.doubleValue(), number.scale()))))
                    .as(language.getName())
                    .isEmpty();
        }
    }

    @Test
    void everyLocaleHasTheDecimalMarkThatTheJdkGivesIt() {
        // CLDR has changed its mind on Khmer and Low German between the JDKs that run this test.
        assertThat(Locale.getAvailableLocales())
                .filteredOn(locale -> !List.of("km", "nds").contains(locale.getLanguage()))
                .hasSizeGreaterThan(500)
                .allMatch(locale ->
                        Messages.of(locale).number(new BigDecimal("0.5")).contains(",")
                                == (DecimalFormatSymbols.getInstance(locale).getDecimalSeparator() == ','));
    }
}
