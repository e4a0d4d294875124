package io.blackjack.table.save.older;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.Envelope;
import io.blackjack.table.save.Plausibility;
import io.blackjack.table.save.Stake;
import io.blackjack.table.seats.Insurance;
import io.blackjack.table.seats.NextBets;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A seat that was dealt in.
 *
 * @param player their name, or {@link Stake#GONE}
 */
record OlderSeat(String player, List<OlderSpot> spots) {
    /** A spot's four doubled hands and its insurance cost fewer bets than this. */
    private static final long MOST_BETS_OF_A_SPOT = 9;

    /**
     * Makes a seat that stands for players who have left with their cards. Its one hand needs a decision, so that the
     * round can be called off at its turn, and then needs the dealer to draw.
     */
    static OlderSeat ofThoseWhoLeft(Rules rules, Card upCard) {
        for (Card first : Cards.deck()) {
            for (Card second : Cards.deck()) {
                Optional<Hand> hand = liveHand(rules, List.of(first, second), upCard);
                if (hand.isPresent()) {
                    Layout.Spot spot = new Layout.Spot(
                            rules.maxBet(),
                            Map.of(),
                            Insurance.Status.NONE,
                            List.of(hand.get().ended()));
                    return new OlderSeat(Stake.GONE, List.of(new OlderSpot(spot, List.of())));
                }
            }
        }
        throw Envelope.damaged(Plausibility.WRONG_PLAY);
    }

    private static Optional<Hand> liveHand(Rules rules, List<Card> cards, Card upCard) {
        try {
            return Optional.of(Hand.of(rules, cards, false))
                    .filter(hand -> Dealer.mustPlayAgainst(rules, hand)
                            && !HandOptions.ignoringChips(rules, hand, List.of(upCard), 1)
                                    .isOver());
        } catch (BlackjackException ownScoringFailed) {
            return Optional.empty();
        }
    }

    NextBets bets() {
        Layout.Spot first = spots.get(0).layout();
        return first.bet().isZero()
                ? NextBets.NONE
                : new NextBets(Lists.map(spots, spot -> spot.layout().bet()), false, first.sideBets());
    }

    /** Returns chips that pay for the seat's bets and for anything that it may then do. */
    Chips ampleChips(Rules rules) {
        return bets().total().plus(rules.maxBet().times(MOST_BETS_OF_A_SPOT * spots.size()));
    }
}
