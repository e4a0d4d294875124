package io.blackjack;

import io.blackjack.internal.Lists;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Picks the plural form for a number in one language. The facts are those of Unicode's CLDR. */
final class PluralRule {
    /**
     * A line has languages, and then forms with their conditions. The first form whose conditions all hold is taken,
     * and otherwise {@code other}. The letters are CLDR's: n is the number, i its whole part, v the count of its
     * decimals, f those decimals, and t the same without closing zeros.
     */
    private static final String RULES = """
            bm bo dz hnj id ig ii in ja jbo jv kde kea km ko lkt lo ms my nqo osa sah ses sg su th to tpi wo yo:
            yue zh:
            ast de en et fi fy ia ie io ji lij nl sc sv sw ur yi: one i=1 v=0
            af an asa az bal bem bez bg brx ce cgg chr ckb dv ee el eo eu fo fur gsw ha haw hu jgo jmc ka: one n=1
            kaj kcg kk kkj kl ks ksb ku ky lb lg mas mgo ml mn mr nah nb nd ne nn nnh no nr ny nyn om or os: one n=1
            pap ps rm rof rwk saq sd sdh seh sn so sq ss ssy st syr ta te teo tig tk tn tr ts ug uz ve vo: one n=1
            vun wae xh xog: one n=1
            es: one n=1; many v=0 i!=0 i%1000000=0
            ca gl it lld pt-PT scn vec: one i=1 v=0; many v=0 i!=0 i%1000000=0
            fr pt: one i=0,1; many v=0 i!=0 i%1000000=0
            ff hy kab: one i=0,1
            am as bn doi fa gu hi kn kok pcm tg vi zu: one i=0; one n=1
            ak bho csw guw ln mg nso pa ti wa: one n=0,1
            tzm: one n=0,1,11..99
            si: one n=0,1; one i=0 f=1
            da: one n=1; one t!=0 i=0,1
            is: one t=0 i%10=1 i%100!=11; one t%10=1 t%100!=11
            mk: one v=0 i%10=1 i%100!=11; one f%10=1 f%100!=11
            ceb fil tl: one v=0 i%10!=4,6,9; one v!=0 f%10!=4,6,9
            blo cv ksh: zero n=0; one n=1
            lag: zero n=0; one i=0,1
            lv prg: zero n%10=0; zero n%100=11..19; zero v=2 f%100=11..19; one n%10=1; one f%10=1
            he iw: one i=1 v=0; one i=0 v!=0; two i=2 v=0
            iu naq sat se sma smi smj smn sms: one n=1; two n=2
            shi: one i=0; one n=1; few n=2..10
            ro: one i=1 v=0; few v!=0; few n=0; few n%100=1..19
            bs hr sr: one v=0 i%10=1 i%100!=11; one f%10=1 f%100!=11; \
            few v=0 i%10=2..4 i%100!=12..14; few f%10=2..4 f%100!=12..14
            ru uk: one v=0 i%10=1 i%100!=11; few v=0 i%10=2..4 i%100!=12..14; many v=0
            be: one n%10=1 n%100!=11; few n%10=2..4 n%100!=12..14; many t=0
            pl: one i=1 v=0; few v=0 i%10=2..4 i%100!=12..14; many v=0
            cs sk: one i=1 v=0; few i=2..4 v=0; many v!=0
            sl: few v!=0; one i%100=1; two i%100=2; few i%100=3,4
            dsb hsb: one v=0 i%100=1; one f%100=1; two v=0 i%100=2; two f%100=2; few v=0 i%100=3,4; few f%100=3,4
            lt: many f!=0; other n%100=11..19; one n%10=1; few n%10=2..9
            sgs: many f!=0; other n%100=11..19; one n%10=1; two n=2; few n%10=2..9
            ar ars: zero n=0; one n=1; two n=2; few n%100=3..10; many n%100=11..99
            mt: one n=1; two n=2; few n=0; few n%100=3..10; many n%100=11..19
            gd: one n=1,11; two n=2,12; few n=3..10,13..19
            ga: one n=1; two n=2; few n=3..6; many n=7..10
            gv: many v!=0; one i%10=1; two i%10=2; few i%20=0
            cy: zero n=0; one n=1; two n=2; few n=3; many n=6
            br: other n%100=10..19,70..79,90..99; one n%10=1; \
            two n%10=2; few n%10=3,4,9; many n!=0 n%1000000=0
            kw: zero n=0; one n=1; two n%20=2; two n%1000=0 n%100000=1000..20000,40000,60000,80000; \
            two n%1000000=100000; few n%20=3; many n%20=1
            """;

