/**
 * Writes a {@link io.blackjack.table.save.SavedTable} as text and reads it back. A save is a list of fields, one to a
 * line and in a fixed order, inside an {@link io.blackjack.table.save.Envelope}. It knows no rule of play: a round is
 * legal if the table can play it again. Every later release must read what this one writes. Not exported.
 */
package io.blackjack.table.save;
