package io.blackjack.simulation.compiled;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.StandIns;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ChartsByCount;
import io.blackjack.simulation.run.Seats;
import java.util.List;

/**
 * A table's rules and its players' charts, compiled into the steps of a round. Every number in it is the engine's or a
 * chart's own answer for a sample hand. The steps are:
 *
 * <ol>
 *   <li>{@link #dealerAfterDeal}, {@link #offersInsurance} and {@link #handAfterDeal} read the deal.
 *   <li>Each hand draws by {@link #playerAutomaton} until it is finished.
 *   <li>{@link #dealerAtTurn} says how the dealer goes on, who then draws by {@link #dealerAutomaton}.
 *   <li>{@link #payouts} settles the finished hands.
 * </ol>
 *
 * <p>A hand is a state of a {@link HandAutomaton}, a card is one of the {@link CardClasses}, and a chart is its number
 * in {@link ChartsByCount}. The steps that read the deal find it in {@code cards}, from the index {@code start} on.
 */
final class CompiledRules {
    private final CardClasses classes;
    private final int classCount;
    private final DealOrder deal;
    private final ChartsByCount charts;
    private final HandAutomaton playerAutomaton;
    private final CompiledDealer dealer;
    private final DealerShowings showings;
    private final int showingCount;
    private final CompiledPayouts payouts;

    /** The state of a hand of one card that the player has paid for, at {@link #oneCardIndex}. */
    private final int[] paidOneCardStates;

    /** The state of the new hand that a split makes, at the same index. It may be a free one. */
    private final int[] madeBySplitStates;

    /** The state of a hand that gets no turn, by its first card and then its second. */
    private final int[][] unplayedStates;

    /** Whether the dealer offers insurance, by the up card. */
    private final boolean[] offersInsurance;

    /** Whether the result depends on the dealer's drawing, by the player's ending. */
    private final boolean[] needsDealer;

    /** Compiles the game that the seats play by the charts. */
    CompiledRules(Rules tableRules, ChartsByCount charts, Seats seats) {
        Rules offered = ValuedBet.ofEdge(tableRules).offeredUnder(tableRules);
        // Sample hands may hold cards that the table's own shoe lacks.
        Rules rules = StandIns.withEveryCard(offered);
        this.charts = charts;
        classes = new CardClasses(tableRules);
        classCount = classes.count();
        deal = new DealOrder(seats.others() + seats.spots(), seats.others(), rules.hasHoleCard());
        dealer = new CompiledDealer(rules, classes);

        PlayerStates player = new PlayerStates(rules, classes, charts.all());
        showings = new DealerShowings(tableRules, classes);
        showingCount = showings.samples.size();
        paidOneCardStates = new int[rules.maxHands() * showingCount * classCount];
        madeBySplitStates = new int[paidOneCardStates.length];
        unplayedStates = new int[classCount][classCount];
        offersInsurance = new boolean[classCount];
        for (int card = 0; card < classCount; card++) {
            offersInsurance[card] = Dealer.offersInsurance(offered, List.of(classes.sample(card)));
            for (int second = 0; second < classCount; second++) {
                unplayedStates[card][second] = player.unplayed(card, second);
            }
            boolean splitsForFree = player.splitsForFree(card);
            for (int shown = 0; shown < showingCount; shown++) {
                List<Card> upCards = showings.samples.get(shown);
                for (int hands = 1; hands <= rules.maxHands(); hands++) {
                    int index = oneCardIndex(card, shown, hands);
                    paidOneCardStates[index] = player.withOneCard(card, false, upCards, hands);
                    madeBySplitStates[index] = player.withOneCard(card, splitsForFree && hands > 1, upCards, hands);
                }
            }
        }
        playerAutomaton = player.automaton();

        List<Hand> endings = player.endings();
        payouts = new CompiledPayouts(rules, ValuedBet.ofEdge(tableRules), endings, dealer.endings());
        needsDealer = new boolean[endings.size()];
        for (int ending = 0; ending < endings.size(); ending++) {
            needsDealer[ending] = Dealer.mustPlayAgainst(rules, endings.get(ending));
        }
    }

    /** Returns the dealer's state after the deal, which includes any hole card. */
    int dealerAfterDeal(int[] cards, int start) {
        int upCard = cards[start + deal.upCard()];
        return deal.hasHoleCard()
                ? dealer.withHoleCard(upCard, cards[start + deal.holeCard()])
                : dealer.withUpCard(upCard);
    }

    /** Returns the number of what the dealer shows. */
    int shown(int[] cards, int start) {
        return showings.of(deal, cards, start);
    }

    /** Returns whether insurance is offered. Whether it is taken is for the {@link #charts} to say. */
    boolean offersInsurance(int[] cards, int start) {
        return offersInsurance[cards[start + deal.upCard()]];
    }

    /** Returns whether the peek finds a blackjack, so that no hand gets a turn. */
    boolean endsAtPeek(int dealerState) {
        return dealer.hasBlackjack(dealerState);
    }

    /**
     * Returns the state of a spot's hand after the peek and its first decision. If the peek finds a blackjack, the
     * hand is finished as it was dealt.
     */
    int handAfterDeal(int[] cards, int start, int spot, int dealerState, int chart) {
        int first = cards[start + deal.firstCard(spot)];
        int second = cards[start + deal.secondCard(spot)];
        if (endsAtPeek(dealerState)) {
            return unplayedStates[first][second];
        }
        return playerAutomaton.next(firstHandOfOneCard(first, shown(cards, start), 1), second, chart);
    }

    /** Returns the state of a spot's first hand as it waits for its second card, when the spot has so many hands. */
    int firstHandOfOneCard(int card, int shown, int hands) {
        return paidOneCardStates[oneCardIndex(card, shown, hands)];
    }

    /** Returns the same for any later hand, which a split has made. It keeps its stake if it is split again. */
    int laterHandOfOneCard(int card, int shown, int hands) {
        return madeBySplitStates[oneCardIndex(card, shown, hands)];
    }

    /** Returns whether the result of a finished hand depends on the dealer's drawing beyond two cards. */
    boolean needsDealer(int hand) {
        return needsDealer[HandAutomaton.ending(hand)];
    }

    /**
     * Returns the state from which the dealer plays once all other hands are finished. A dealer whom no hand needs
     * stops at two cards.
     *
     * @param dealerState the state after the deal
     * @param needed whether any hand at the table {@link #needsDealer}
     */
    int dealerAtTurn(int dealerState, boolean needed) {
        int stopping = dealer.stoppingAtTwoCards(dealerState);
        return needed ? dealerState : stopping;
    }

    /** Returns about how many states a {@link RoundAutomaton} would have at most. */
    long statesOfARound() {
        return (long) playerAutomaton.size() * classCount
                + (long) needsDealer.length * dealerAutomaton().size();
    }

    HandAutomaton playerAutomaton() {
        return playerAutomaton;
    }

    HandAutomaton dealerAutomaton() {
        return dealer.automaton();
    }

    CompiledPayouts payouts() {
        return payouts;
    }

    CardClasses classes() {
        return classes;
    }

    DealOrder deal() {
        return deal;
    }

    ChartsByCount charts() {
        return charts;
    }

    private int oneCardIndex(int card, int shown, int hands) {
        return ((hands - 1) * showingCount + shown) * classCount + card;
    }
}
