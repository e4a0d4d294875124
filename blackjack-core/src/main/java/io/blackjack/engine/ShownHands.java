package io.blackjack.engine;

import io.blackjack.cards.Card;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Showdown;
import io.blackjack.scoring.Score;
import java.util.List;

/** The hands that a payout rule is shown for one question. It notes whether the rule looked at the dealer's. */
final class ShownHands implements Showdown {
    private final Hand hand;
    private final Hand dealer;
    private final Result usual;
    private boolean sawDealerCards;
    private boolean sawDealerScore;

    ShownHands(Hand hand, Hand dealer, Result usual) {
        this.hand = hand;
        this.dealer = dealer;
        this.usual = usual;
    }

    @Override
    public List<Card> cards() {
        return hand.cards();
    }

    @Override
    public Score score() {
        return hand.score();
    }

    @Override
    public boolean isDoubled() {
        return hand.isDoubled();
    }

    @Override
    public boolean isSplit() {
        return hand.split();
    }

    @Override
    public List<Card> dealerCards() {
        sawDealerCards = true;
        return dealer.cards();
    }

    @Override
    public Score dealerScore() {
        sawDealerScore = true;
        return dealer.score();
    }

    @Override
    public Reason reason() {
        return usual.reason();
    }

    @Override
    public Payout usual() {
        return usual.payout();
    }

    boolean sawDealerCards() {
        return sawDealerCards;
    }

    boolean sawDealerScore() {
        return sawDealerScore;
    }
}
