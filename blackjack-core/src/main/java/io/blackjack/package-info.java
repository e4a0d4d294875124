/** The one exception that every other package throws. */
package io.blackjack;
