package io.blackjack.strategy.reader;

/** The place of one cell in a chart. */
public record Position(Row row, Column column) {}
