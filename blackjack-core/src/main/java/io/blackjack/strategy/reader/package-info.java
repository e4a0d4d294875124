/**
 * Reads strategy charts and index files, in the shapes that people have them in, into plain data. This package is not
 * exported: {@code Chart}, {@code Indices} and {@code IndexPlay} wrap what it returns.
 *
 * <p>{@link ChartReader} turns text into a {@link CellGrid}, which has a {@link Cell} for each {@link Row} and {@link
 * Column}. {@link IndexReader} turns text into a list of {@link IndexEntry}. Each of the two names its stages, and is
 * the place to start reading.
 *
 * <p>Both share what they know of spellings. {@code DelimitedText} cuts text into lines and fields, {@code CardNames}
 * reads the names of cards, {@code RowNames} those of hands, and {@link CellCode} those of plays. Neither reader
 * guesses: whatever is wrong or unclear goes into a {@code FaultList}, and is refused all at once.
 */
package io.blackjack.strategy.reader;
