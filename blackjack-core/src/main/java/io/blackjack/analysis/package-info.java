/** Exact odds for any rules: advice on a hand, basic strategy and the house edge. Start at the class Analysis. */
package io.blackjack.analysis;
