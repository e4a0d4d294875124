/**
 * The calculations behind {@code Analysis}. This package is not exported, and may change in any release.
 *
 * <p>Every value here is the player's expected profit per unit of initial bet. Cards are counted by the kinds of
 * {@code CardKinds}, and every rule of the game is asked of the engine. Each step below builds on those before it.
 *
 * <ol>
 *   <li>{@code ShoeComposition} counts the cards to draw from, and {@code PackedCards} those that have been drawn.
 *   <li>{@code DealerEndings} gives the chance of each way that the dealer's hand can end from one up card.
 *   <li>{@code HandValues} values a player's hand that takes no more cards. The hand is a {@code HandComposition}.
 *       It multiplies the chances in a {@code DealerChancesCache} by the profits in a {@code PayoffTable}.
 *   <li>{@code PolicyEvaluator} values a hand that is still being played, and {@code SplitEvaluator} a split. Both
 *       follow a {@code Policy}, such as {@code BestPlay}. From them, {@code DecisionValues} gives advice.
 *   <li>{@code UpCardAnalysis} sums over every starting hand against one up card. From it, {@code ChartColumn} finds
 *       basic strategy, and {@code IndexColumn} with {@code IndexCell} a counter's index plays.
 *   <li>{@code UpCardAnswers} keeps what was found for one up card, {@code RulesAnalysis} sums over them all, and
 *       {@code
 * AnalysisCache} keeps the recent results.
 * </ol>
 *
 * <p>The public classes are safe to share between threads. Most of the others remember what they have worked out, and
 * belong to the thread that made them.
 */
package io.blackjack.analysis.solver;
