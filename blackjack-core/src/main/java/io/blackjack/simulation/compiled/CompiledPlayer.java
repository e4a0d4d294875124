package io.blackjack.simulation.compiled;

import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.RoundResult;
import io.blackjack.simulation.run.Tally;
import java.util.Optional;

/**
 * Plays any round, with other seats, several spots, splits and insurance, by taking the steps of the {@link
 * CompiledRules} as the cards come from its shoe. An ordinary round allocates nothing. A property test checks it against
 * the real table, card for card.
 */
final class CompiledPlayer implements ChunkPlayer {
    /** Stands in for a chart's number where the chart is chosen by the count at each decision. */
    private static final int CHART_BY_COUNT = -1;

    private final CompiledRules rules;
    private final DealOrder deal;
    private final CompiledPayouts payouts;
    private final LazyShoe shoe;
    private final NumberedTally tally;
    private final @Nullable CountTracker counter;

    /** The measured seat's chart, or {@link #CHART_BY_COUNT}. */
    private final int measuredChart;

    private final int othersChart;

    /** A stack of the split cards that wait for their turn. */
    private final int[] waitingCards;

    /** The finished hands of each spot, of which there are {@link #handCounts}. */
    private final int[][] finishedHands;

    private final int[] handCounts;

    CompiledPlayer(Rules tableRules, CompiledRules rules, Optional<Count> count) {
        this.rules = rules;
        deal = rules.deal();
        payouts = rules.payouts();
        counter = count.map(system -> new CountTracker(tableRules, rules.classes(), system))
                .orElse(null);
        shoe = new LazyShoe(tableRules, rules.classes(), counter);
        tally = new NumberedTally(payouts.results());
        measuredChart = rules.charts().dependOnCount() ? CHART_BY_COUNT : 0;
        othersChart = rules.charts().othersChartNumber();
        waitingCards = new int[tableRules.maxHands()];
        finishedHands = new int[deal.spots()][tableRules.maxHands()];
        handCounts = new int[deal.spots()];
    }

    LazyShoe shoe() {
        return shoe;
    }

    NumberedTally tally() {
        return tally;
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally total) {
        shoe.reset(seed, chunk);
        playAndRecord(rounds);
        tally.moveTo(total);
    }

    void playAndRecord(int rounds) {
        for (int round = 0; round < rounds; round++) {
            int count = startRound();
            tally.record(count, playRound());
        }
    }

    /** Shuffles if that is due, and returns the count that the round's bet goes by. */
    int startRound() {
        shoe.startRound();
        return countAt(shoe.dealt());
    }

    /** Plays the round that has been started, and returns the number of its result in the {@link #tally()}. */
    int playRound() {
        try {
            return dealPlayAndSettle();
        } catch (LazyShoe.OutOfCards calledOff) {
            return tally.numberOf(RoundResult.CALLED_OFF);
        }
    }

    /** Returns the count between rounds once so many cards are dealt, or 0 if no count is kept. */
    int countAt(int dealt) {
        return counter == null ? 0 : counter.countAt(dealt);
    }

    /** Returns the measured seat's chart for a decision, given where its round began and how many cards are dealt. */
    int chartAt(int roundStart, int dealt) {
        if (measuredChart != CHART_BY_COUNT || counter == null) {
            return measuredChart;
        }
        int count = deal.hasHoleCard()
                ? counter.countWithout(shoe.cardAt(roundStart + deal.holeCard()), dealt)
                : counter.countAt(dealt);
        return rules.charts().numberAt(count);
    }

    private int dealPlayAndSettle() {
        shoe.deal(deal.size());
        int dealer = rules.dealerAfterDeal(shoe.cards(), shoe.roundStart());
        boolean insured = rules.offersInsurance(shoe.cards(), shoe.roundStart())
                && rules.charts().insures(chartNow(measuredChart));

        boolean dealerNeeded = false;
        for (int spot = 0; spot < deal.spots(); spot++) {
            dealerNeeded |= playSpot(spot, dealer, spot < deal.firstMeasuredSpot() ? othersChart : measuredChart);
        }

        dealer = rules.dealerAtTurn(dealer, dealerNeeded);
        dealer = drawWithoutBranching(rules.dealerAutomaton(), dealer, HandAutomaton.ONLY_CHART);
        dealer = drawToEnd(rules.dealerAutomaton(), dealer, HandAutomaton.ONLY_CHART);
        return settle(dealer, insured);
    }

