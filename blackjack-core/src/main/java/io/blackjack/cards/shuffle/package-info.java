/**
 * The order in which a seed deals cards. This package is not exported. {@code ShuffleRandom} gives the random numbers,
 * {@code LazyShuffle} shuffles a shoe with them, and {@code LazyDraws} draws from an infinite deck.
 */
package io.blackjack.cards.shuffle;
