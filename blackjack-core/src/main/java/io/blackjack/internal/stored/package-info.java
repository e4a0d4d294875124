/** Reads the JSON that the core stores, and refuses what is damaged. Not exported. */
package io.blackjack.internal.stored;
