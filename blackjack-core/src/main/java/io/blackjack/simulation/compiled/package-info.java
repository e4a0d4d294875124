/**
 * The simulator's fast path, which plays charts by looking up numbers in arrays. It is not exported.
 *
 * <p>{@code FastPath} is the way in. {@code CompiledRules} asks the engine and the charts every question beforehand,
 * and offers their answers as the steps of a round. Two classes take those steps:
 *
 * <ul>
 *   <li>{@code CompiledPlayer} takes them as the cards come, and can play any round.
 *   <li>{@code RoundAutomatonBuilder} takes them beforehand for every order of the cards. That gives a {@code
 *       RoundAutomaton}, which plays a lone spot with one lookup for each card, and hands over to the {@code
 *       CompiledPlayer} whatever it cannot express.
 * </ul>
 *
 * <p>A new rule belongs in the engine. If it looks at something new in a hand, add that to the engine's {@code PlayKey}
 * or {@code SettlementKey}. If it changes a step, change that step in {@code CompiledRules}, and both classes follow.
 */
package io.blackjack.simulation.compiled;
