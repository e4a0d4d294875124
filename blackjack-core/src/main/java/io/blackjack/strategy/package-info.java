/** Ways to play a hand: your own {@link io.blackjack.strategy.PlayerStrategy}, or a strategy chart. */
package io.blackjack.strategy;
