package io.blackjack.strategy.reader;

import io.blackjack.strategy.IndexPlay;

/**
 * An index play as it was read.
 *
 * @param isInsisted whether it was written with an exclamation mark, and so means just what it says
 */
record ReadPlay(IndexPlay play, boolean isInsisted) {}
