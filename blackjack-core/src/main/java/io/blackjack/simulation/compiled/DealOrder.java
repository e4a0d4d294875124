package io.blackjack.simulation.compiled;

/**
 * Says where each card of the deal lies, counted from the round's first card. The order is a card for each seat, the up
 * card, a second card for each seat, and the hole card if there is one.
 */
record DealOrder(int seats, boolean hasHoleCard) {
    int firstCard(int seat) {
        return seat;
    }

    int upCard() {
        return seats;
    }

    int secondCard(int seat) {
        return seats + 1 + seat;
    }

    int holeCard() {
        return 2 * seats + 1;
    }

    /** Returns how many cards are dealt before anybody decides anything. */
    int size() {
        return 2 * seats + (hasHoleCard ? 2 : 1);
    }

    /** Returns the seat whose results are measured, which plays last. */
    int measuredSeat() {
        return seats - 1;
    }
}
