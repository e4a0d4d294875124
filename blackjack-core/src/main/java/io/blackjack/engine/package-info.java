/**
 * The one rules engine, as pure functions: what is legal, when the dealer draws and what a hand pays. The table, the
 * analysis and the simulator all ask here. It is not exported, and may change in any release.
 */
package io.blackjack.engine;
