/** The rules of a table and their notation, with the words of a round: chips, actions and results. */
package io.blackjack.rules;
