package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** Makes a state that a view could be the view of, with every unseen card laid anew. */
final class Redeal {
    /** No shoe has this number, so the hole card tells nothing of the order of the rest. */
    private static final long HOLE_SHUFFLE = -1;

    private Redeal() {}

    static State of(TableView view, Seed seed) {
        Rules rules = view.rules();
        List<Card> unseen = Cards.shuffled(view.outOfSight.toList(), seed, HOLE_SHUFFLE);
        Card hole = view.scene.hidden() ? holeCard(view.scene, unseen) : null;

        // The cards on the table come last among those dealt, as they would have.
        List<Card> faceUp = new ArrayList<>(view.scene.dealer().cards());
        view.occupied.forEach(seat -> seat.hands().forEach(hand -> faceUp.addAll(hand.cards())));
        List<Card> top = new ArrayList<>(rules.shoe().toList());
        unseen.forEach(top::remove);
        faceUp.forEach(top::remove);
        top.addAll(faceUp);
        if (hole != null) {
            top.add(hole);
        }
        int dealt = top.size();
        Shoe shoe = Shoe.of(rules, seed, 0, top, view.isShuffleDue());
        if (shoe.isShuffleDue(rules, dealt) && !view.isShuffleDue()) {
            // Stacked cards are putting off the shuffle, and one is enough to do that here.
            shoe = Shoe.of(rules, seed, 0, shoe.cards(0, dealt + 1), false);
        }
        return new State(
                view.version(),
                view.round(),
                view.turnId,
                view.scene,
                hole,
                shoe,
                dealt,
                view.outOfSight,
                view.placed,
                view.occupied);
    }

    /** The first that the peek allows, so each of those is as likely as any other. */
    private static Card holeCard(Scene scene, List<Card> shuffled) {
        return shuffled.stream()
                .filter(card -> scene.phase() == Phase.INSURANCE
                        || !scene.dealer().plus(scene.rules(), card).isBlackjack(scene.rules()))
                .findFirst()
                .get();
    }
}
