/** Concentration, the game of finding pairs among face-down cards. */
package io.blackjack.concentration;
