/**
 * The rules of blackjack, exact odds and a simulator.
 *
 * <p>No method takes or returns {@code null}. Every type is immutable and safe to share between threads. Whatever is
 * refused is refused with a {@link io.blackjack.BlackjackException}.
 */
module io.blackjack {
    exports io.blackjack;
    exports io.blackjack.cards;
    exports io.blackjack.scoring;
    exports io.blackjack.rules;
    exports io.blackjack.table;
    exports io.blackjack.history;
    exports io.blackjack.strategy;
    exports io.blackjack.analysis;
    exports io.blackjack.simulation;
    exports io.blackjack.text;
    exports io.blackjack.concentration;
    exports io.blackjack.lastpanther;
}
