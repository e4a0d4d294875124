package io.blackjack.cli.study;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.strategy.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds out which cards the analysis took from the shoe for those that a user typed. It has to choose when a card is
 * typed without a suit, or when the shoe lacks it, as a Spanish shoe lacks the ten.
 */
final class AssumedCards {
    /** Matches the rank at the end of a card that has no suit after it. The 0 is that of "10". */
    private static final Pattern CARD_WITHOUT_SUIT = Pattern.compile("(?i)[2-90ATJQK](?![^\\s\\h,])");

    private AssumedCards() {}

    /** Returns the cards that a decision was valued for, or nothing if they are exactly those that were typed. */
    static Optional<String> of(String typed, Decision decision) {
        if (!decision.rules().isInfinite()) {
            return of(typed, decision.rules().shoe(), decision.unseen());
        }
        // No card leaves an infinite deck, so only those of the hand matter.
        return CARD_WITHOUT_SUIT.matcher(typed).find() ? Optional.of(Cards.format(decision.cards())) : Optional.empty();
    }

    /** Returns the cards that are gone from the shoe, or nothing if they are exactly those that were typed. */
    static Optional<String> of(String typed, Pile shoe, Pile left) {
        Pile gone = shoe;
        for (Card card : left.toList()) {
            gone = gone.minus(card);
        }
        // The cards that were taken as typed come first, in the user's order, and then the substitutes.
        List<Card> substitutes = new ArrayList<>(gone.toList());
        List<Card> taken = new ArrayList<>();
        for (Card card : Cards.parse(typed)) {
            if (substitutes.remove(card)) {
                taken.add(card);
            }
        }
        taken.addAll(substitutes);
        boolean hadToChoose =
                !substitutes.isEmpty() || CARD_WITHOUT_SUIT.matcher(typed).find();
        return hadToChoose ? Optional.of(Cards.format(taken)) : Optional.empty();
    }
}
