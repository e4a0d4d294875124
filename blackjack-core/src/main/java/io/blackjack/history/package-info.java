/** What has been played: a {@link io.blackjack.history.RoundRecord} for each round, and their sum. */
package io.blackjack.history;
