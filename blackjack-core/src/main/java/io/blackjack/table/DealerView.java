package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.scoring.Score;
import java.util.List;
import java.util.Objects;

/** The dealer's hand, as the players see it. */
public final class DealerView {
    private final Scene scene;

    DealerView(Scene scene) {
        this.scene = scene;
    }

    /** {@return the face-up cards, the up card first; none before the first deal} */
    public List<Card> cards() {
        return scene.dealer().cards();
    }

    /** {@return how many cards lie face down} */
    public int hidden() {
        return scene.hidden() ? 1 : 0;
    }

    /** {@return the score of the face-up cards; 0 if there are none} */
    public Score score() {
        return scene.dealer().score();
    }

    /** {@return whether the face-up cards are a blackjack} */
    public boolean isBlackjack() {
        return scene.dealer().isBlackjack(scene.rules());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DealerView view
                && scene.dealer().equals(view.scene.dealer())
                && hidden() == view.hidden();
    }

    @Override
    public int hashCode() {
        return Objects.hash(scene.dealer(), hidden());
    }

    /** {@return this part of {@link TableView#toJson()}} */
    @Override
    public String toString() {
        return TableJson.of(this).toString();
    }
}
