/**
 * Reads strategy charts and index files, in the shapes that people have them in. Not exported.
 *
 * <p>{@link ChartReader} and {@link IndexReader} each name their stages, and are the places to start reading. Both
 * share what they know of spellings. {@code DelimitedText} cuts text into lines and fields, {@code CardNames} reads the
 * names of cards, {@code RowNames} those of hands, and {@link CellCode} those of plays. Neither reader guesses:
 * whatever is wrong or unclear goes into a {@code FaultList}, and is refused all at once.
 */
package io.blackjack.strategy.reader;
