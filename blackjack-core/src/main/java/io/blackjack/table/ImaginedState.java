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
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Invents secrets that fit what the players know, by laying every unseen card anew. */
final class ImaginedState {
    /** The shuffles that pick the hole cards count down from here. No shoe has those, so they tell nothing of it. */
    private static final long HOLE_CARD_SHUFFLE = -1;

    private ImaginedState() {}

    /** Returns a state whose shoe has the cards seen so far stacked on top, and counts them as dealt. */
    static TableState of(VisibleState visible, Seed seed) {
        Rules rules = visible.rules();
        List<Card> unseen = Cards.shuffled(visible.unseen().toList(), seed, HOLE_CARD_SHUFFLE);
        List<Card> holeCards = holeCards(visible.dealer(), unseen, seed);
        RoundLog log = visible.log();
        List<Card> ofTheRound = log == null ? List.of() : log.cards(holeCards);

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

    /** After the peek, the hole cards are known to make no blackjack. Any that make none are equally likely. */
    private static List<Card> holeCards(DealerState dealer, List<Card> shuffled, Seed seed) {
        if (dealer.hidden() == 0) {
            return List.of();
        }
        Stream<List<Card>> tries = dealer.hidden() == 1
                ? shuffled.stream().map(List::of)
                : LongStream.iterate(HOLE_CARD_SHUFFLE - 1, number -> number - 2)
                        .mapToObj(number -> anyTwo(dealer.rules(), shuffled, seed, number));
        return tries.filter(cards -> dealer.phase() == Phase.INSURANCE || !dealer.hasBlackjackWith(cards))
                .findFirst()
                .get();
    }

    /** At an infinite deck, the second card is drawn from a whole deck again. */
    private static List<Card> anyTwo(Rules rules, List<Card> unseen, Seed seed, long shuffle) {
        List<Card> order = Cards.shuffled(unseen, seed, shuffle);
        return List.of(
                order.get(0),
                rules.isInfinite() ? Cards.shuffled(unseen, seed, shuffle - 1).get(0) : order.get(1));
    }
}
