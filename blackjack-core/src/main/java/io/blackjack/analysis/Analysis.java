package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Hand.Status;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import io.blackjack.table.TableView;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * Exact odds, by counting every way that the finite shoe can fall. Nothing is sampled or looked up.
 *
 * <p>A value is the player's expected profit per unit of initial bet, with enough chips and no rounding to the chip.
 * After a split, each hand is played as its cards would best be played unsplit, and a pair is split again whenever the
 * rules allow it.
 *
 * <p>The first call for some rules studies them, which takes a fraction of a second on the calling thread; a few recent
 * studies are kept. Every method is safe to call from any thread, and refuses by name what it cannot value: other
 * scoring than the standard with {@code UNSUPPORTED_SCORING}, and a payout rule of your own with {@code
 * UNSUPPORTED_RULE}.
 */
public final class Analysis {
    private static final Studies STUDIES = new Studies();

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
     * Values each legal action for the unseen cards, knowing what a peek has ruled out. A value covers this hand and
     * any split from it, not the seat's others. Insurance is valued as the side bet alone, so declining is worth 0.
     *
     * @param decision a hand or an offer of insurance
     * @return the advice
     * @throws BlackjackException {@code SHOE_TOO_SHORT} if the unseen cards could run out, or {@code INVALID} if they
     *     contradict the peek
     */
    public static Advice advise(Decision decision) {
        Study study = STUDIES.of(decision.rules());
        DealerHands dealer = study.dealerHands(decision.upCard());
        Map<Action, Double> evs = new EnumMap<>(Action.class);
        if (decision.isInsurance()) {
            evs.put(Action.INSURE, dealer.valueOfInsurance(new Pool(decision.unseen()), 0));
            evs.put(Action.DECLINE, 0.0);
        } else {
            CardCounts beforeTheHand = decision.unseen().plus(decision.cards());
            HandValues values = new HandValues(decision.rules(), dealer, new Pool(beforeTheHand));
            BestPlay best = new BestPlay(values);
            double chanceOfPlay = possible(values.chanceOfPlay(values.holdings.of(decision.cards()).drawn));
            for (Action action : decision.actions()) {
                evs.put(action, value(decision, action, values, best) / chanceOfPlay);
            }
        }
        return new Advice(evs, study.chart().decide(decision));
    }

    private static double value(Decision decision, Action action, HandValues values, BestPlay best) {
        List<Card> cards = decision.cards();
        Holding holding = values.holdings.of(cards);
        if (decision.isDoubled()) {
            return values.settled(
                    holding, action == Action.STAND ? Status.DOUBLED : Status.RESCUED, false, holding.drawn);
        }
        if (action == Action.SPLIT) {
            return new Split(values, best, holding, decision.hands()).value(cards, decision.unseenCards());
        }
        return decision.hands() == 1
                ? best.value(holding, action)
                        + (action == Action.HIT
                                ? values.suitGain(cards, false, holding.drawn, decision.unseenCards())
                                : 0)
                : Playout.split(values, best, cards.get(0), 0).value(cards, action, decision.unseenCards())
                        + values.forBeingFirst(holding);
    }

    /**
     * Values a round off the top of a full shoe, under the best play for the exact cards held.
     *
     * @param rules the table's rules
     * @return the player's expected profit; the house edge is its negative, so 0.4% is {@code -0.004}
     */
    public static double expectedValue(Rules rules) {
        return STUDIES.of(rules).expectedValue();
    }

    /**
     * Values the next round from the cards that are left, under the best play for those.
     *
     * @param rules the table's rules
     * @param shoe such as {@link #cardsLeft} or {@link TableView#unseenCards()} between rounds
     * @return the player's expected profit
     * @throws BlackjackException {@code SHOE_TOO_SHORT} if those cards could run out in the round
     */
    public static double expectedValue(Rules rules, Pile shoe) {
        return STUDIES.of(rules).expectedValue(shoe);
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
        return STUDIES.of(rules).expectedValue(shoe, chart);
    }

    /**
     * Finds where a chart differs from basic strategy.
     *
     * @param rules the table's rules
     * @param chart any chart
     * @return the cells, costliest first, off the top of a full shoe; one that these rules never play otherwise costs 0
     */
    public static List<Departure> departures(Rules rules, Chart chart) {
        return STUDIES.of(rules).departures(chart);
    }

    /**
     * Values each side bet that the rules offer, your own too, under any scoring and payout rule.
     *
     * @param rules the table's rules
     * @param shoe the cards to be dealt from, such as {@link Rules#shoe()}
     * @return the expected profit per unit staked, by the bets' names
     * @throws BlackjackException {@code SHOE_TOO_SHORT} for fewer than four cards, or {@code OWN_RULE_FAILED}
     */
    public static Map<String, Double> sideBets(Rules rules, Pile shoe) {
        Map<String, Double> values = new LinkedHashMap<>();
        rules.sideBets().keySet().forEach(name -> values.put(name, SideBetOdds.of(rules, name, shoe)));
        return Collections.unmodifiableMap(values);
    }

