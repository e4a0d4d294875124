package io.blackjack.simulation.compiled;

/**
 * Says where each card of the deal lies, counted from the round's first card. The order is a card for each spot, the
 * dealer's first card, a second card for each spot, and the dealer's second if it is dealt now. Whichever way they
 * face, the dealer's are called the up card and the hole card here.
 *
 * @param spots how many spots all seats have together; they are numbered from 0
 * @param firstMeasuredSpot the first spot of the measured seat, which has all later ones too
 */
record DealOrder(int spots, int firstMeasuredSpot, boolean hasHoleCard) {
    int firstCard(int spot) {
        return spot;
    }

    int upCard() {
        return spots;
    }

    int secondCard(int spot) {
        return spots + 1 + spot;
    }

    int holeCard() {
        return 2 * spots + 1;
    }

    /** Returns how many cards are dealt before anybody decides anything. */
    int size() {
        return 2 * spots + (hasHoleCard ? 2 : 1);
    }
}
