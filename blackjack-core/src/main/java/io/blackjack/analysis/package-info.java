/**
 * Exact odds for any rules: advice on a hand, basic strategy and the house edge. Start at {@link
 * io.blackjack.analysis.Analysis}; the other classes are its answers.
 */
package io.blackjack.analysis;
