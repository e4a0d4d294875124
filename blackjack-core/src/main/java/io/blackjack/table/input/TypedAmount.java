package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Spelling;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.seats.BetLimits;
import io.blackjack.table.seats.SeatRefusals;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An amount as people type it: a {@link TypedFigure}, several of them such as {@code 2x25}, a share such as
 * {@code 10%}, or a word such as {@code half}. A line is first recognised as an amount, and only later turned into
 * chips, since that can depend on the seat and may be refused.
 */
final class TypedAmount {
    private static final BigDecimal HALF = BigDecimal.valueOf(50);
    private static final BigDecimal WHOLE = BigDecimal.valueOf(100);

    private enum Form {
        FIGURE,
        /** The table's least bet. */
        MINIMUM,
        /** A share of what the seat can pay. */
        SHARE,
        /** As much as the seat can pay and the table takes. */
        MAXIMUM,
        /** A figure for each of several spots. */
        SPOTS
    }

    private final TypedLine typed;
    private final Form form;

    /** The numbers that were typed: none for a word, and one for each spot. */
    private final List<TypedFigure> figures;

    private TypedAmount(TypedLine typed, Form form, List<TypedFigure> figures) {
        this.typed = typed;
        this.form = form;
        this.figures = figures;
    }

    static Optional<TypedAmount> of(TypedLine typed, Messages words) {
        return switch (Vocabulary.meaningOf(typed, words)) {
            case MIN -> Optional.of(new TypedAmount(typed, Form.MINIMUM, List.of()));
            case HALF -> Optional.of(new TypedAmount(typed, Form.SHARE, List.of()));
            case MAX -> Optional.of(new TypedAmount(typed, Form.MAXIMUM, List.of()));
            default -> ofFigures(typed, words);
        };
    }

    private static Optional<TypedAmount> ofFigures(TypedLine typed, Messages words) {
        Optional<TypedFigure> one = TypedFigure.of(typed, words);
        return one.isPresent()
                ? one.map(figure ->
                        new TypedAmount(typed, figure.isPercent() ? Form.SHARE : Form.FIGURE, List.of(figure)))
                : TypedFigure.forSpots(typed, words).map(figures -> new TypedAmount(typed, Form.SPOTS, figures));
    }

    /** Returns the words for amounts, to suggest for a near miss. */
    static List<String> words(Messages words) {
        return Stream.of(Meaning.MIN, Meaning.MAX, Meaning.HALF)
                .flatMap(meaning -> words.words(meaning.key()).stream())
                .collect(Lists.toList());
    }

    static BlackjackException unreadable(TypedLine typed, Messages words) {
        Detail text = Detail.text(typed.text());
        Detail why = Detail.why("not-an-amount");
        return Spelling.nearest(typed.asKeyword(), words(words))
                .map(meant -> new BlackjackException(
                        INVALID, "refusal.not-a-bet-meant", text, Detail.of("meant", meant), why))
                .orElseGet(() -> new BlackjackException(INVALID, "refusal.not-a-bet", text, why));
    }

    static Chips fundsOf(SeatView seat) {
        return seat.chips().plus(seat.credit());
    }

    boolean dependsOnTheSeat() {
        return form == Form.SHARE || form == Form.MAXIMUM;
    }

    /** Returns the chips for anything but the main bet, where neither a word nor a share will do. */
    Chips asFigure() {
        if (form != Form.FIGURE) {
            throw new BlackjackException(
                    INVALID, "refusal.main-bet-only", Detail.text(typed.text()), Detail.why("main-bet-only"));
        }
        return figures.get(0).chips();
    }

    /** Returns the bet on each spot, for an amount that does not depend on the seat. */
    List<Chips> asBets(Rules rules) {
        return form == Form.MINIMUM ? List.of(rules.minBet()) : Lists.map(figures, TypedFigure::chips);
    }

    /**
     * Returns one seat's bet on each spot. A share that would come to 0 is refused, since that would withdraw the bet.
     */
    List<Chips> asBetsOf(SeatView seat, Rules rules) {
        if (!dependsOnTheSeat()) {
            return asBets(rules);
        }
        BetLimits.requireTableWithBets(rules);
        Chips needs = form == Form.SHARE ? rules.minBet() : rules.minBet().plus(nextSideBets(seat));
        if (fundsOf(seat).isLessThan(needs)) {
            throw SeatRefusals.tooFewChipsToBet(seat.player(), fundsOf(seat), needs);
        }
        Chips share = shareOf(seat, rules);
        if (share.isZero()) {
            throw new BlackjackException(
                    BAD_BET,
                    "refusal.share-too-small",
                    Detail.of("has", fundsOf(seat)),
                    Detail.of("min", rules.minBet()),
                    Detail.why("outside-limits"));
        }
        return List.of(share);
    }

    /** Returns what an amount that depends on the seat comes to, rounded down to the table's chip. */
    Chips shareOf(SeatView seat, Rules rules) {
        long spare = Math.max(0, fundsOf(seat).minus(nextSideBets(seat)).toHundredths());
        // A percentage of an amount in chips is their product in hundredths.
        long hundredths = form == Form.SHARE
                ? fundsOf(seat).toBigDecimal().multiply(percent()).longValue()
                : Math.min(spare, rules.maxBet().toHundredths());
        long chip = rules.chip().toHundredths();
        return Chips.ofHundredths(hundredths / chip * chip);
    }

    private BigDecimal percent() {
        BigDecimal percent = figures.isEmpty() ? HALF : figures.get(0).number();
        if (percent.signum() <= 0 || percent.compareTo(WHOLE) > 0) {
            throw new BlackjackException(
                    INVALID, "refusal.not-a-share", Detail.text(typed.text()), Detail.why("not-a-share"));
        }
        return percent;
    }

    private static Chips nextSideBets(SeatView seat) {
        return seat.nextSideBets().stream().map(SideStake::stake).reduce(Chips.ZERO, Chips::plus);
    }
}
