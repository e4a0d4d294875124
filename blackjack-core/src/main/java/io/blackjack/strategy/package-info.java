/**
 * Ways to play a hand: your own {@link io.blackjack.strategy.PlayerStrategy}, a strategy {@link
 * io.blackjack.strategy.Chart}, and a counter's {@link io.blackjack.strategy.Indices}.
 */
package io.blackjack.strategy;
