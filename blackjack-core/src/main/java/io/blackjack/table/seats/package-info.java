/** What a seat may be called and may bet, for the table, its saves and the readers of typed moves. Not exported. */
package io.blackjack.table.seats;
