/** The score sheet for Last Panther, a trick-taking card game for 3 to 8 players. */
package io.blackjack.lastpanther;
