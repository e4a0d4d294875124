/** Playing cards, their notation, and a shuffle that can be repeated from its seed. */
package io.blackjack.cards;
