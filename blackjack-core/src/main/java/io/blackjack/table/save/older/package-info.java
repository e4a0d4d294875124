/**
 * Reads saves of formats 1 to 3, which hold the cards on the table but no decisions. It infers the decisions, has them
 * replayed, and compares the cards with those stored. Those formats know no rule that came after release 0.3.0, so a
 * new rule needs nothing here. Not exported.
 */
package io.blackjack.table.save.older;
