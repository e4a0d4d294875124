package io.blackjack.cli.study;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells which cards were taken for those that were typed without a suit, or that the shoe lacked. */
final class TypedCards {
    private TypedCards() {}

    /** Empty if what is gone from the shoe is exactly what was typed. */
    static Optional<String> takenAs(String typed, Pile shoe, Pile left) {
        Pile gone = shoe;
        for (Card card : left.toList()) {
            gone = gone.minus(card);
        }
        List<Card> unnamed = new ArrayList<>(gone.toList());
        List<Card> taken = new ArrayList<>();
        for (Card card : Cards.parse(typed)) {
            if (unnamed.remove(card)) {
                taken.add(card);
            }
        }
        taken.addAll(unnamed);
        boolean suitless =
                Pattern.compile("(?i)[2-90ATJQK](?![^\\s\\h,])").matcher(typed).find();
        return suitless || !unnamed.isEmpty() ? Optional.of(Cards.format(taken)) : Optional.empty();
    }
}
