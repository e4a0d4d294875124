/** What a hand is worth. {@link io.blackjack.scoring.ScoringStrategy} is the way to bring your own card values. */
package io.blackjack.scoring;
