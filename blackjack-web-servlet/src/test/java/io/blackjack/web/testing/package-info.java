/** Servers, databases and a client that the tests of every package share. All of them stay on loopback. */
package io.blackjack.web.testing;
