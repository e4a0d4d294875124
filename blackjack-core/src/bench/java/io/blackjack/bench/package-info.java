/** Benchmarks that {@code config/benchmark} runs on any revision, since they use only the released public API. */
package io.blackjack.bench;
