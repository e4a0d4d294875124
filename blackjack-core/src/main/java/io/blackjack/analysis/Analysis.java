package io.blackjack.analysis;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.solver.AnalysisCache;
import io.blackjack.analysis.solver.DecisionValues;
import io.blackjack.analysis.solver.RulesAnalysis;
import io.blackjack.analysis.solver.SideBetOdds;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.StandIns;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Column;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Computes exact odds, by counting every way that the cards can fall. Nothing is sampled or looked up.
 *
 * <p>A value is the player's expected profit per unit of initial bet. Advice at a table is for what the table really
 * pays on that bet. Every other value is for a bet that the table pays in full or, if it {@link #roundsEveryBet}, for
 * its least bet.
 *
 * <p><i>Best play</i> takes the action that is worth most for the exact cards held, and has the chips for it. After a
 * split, each hand is played as its cards would best be played unsplit, and a pair is split again whenever the rules
 * allow it. The new hand of a free split is played as would be best for an unsplit hand with nothing paid.
 *
 * <p>At an infinite deck, a {@link Pile} gives the proportions in which cards are drawn, and no card is ever gone. Any
 * pile that has a card is then long enough.
 *
 * <p>The first call for a set of rules takes a fraction of a second on the calling thread. Advice needs only a tenth of
 * that work, for its own up card. The results for the most recently used rules are kept. Every method is safe to call
 * from any thread.
 *
 * <p>Except for {@link #sideBets} and {@link #cardsLeft}, the methods need a scoring and a payout rule that are built
 * in or were made by {@code byRanks}. They refuse another scoring, or a game with too many different hands, with {@code
 * UNSUPPORTED_SCORING}, and another payout rule with {@code UNSUPPORTED_RULE}. Each hand is valued as if the dealer
 * drew against it only if its own result is still open.
 */
public final class Analysis {
    private static final AnalysisCache CACHE = AnalysisCache.SHARED;

    private Analysis() {}

    /**
     * Advises the player whose turn it is.
     *
     * @param view a table in a round
     * @return the same as {@code advise(Decision.of(view))}
     * @throws BlackjackException {@code ILLEGAL_ACTION} between rounds, and otherwise as {@link #advise(Decision)}
     */
    public static Advice advise(TableView view) {
        return advise(Decision.of(view));
    }

    /**
     * Values each legal action for the unseen cards, given that any peek has found no blackjack. A value covers this
     * hand and any hands split from it, but not the seat's other hands. Insurance is valued apart from the hand, so
     * declining it is worth 0.
     *
     * @param decision a hand or an offer of insurance
     * @return the advice
     * @throws BlackjackException {@code SHOE_TOO_SHORT} if the unseen cards could run out, or {@code INVALID} if the
     *     dealer has peeked and every one of them would make a blackjack
     */
    public static Advice advise(Decision decision) {
        RulesAnalysis analysis = CACHE.get(decision.rules());
        ValuedBet bet = decision.bet().isZero()
                ? ValuedBet.ofEdge(decision.rules())
                : ValuedBet.of(decision.rules(), decision.bet());
        Map<Action, Double> evs = DecisionValues.of(decision, bet, analysis.dealerEndings(decision.upCards()));
        return Advice.of(evs, decision.actions(), analysis.basicAction(decision), bet.isRounded());
    }

    /**
     * Values a round off the top of a full shoe, under the best play for the exact cards held.
     *
     * @param rules the table's rules
     * @return the player's expected profit; the house edge is its negative, so an edge of 0.4% is {@code -0.004}
     */
    public static double expectedValue(Rules rules) {
        return CACHE.get(rules).expectedValue();
    }

    /**
     * Values the next round from the cards that are left, under the best play for those cards.
     *
     * @param rules the table's rules
     * @param shoe the cards to be dealt from, such as {@link #cardsLeft}, or {@link TableView#unseen()} between
     *     rounds
     * @return the player's expected profit
     * @throws BlackjackException {@code SHOE_TOO_SHORT} if those cards could run out in the round
     */
    public static double expectedValue(Rules rules, Pile shoe) {
        return CACHE.get(rules).expectedValue(shoe);
    }

    /**
     * Values a round for a player who follows a chart.
     *
     * @param rules the table's rules
     * @param shoe the cards to be dealt from, such as {@link Rules#shoe()}
     * @param chart any chart
     * @return the player's expected profit
     */
    public static double expectedValue(Rules rules, Pile shoe, Chart chart) {
        return CACHE.get(rules).expectedValue(shoe, chart);
    }

    /**
     * Finds the least bet on which the table rounds some payout down to its chip, as it does a blackjack on 5 with
     * {@code chip=1}. For the edge on such a bet, make it the table's only one: {@code rules.with("bets=5-5")}.
     *
     * @param rules the table's rules
     * @return the bet; empty if every bet is paid in full
     */
    public static Optional<Chips> leastRoundedBet(Rules rules) {
        return ValuedBet.leastRounded(rules);
    }

    /**
     * Tells whether the table takes no bet that it pays in full. Edges, charts and simulations are then for its least
     * bet.
     *
     * @param rules the table's rules
     * @return whether every bet within the limits has some payout rounded down
     */
    public static boolean roundsEveryBet(Rules rules) {
        return ValuedBet.roundsEveryBet(rules);
    }

    /**
     * Finds the cells in which a chart differs from basic strategy, and what each costs off the top of a full shoe.
     *
     * @param rules the table's rules
     * @param chart any chart
     * @return the cells, costliest first; a cell costs 0 if the difference never changes an action under these rules
     */
    public static List<Departure> departures(Rules rules, Chart chart) {
        RulesAnalysis analysis = CACHE.get(rules);
        chart.requireFit(rules);
        List<Departure> departures = new ArrayList<>();
        Chart basic = analysis.basicStrategy();
        List<Column> columns = new ArrayList<>(basic.shape().columns());
        columns.sort(Comparator.comparing(
                column -> column.ranks().isEmpty() ? 0 : column.rank().ordinal()));
        for (Column column : columns) {
            analysis.departureCosts(chart, column)
                    .forEach((row, cost) -> departures.add(
                            new Departure(row, column, chart.cell(row, column), basic.cell(row, column), cost)));
        }
        departures.sort(Comparator.comparingDouble(Departure::cost).reversed());
        return Collections.unmodifiableList(departures);
    }

    /**
     * Values each side bet that the rules offer, including your own. It accepts any scoring and any payout rule.
     *
     * @param rules the table's rules
     * @param shoe the cards to be dealt from, such as {@link Rules#shoe()}
     * @return the expected profit per unit staked, by the bets' names
     * @throws BlackjackException {@code SHOE_TOO_SHORT} for a finite shoe of fewer than four cards, or {@code
     *     OWN_RULE_FAILED} if a side bet of your own fails
     */
    public static Map<String, Double> sideBets(Rules rules, Pile shoe) {
        Map<String, Double> values = new LinkedHashMap<>();
        for (String name : rules.sideBets().keySet()) {
            values.put(name, SideBetOdds.expectedValue(rules, name, shoe));
        }
        return Collections.unmodifiableMap(values);
    }

    /**
     * Takes cards out of the full shoe, as {@link Decision#withSeen} does.
     *
     * @param rules the table's rules
     * @param seen the cards that are gone
     * @return the cards that are left, which at an infinite deck are still the whole deck
     * @throws BlackjackException {@code INVALID} if the shoe lacks those cards
     */
    public static Pile cardsLeft(Rules rules, List<Card> seen) {
        return StandIns.without(rules, rules.shoe(), seen);
    }

    /**
     * Works out the best play for a player who looks only at the total and the up card.
     *
     * @param rules the table's rules
     * @return the total-dependent basic strategy, which can play at a table or in a simulation
     */
    public static Chart basicStrategy(Rules rules) {
        return CACHE.get(rules).basicStrategy();
    }

    /**
     * Finds what each card is worth to a counter. It takes several times as long as {@link #expectedValue(Rules)}.
     *
     * @param rules the table's rules
     * @return for ace, 2 to 9 and ten: the change in the value of a round, under best play, when one such card is taken
     *     from the full shoe; 0 for a card that the shoe lacks
     * @throws BlackjackException {@code UNSUPPORTED_RULE} at an infinite deck, from which no card can be taken
     */
    public static List<Double> effectsOfRemoval(Rules rules) {
        return CACHE.get(rules).effectsOfRemoval();
    }

    /**
     * Finds how the dealer's hand ends from the unseen cards, given that any peek has found no blackjack.
     *
     * @param decision a hand or an offer of insurance
     * @return the chances, if the dealer plays the hand out
     * @throws BlackjackException as {@link #advise(Decision)}
     */
    public static DealerOdds dealerOdds(Decision decision) {
        Rules rules = decision.rules();
        boolean peeked = rules.hasHoleCard() && !decision.isInsurance();
        return new DealerOdds(
                rules, CACHE.get(rules).dealerEndings(decision.upCards()).chances(rules, decision.unseen(), peeked));
    }
}
