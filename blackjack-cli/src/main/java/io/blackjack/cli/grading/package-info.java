/** Adds up how players have done: their results, their accuracy and their costliest mistakes. */
@NullMarked
package io.blackjack.cli.grading;

import org.jspecify.annotations.NullMarked;
