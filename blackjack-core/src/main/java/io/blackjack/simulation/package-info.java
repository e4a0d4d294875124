/** Plays millions of rounds to measure a strategy, a cut card or a bet ramp. Start at the class Simulation. */
package io.blackjack.simulation;
