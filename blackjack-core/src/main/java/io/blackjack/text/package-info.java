/** The game in English sentences: {@link io.blackjack.text.Narrator}. */
package io.blackjack.text;
