package io.blackjack.simulation.compiled;

import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.RoundResult;
import io.blackjack.simulation.run.ShoeCount;
import io.blackjack.simulation.run.Tally;
import java.util.Optional;

/**
 * Plays any round, with other seats, several spots, splits and insurance, by taking the steps of the {@link
 * CompiledRules} as the cards come from its shoe. An ordinary round allocates nothing. A property test checks it
 * against the real table, card for card.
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

    /** The finished hand, or {@link HandAutomaton#SPLIT}, of each measured spot but the last. */
    private final int[] earlierHands;

    /** The finished hands of each spot that was split, of which there are {@link #splitHandCounts}. */
    private final int[][] splitHands;

    private final int[] splitHandCounts;

    CompiledPlayer(Rules tableRules, CompiledRules rules, Optional<ShoeCount> count) {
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
        earlierHands = new int[deal.spots()];
        splitHands = new int[deal.spots()][tableRules.maxHands()];
        splitHandCounts = new int[deal.spots()];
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
        // A seat insures all its spots or none, since no card is seen in between.
        boolean insured = rules.offersInsurance(shoe.cards(), shoe.roundStart())
                && rules.charts().insures(chartNow(measuredChart));

        // The other seats are never settled, so they can be skipped when they draw no cards.
        boolean dealerNeeded = !rules.endsAtPeek(dealer) && playOtherSeats(dealer);

        // The last spot is mostly the only one, and is played measurably faster outside the loop.
        int lastSpot = deal.spots() - 1;
        for (int spot = deal.firstMeasuredSpot(); spot < lastSpot; spot++) {
            earlierHands[spot] = playUnlessSplit(spot, dealer, measuredChart);
            dealerNeeded |= finishSpot(spot, earlierHands[spot], measuredChart);
        }
        int lastHand = playUnlessSplit(lastSpot, dealer, measuredChart);
        dealerNeeded |= finishSpot(lastSpot, lastHand, measuredChart);

        dealer = playOut(rules.dealerAutomaton(), rules.dealerAtTurn(dealer, dealerNeeded), HandAutomaton.ONLY_CHART);

        int result = settleFirstHand(lastSpot, lastHand, dealer);
        result = addOtherStakes(result, lastSpot, lastHand, dealer, insured);
        for (int spot = deal.firstMeasuredSpot(); spot < lastSpot; spot++) {
            result = tally.sum(result, settleFirstHand(spot, earlierHands[spot], dealer));
            result = addOtherStakes(result, spot, earlierHands[spot], dealer, insured);
        }
        return result;
    }

    /** Plays the seats before the measured one, and returns whether any of their hands needs the dealer to draw. */
    private boolean playOtherSeats(int dealer) {
        boolean dealerNeeded = false;
        for (int spot = 0; spot < deal.firstMeasuredSpot(); spot++) {
            dealerNeeded |= finishSpot(spot, playUnlessSplit(spot, dealer, othersChart), othersChart);
        }
        return dealerNeeded;
    }

    /** Plays a spot's hand from the deal, and returns it finished, or else {@link HandAutomaton#SPLIT}. */
    private int playUnlessSplit(int spot, int dealer, int chart) {
        int hand = rules.handAfterDeal(shoe.cards(), shoe.roundStart(), spot, dealer, chartNow(chart));
        return playOut(rules.playerAutomaton(), hand, chart);
    }

    /** Plays any split that is due on a spot, and returns whether the spot needs the dealer to draw. */
    private boolean finishSpot(int spot, int hand, int chart) {
        return hand == HandAutomaton.SPLIT ? playSplitHands(spot, chart) : rules.needsDealer(hand);
    }

    /** Plays a pair into {@link #splitHands}, and returns whether any of them needs the dealer to draw. */
    private boolean playSplitHands(int spot, int chart) {
        int start = shoe.roundStart();
        int shown = rules.shown(shoe.cards(), start);
        int waiting = 0;
        waitingCards[waiting++] = shoe.cardAt(start + deal.secondCard(spot));
        waitingCards[waiting++] = shoe.cardAt(start + deal.firstCard(spot));
        int finished = 0;
        boolean dealerNeeded = false;
        while (waiting > 0) {
            int hands = finished + waiting;
            int card = waitingCards[--waiting];
            int oneCard = finished == 0
                    ? rules.firstHandOfOneCard(card, shown, hands)
                    : rules.laterHandOfOneCard(card, shown, hands);
            int hand = playOut(rules.playerAutomaton(), oneCard, chart);
            if (hand == HandAutomaton.SPLIT) {
                // The card just drawn made another pair. It starts the hand after this one, which begins again.
                waitingCards[waiting++] = shoe.cardAt(shoe.dealt() - 1);
                waitingCards[waiting++] = card;
            } else {
                splitHands[spot][finished++] = hand;
                dealerNeeded |= rules.needsDealer(hand);
            }
        }
        splitHandCounts[spot] = finished;
        return dealerNeeded;
    }

    private int settleFirstHand(int spot, int hand, int dealer) {
        return payouts.firstHand(hand == HandAutomaton.SPLIT ? splitHands[spot][0] : hand, dealer);
    }

    /** Adds a spot's later hands and its insurance to a result. */
    private int addOtherStakes(int result, int spot, int hand, int dealer, boolean insured) {
        int sum = hand == HandAutomaton.SPLIT ? addLaterHands(result, spot, dealer) : result;
        return insured ? tally.sum(sum, payouts.insurance(dealer)) : sum;
    }

    private int addLaterHands(int result, int spot, int dealer) {
        int sum = result;
        for (int index = 1; index < splitHandCounts[spot]; index++) {
            sum = tally.sum(sum, payouts.laterHand(splitHands[spot][index], dealer));
        }
        return sum;
    }

    /** Deals to a hand until it draws no more, and returns its last state. */
    private int playOut(HandAutomaton automaton, int from, int chart) {
        int state = drawWithoutBranching(automaton, from, chart);
        while (HandAutomaton.draws(state)) {
            int card = shoe.draw();
            state = automaton.next(state, card, chartNow(chart));
        }
        return state;
    }

    /**
     * Deals up to two cards to a hand, as a shortcut for {@link #playOut}, and returns its state.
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
