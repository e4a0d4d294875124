/** Plumbing with no rule of the game in it. It is not exported, and may change in any release. */
package io.blackjack.internal;
