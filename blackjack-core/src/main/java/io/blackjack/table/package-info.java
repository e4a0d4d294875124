/** The game itself: {@link io.blackjack.table.Table}, what its players may see of it, and what happened last. */
package io.blackjack.table;
