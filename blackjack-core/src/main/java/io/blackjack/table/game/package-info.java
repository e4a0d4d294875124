/**
 * The state of a table and the code that changes it. {@link io.blackjack.table.game.Game} is the way in, and {@link
 * io.blackjack.table.game.TableState} is the top of the model. Not exported.
 */
package io.blackjack.table.game;
