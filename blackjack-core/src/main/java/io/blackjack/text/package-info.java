/** The game in sentences, in any language: {@link io.blackjack.text.Narrator}. */
package io.blackjack.text;
