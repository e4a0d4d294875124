/**
 * The {@link io.blackjack.rules.Rules} of a table and their notation, and the values that a round is described in:
 * chips, actions, payouts and results.
 */
package io.blackjack.rules;