    /** What a language gets that CLDR does not know. */
    private static final String ONE_AND_OTHER = "one n=1";

    private static final Pattern CONDITION = Pattern.compile("([nivft])(?:%([0-9]+))?(!?)=(.+)");
    private static final Map<Locale, PluralRule> KNOWN = new ConcurrentHashMap<>();

    private final List<Clause> clauses = new ArrayList<>();

    private record Clause(PluralForm form, List<Condition> conditions) {
        boolean holdsFor(BigDecimal number) {
            for (Condition condition : conditions) {
                if (!condition.holdsFor(number)) {
                    return false;
                }
            }
            return true;
        }
    }

    /** A condition without a modulus has one that changes no number. */
    private record Condition(char operand, long modulus, boolean isNegated, List<Range> ranges) {
        static Condition parse(String text) {
            Matcher parts = CONDITION.matcher(text);
            if (!parts.matches()) {
                throw new AssertionError(text);
            }
            List<Range> ranges = new ArrayList<>();
            for (String range : parts.group(4).split(",", -1)) {
                String[] ends = range.split("\\.\\.", -1);
                ranges.add(new Range(Long.parseLong(ends[0]), Long.parseLong(ends[ends.length - 1])));
            }
            long modulus = parts.group(2) == null ? Long.MAX_VALUE : Long.parseLong(parts.group(2));
            return new Condition(text.charAt(0), modulus, !parts.group(3).isEmpty(), ranges);
        }

        boolean holdsFor(BigDecimal number) {
            BigDecimal fraction = number.remainder(BigDecimal.ONE).setScale(number.scale());
            long value = switch (operand) {
                case 'v' -> number.scale();
                case 'f' -> fraction.unscaledValue().longValue();
                case 't' -> fraction.stripTrailingZeros().unscaledValue().longValue();
                default -> number.longValue();
            };
            boolean isListed = false;
            for (Range range : ranges) {
                isListed |= value % modulus >= range.first() && value % modulus <= range.last();
            }
            // A range holds whole numbers only.
            return isNegated != (isListed && (operand != 'n' || fraction.signum() == 0));
        }
    }

    private record Range(long first, long last) {}

    private PluralRule(String text) {
        for (String clause : text.isEmpty() ? new String[0] : text.split("; ", -1)) {
            List<String> words = List.of(clause.split(" ", -1));
            clauses.add(new Clause(
                    PluralForm.valueOf(words.get(0).toUpperCase(Locale.ROOT)),
                    Lists.map(words.subList(1, words.size()), Condition::parse)));
        }
    }

    static PluralRule of(Locale language) {
        return KNOWN.computeIfAbsent(
                language, locale -> new PluralRule(textFor(locale).orElse(ONE_AND_OTHER)));
    }

    /** Returns whether the language has a rule of its own. */
    static boolean isKnownFor(Locale language) {
        return textFor(language).isPresent();
    }

    /** A number counts as it is written: 1.00 has decimals, and is not the same as 1. */
    PluralForm formOf(BigDecimal written) {
        BigDecimal number = written.abs().setScale(Math.max(0, written.scale()));
        for (Clause clause : clauses) {
            if (clause.holdsFor(number)) {
                return clause.form();
            }
        }
        return PluralForm.OTHER;
    }

    private static Optional<String> textFor(Locale language) {
        for (String code : List.of(language.getLanguage() + "-" + language.getCountry(), language.getLanguage())) {
            for (String line : RULES.split("\n", -1)) {
                String[] languagesAndRule = line.split(":", -1);
                if (!code.isEmpty()
                        && List.of(languagesAndRule[0].split(" ", -1)).contains(code)) {
                    return Optional.of(languagesAndRule[1].trim());
                }
            }
        }
        return Optional.empty();
    }
}
