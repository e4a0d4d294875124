/**
 * What every other package needs: {@link io.blackjack.BlackjackException}, the one way to refuse, and {@link
 * io.blackjack.Messages}, a language.
 */
package io.blackjack;
