/**
 * Writes a table as text and reads it back. A save is a list of fields, one to a line and in a fixed order, inside an
 * {@link io.blackjack.table.save.Envelope}. Every later release must read what this one writes. Not exported.
 */
package io.blackjack.table.save;
