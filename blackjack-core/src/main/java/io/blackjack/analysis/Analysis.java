package io.blackjack.analysis;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.CardCounts;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.TableView;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Exact odds, by counting every way that the finite shoe can fall. Nothing is sampled or looked up.
 *
 * <p>A value is the player's expected profit per unit of initial bet, with enough chips and no rounding to the chip.
 * After a split, each hand is played as its cards would best be played unsplit, and a pair is split again whenever the
 * rules allow it.
 *
 * <p>The first call for some rules studies them, which takes a fraction of a second on the calling thread; a few recent
 * studies are kept. Every method is safe to call from any thread, and refuses any scoring but the standard one with a
 * {@link BlackjackException} of code {@code UNSUPPORTED_SCORING}.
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
            // Half the bet, at 2:1.
            evs.put(Action.INSURE, (3 * dealer.chanceOfBlackjack(new Pool(decision.unseen()), 0) - 1) / 2);
            evs.put(Action.DECLINE, 0.0);
        } else {
            CardCounts beforeTheHand = decision.unseen().plus(decision.cards());
            HandValues values = new HandValues(decision.rules(), dealer, new Pool(beforeTheHand));
            Holding holding = values.holding(decision.cards());
            double chanceOfPlay = possible(values.chanceOfPlay(holding.drawn));
            for (Action action : decision.actions()) {
                evs.put(action, values.value(holding, action, decision.hands()) / chanceOfPlay);
            }
        }
        return new Advice(evs, study.chart().decide(decision));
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
     * Works out the best play for a player who looks only at the total and the up card.
     *
     * @param rules the table's rules
     * @return the total-dependent basic strategy, which can play at a table or in a simulation
     */
    public static Chart basicStrategy(Rules rules) {
        return STUDIES.of(rules).chart();
    }

    /**
     * Finds how the dealer ends from an up card, with only that card gone from a full shoe, before any peek.
     *
     * @param rules the table's rules
     * @param upCard the dealer's card
     * @return the chances, if the dealer plays the hand out
     */
    public static DealerOdds dealerOdds(Rules rules, Card upCard) {
        return dealerOdds(rules, upCard, CardCounts.ofDecks(rules.decks()).minus(List.of(upCard)), false);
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
        double[] chances = dealer.chances(pool, 0);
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
