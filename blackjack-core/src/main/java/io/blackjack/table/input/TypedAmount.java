package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spelling;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.game.BetLimits;
import io.blackjack.table.game.Seating;
import java.util.List;
import java.util.Optional;

/**
 * An amount as people type it: a {@link TypedFigure}, or a word such as {@code half}. A line is first recognised as an
 * amount, and only later turned into chips, since that can depend on the seat and may be refused.
 */
final class TypedAmount {
    /** The words to suggest for a near miss. */
    static final List<String> WORDS = List.of("min", "max", "half", "all", "all in");

    private enum Meaning {
        FIGURE,
        /** The table's least bet. */
        MINIMUM,
        /** Half of the seat's chips. */
        HALF,
        /** As much as the seat can pay and the table takes. */
        MAXIMUM
    }

    private final TypedLine typed;
    private final Meaning meaning;

    private TypedAmount(TypedLine typed, Meaning meaning) {
        this.typed = typed;
        this.meaning = meaning;
    }

    static Optional<TypedAmount> of(TypedLine typed) {
        Meaning meaning = switch (typed.asKeyword()) {
            case "min", "minimum" -> Meaning.MINIMUM;
            case "half" -> Meaning.HALF;
            case "max", "maximum", "all", "all in", "all-in", "allin" -> Meaning.MAXIMUM;
            default -> Meaning.FIGURE;
        };
        return meaning != Meaning.FIGURE || TypedFigure.looksLikeOne(typed)
                ? Optional.of(new TypedAmount(typed, meaning))
                : Optional.empty();
    }

    static BlackjackException unreadable(TypedLine typed) {
        String advice = Spelling.nearest(typed.asKeyword(), WORDS)
                .map(word -> "Did you mean \"" + word + "\"?")
                .orElse("Write a number such as 25, 7.50 or 1k, or min, half or all in.");
        return Refusal.of(INVALID, "\"{text}\" is not an amount. " + advice, typed(typed.text()));
    }

    boolean dependsOnTheSeat() {
        return meaning == Meaning.HALF || meaning == Meaning.MAXIMUM;
    }

    /** Returns the chips for anything but the main bet, where no word will do. */
    Chips asFigure() {
        if (meaning != Meaning.FIGURE) {
            throw Refusal.of(INVALID, "\"{text}\" is only for the main bet. Write a number.", typed(typed.text()));
        }
        return TypedFigure.read(typed);
    }

    /** Returns the bet for an amount that does not depend on the seat. */
    Chips asBet(Rules rules) {
        return meaning == Meaning.MINIMUM ? rules.minBet() : asFigure();
    }

    /** Returns one seat's bet. A word that would come to 0 is refused, since that would withdraw the bet. */
    Chips asBetOf(SeatView seat, Rules rules) {
        if (!dependsOnTheSeat()) {
            return asBet(rules);
        }
        BetLimits.requireTableWithBets(rules);
        Chips needs = meaning == Meaning.HALF ? rules.minBet() : rules.minBet().plus(nextSideBets(seat));
        Seating.requireChips(seat.player(), seat.chips(), "bet", needs);
        Chips share = shareOf(seat, rules);
        if (share.isZero()) {
            throw Refusal.of(BAD_BET, "Half of {has} is less than {min}, the least bet.", seat.chips(), rules.minBet())
                    .with("why", "outside-limits");
        }
        return share;
    }

    /** Returns what an amount that depends on the seat comes to, rounded down to the table's chip. */
    Chips shareOf(SeatView seat, Rules rules) {
        long chip = rules.chip().toHundredths();
        long spare = Math.max(0, seat.chips().minus(nextSideBets(seat)).toHundredths());
        long share = meaning == Meaning.HALF
                ? seat.chips().toHundredths() / 2
                : Math.min(spare, rules.maxBet().toHundredths());
        return Chips.ofHundredths(share / chip * chip);
    }

    private static Chips nextSideBets(SeatView seat) {
        return seat.nextSideBets().stream().map(SideStake::stake).reduce(Chips.ZERO, Chips::plus);
    }
}
