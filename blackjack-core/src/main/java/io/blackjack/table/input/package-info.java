/**
 * Turns text into moves: the strict notation that programs write, and the looser words that people type. It knows a
 * table only by its public view. Not exported.
 */
package io.blackjack.table.input;
