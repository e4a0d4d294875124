package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Invents secrets that fit what the players know, by laying every unseen card anew. */
final class ImaginedState {
    /** The number of the shuffle that picks the hole card. No shoe has it, so that card tells nothing of the rest. */
    private static final long HOLE_CARD_SHUFFLE = -1;

    private ImaginedState() {}

    /** Returns a state whose shoe has the cards seen so far stacked on top, and counts them as dealt. */
    static TableState of(VisibleState visible, Seed seed) {
        Rules rules = visible.rules();
        List<Card> unseen = Cards.shuffled(visible.unseen().toList(), seed, HOLE_CARD_SHUFFLE);
        Card holeCard = visible.dealer().hasHiddenCard() ? holeCard(visible.dealer(), unseen) : null;
        RoundLog log = visible.log();
        List<Card> ofTheRound = log == null ? List.of() : log.cards(holeCard);

        // The discards come first, and the cards on the table after them. An infinite deck has no discards.
        List<Card> faceUp = new ArrayList<>(visible.dealer().hand().cards());
        visible.seats().forEach(seat -> faceUp.addAll(seat.cards()));
        List<Card> dealt = new ArrayList<>(rules.shoe().toList());
        unseen.forEach(dealt::remove);
        faceUp.forEach(dealt::remove);
        int discards = dealt.size();
        dealt.addAll(visible.phase().isInRound() ? ofTheRound : faceUp);

        Shoe shoe = Shoe.of(rules, seed, 0, dealt, visible.shuffleDue());
        if (shoe.isShuffleDue(rules, dealt.size()) && !visible.shuffleDue()) {
            // At the real table, stacked cards are putting off the shuffle. One more stacked card does that here.
            shoe = Shoe.of(rules, seed, 0, shoe.cards(0, dealt.size() + 1), false);
        }
        if (visible.phase().isInRound()) {
            return Replay.of(visible.toSaved(Optional.empty(), Optional.of(new DealtShoe(shoe, discards))));
        }
        // A finished round may have come from another shoe than the one that is left.
        Optional<DealtShoe> atTheDeal = log == null ? Optional.empty() : Optional.of(DealtShoe.ofOnly(ofTheRound));
        return Replay.of(visible.toSaved(Optional.of(new DealtShoe(shoe, dealt.size())), atTheDeal));
    }

    /** After the peek, the hole card is known to make no blackjack. Each card that makes none is equally likely. */
    private static Card holeCard(DealerState dealer, List<Card> shuffled) {
        return shuffled.stream()
                .filter(card -> dealer.phase() == Phase.INSURANCE
                        || !dealer.handWith(card).isBlackjack(dealer.rules()))
                .findFirst()
                .get();
    }
}