    /**
     * Takes cards out of the full shoe, as {@link Decision#withSeen} does.
     *
     * @param rules the table's rules
     * @param seen the cards that are gone
     * @return the others
     * @throws BlackjackException {@code INVALID} if the shoe lacks those cards
     */
    public static Pile cardsLeft(Rules rules, List<Card> seen) {
        return CardKinds.without(rules, rules.shoe(), seen);
    }

    /**
     * Works out the best play for a player who looks only at the total and the up card.
     *
     * @param rules the table's rules
     * @return the total-dependent basic strategy, which can play at a table or in a simulation
     */
    public static Chart basicStrategy(Rules rules) {
        return STUDIES.of(rules).chart();
    }

    /**
     * Finds what each card is worth to a counter. It takes ten times as long as the first study of the rules.
     *
     * @param rules the table's rules
     * @return for ace, 2 to 9 and ten: the change in the value of a round, under best play, when one such card is taken
     *     from the full shoe; 0 for a card that the shoe lacks
     */
    public static List<Double> effectsOfRemoval(Rules rules) {
        return STUDIES.of(rules).effectsOfRemoval();
    }

    /**
     * Computes the departures from basic strategy that gain a counter something at the rules' penetration. {@code
     * Count.indices} calls this with a system's tags. It takes ten times as long as the first study of the rules.
     *
     * @param rules the table's rules
     * @param tags for ace, 2 to 9 and ten, each a whole number or a half below 100 either way
     * @param runningFrom the count of a fresh shoe, to go by the running count; empty for the true count
     * @return every play that adds 10<sup>-7</sup> of a bet to a round, the most valuable first
     * @throws BlackjackException {@code INVALID} for other tags, or if they do not tell the shoe's cards apart
     */
    public static Indices indices(Rules rules, List<BigDecimal> tags, OptionalInt runningFrom) {
        CountSpread spread = new CountSpread(rules, tags, runningFrom);
        Study study = STUDIES.of(rules);

        List<IndexPlay> lines = new ArrayList<>();
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            DealerHands dealer = study.dealerHands(CardKinds.card(kind));
            lines.addAll(Workroom.run(() -> new IndexColumn(rules, dealer, study.chart(), spread).lines()));
        }
        lines.sort(Comparator.comparingDouble(line -> -line.gain().getAsDouble()));
        return Indices.of(lines);
    }

    /**
     * Finds how the dealer ends from an up card, with only that card gone from a full shoe, before any peek.
     *
     * @param rules the table's rules
     * @param upCard the dealer's card
     * @return the chances, if the dealer plays the hand out
     */
    public static DealerOdds dealerOdds(Rules rules, Card upCard) {
        return dealerOdds(rules, upCard, cardsLeft(rules, List.of(upCard)).byRank(), false);
    }

    /**
     * Finds how the dealer ends from the unseen cards, knowing what a peek has ruled out.
     *
     * @param decision a hand or an offer of insurance
     * @return the chances, if the dealer plays the hand out
     * @throws BlackjackException as {@link #advise(Decision)}
     */
    public static DealerOdds dealerOdds(Decision decision) {
        boolean peeked = decision.rules().hasHoleCard() && !decision.isInsurance();
        return dealerOdds(decision.rules(), decision.upCard(), decision.unseen(), peeked);
    }

    private static DealerOdds dealerOdds(Rules rules, Card upCard, CardCounts unseen, boolean peeked) {
        DealerHands dealer = STUDIES.of(rules).dealerHands(upCard);
        Pool pool = new Pool(unseen);
        double[] chances = dealer.chances(pool, 0, dealer.scratch());
        double blackjack = dealer.chanceOfBlackjack(pool, 0);
        double known = possible(peeked ? 1 - blackjack : 1);
        double[] totals = new double[22];
        for (int ending = DealerHands.BUST + 1; ending < chances.length; ending++) {
            if (ending != dealer.blackjack()) {
                totals[dealer.endings().get(ending).score().total()] = chances[ending] / known;
            }
        }
        return new DealerOdds(totals, peeked ? 0 : blackjack, chances[DealerHands.BUST] / known);
    }

    private static double possible(double chanceOfPlay) {
        if (chanceOfPlay == 0) {
            throw new BlackjackException(
                    INVALID,
                    "Every unseen card gives the dealer a blackjack, so the peek would have ended the round. Leave"
                            + " other cards in the shoe.");
        }
        return chanceOfPlay;
    }
}