    /** Plays a spot into {@link #finishedHands}, and returns whether any of its hands needs the dealer to draw. */
    private boolean playSpot(int spot, int dealer, int chart) {
        int hand = rules.handAfterDeal(shoe.cards(), shoe.roundStart(), spot, dealer, chartNow(chart));
        hand = drawWithoutBranching(rules.playerAutomaton(), hand, chart);
        hand = drawToEnd(rules.playerAutomaton(), hand, chart);
        if (hand == HandAutomaton.SPLIT) {
            return playSplitHands(spot, chart);
        }
        finishedHands[spot][0] = hand;
        handCounts[spot] = 1;
        return rules.needsDealer(hand);
    }

    /** Does the same for a spot whose first two cards are to be split. */
    private boolean playSplitHands(int spot, int chart) {
        int start = shoe.roundStart();
        int upCard = shoe.cardAt(start + deal.upCard());
        int waiting = 0;
        waitingCards[waiting++] = shoe.cardAt(start + deal.secondCard(spot));
        waitingCards[waiting++] = shoe.cardAt(start + deal.firstCard(spot));
        int finished = 0;
        boolean dealerNeeded = false;
        while (waiting > 0) {
            int hands = finished + waiting;
            int card = waitingCards[--waiting];
            int oneCard = finished == 0
                    ? rules.firstHandOfOneCard(card, upCard, hands)
                    : rules.laterHandOfOneCard(card, upCard, hands);
            int hand = drawToEnd(rules.playerAutomaton(), oneCard, chart);
            if (hand == HandAutomaton.SPLIT) {
                // The card just drawn made another pair. It starts the hand after this one, which begins again.
                waitingCards[waiting++] = shoe.cardAt(shoe.dealt() - 1);
                waitingCards[waiting++] = card;
            } else {
                finishedHands[spot][finished++] = hand;
                dealerNeeded |= rules.needsDealer(hand);
            }
        }
        handCounts[spot] = finished;
        return dealerNeeded;
    }

    /** Adds up the measured seat's stakes. It insures all its spots or none, since no card is seen in between. */
    private int settle(int dealer, boolean insured) {
        int firstSpot = deal.firstMeasuredSpot();
        int result = payouts.firstHand(finishedHands[firstSpot][0], dealer);
        for (int spot = firstSpot; spot < deal.spots(); spot++) {
            if (spot > firstSpot) {
                result = tally.sum(result, payouts.firstHand(finishedHands[spot][0], dealer));
            }
            for (int index = 1; index < handCounts[spot]; index++) {
                result = tally.sum(result, payouts.laterHand(finishedHands[spot][index], dealer));
            }
            if (insured) {
                result = tally.sum(result, payouts.insurance(dealer));
            }
        }
        return result;
    }

    /** Deals to a hand until it draws no more, and returns its last state. */
    private int drawToEnd(HandAutomaton automaton, int from, int chart) {
        int state = from;
        while (HandAutomaton.draws(state)) {
            int card = shoe.draw();
            state = automaton.next(state, card, chartNow(chart));
        }
        return state;
    }

    /**
     * Deals up to two cards to a hand, as a shortcut before {@link #drawToEnd}, and returns its state.
     *
     * <p>Whether a hand takes another card is too random for a processor to predict. So two cards are always looked up,
     * and only those that the hand wanted are dealt. That finishes most hands. This method is kept small and apart from
     * the loop so that the JIT compiler inlines it.
     */
    private int drawWithoutBranching(HandAutomaton automaton, int from, int chart) {
        if (chart == CHART_BY_COUNT || !shoe.hasShuffled(2)) {
            return from;
        }
        int afterOne = automaton.nextIfDrawing(from, shoe.cardAt(shoe.dealt()), chart);
        int afterTwo = automaton.nextIfDrawing(afterOne, shoe.cardAt(shoe.dealt() + 1), chart);
        shoe.advance(HandAutomaton.cardsWanted(from) + HandAutomaton.cardsWanted(afterOne));
        return afterTwo;
    }

    /** Turns {@link #CHART_BY_COUNT} into the chart for a decision at this moment, and leaves any other as it is. */
    private int chartNow(int chart) {
        return chart == CHART_BY_COUNT ? chartAt(shoe.roundStart(), shoe.dealt()) : chart;
    }
}
