/**
 * What every simulation needs, whichever way it plays: the chunks, the threads that share them, the tally of results
 * and the chart at each count. {@code TablePlayer}, which plays any game at a real table, is here too. The package is
 * not exported.
 */
package io.blackjack.simulation.run;
