package io.blackjack.simulation;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Hand.Status;
import io.blackjack.engine.Kinds;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Spot;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Action;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.util.Arrays;
import java.util.List;

/**
 * Rules and a chart, compiled into the tables that the {@link Kernel} plays by. Every entry is the engine's or the
 * chart's own answer for a sample hand, so no rule is written twice. It needs a built-in scoring, under which a hand's
 * score and size say all about its future.
 */
final class Playbook {
    /** The state of a pair that the chart splits. */
    static final int SPLIT = Integer.MIN_VALUE;

    /** The {@link Machine}s' tables. */
    final int[] player;

    final int[] dealer;

    /** The player's state after two cards, by {@link #index} of the up card, the first card and the second. */
    final int[] opening = new int[Kinds.COUNT * Kinds.COUNT * Kinds.COUNT];

    /** The player's ending when the peek finds a blackjack, by {@link #index} of the two cards. */
    final int[] unplayed = new int[Kinds.COUNT * Kinds.COUNT];

    /** The state of a split hand's one card, by {@link #index} of the seat's hands, the up card and that card. */
    final int[] splitHand;

    /** The dealer's state with each up card. */
    final int[] upCard = new int[Kinds.COUNT];

    /** The dealer's state with a blackjack, and some other ending to settle against when the dealer need not draw. */
    final int dealerBlackjack;

    final int dealerOther;

    /** By the player's ending: all ones if the dealer must draw, and by the dealer's ending, the result. */
    final int[] contested;

    final byte[][] results;

    private final Rules rules;
    private final Chart chart;
    private final Machine playerMachine;
    private final Machine dealerMachine;

    Playbook(Rules tableRules, Chart chart) {
        // A sample hand may have more of a rank than one deck does, and the number of decks changes no decision.
        this.rules = tableRules.with("decks=8");
        this.chart = chart;
        playerMachine = new Machine(rules);
        dealerMachine = new Machine(rules);
        splitHand = new int[index(rules.maxHands() + 1, 0, 0)];
        for (int up = 0; up < Kinds.COUNT; up++) {
            upCard[up] = dealerState(hand(false, up));
            for (int first = 0; first < Kinds.COUNT; first++) {
                for (int second = 0; second < Kinds.COUNT; second++) {
                    opening[index(up, first, second)] = playerState(hand(false, first, second), Kinds.card(up), 1);
                    unplayed[index(0, first, second)] = playerMachine.ending(hand(false, first, second));
                }
                for (int hands = 2; hands <= rules.maxHands(); hands++) {
                    splitHand[index(hands, up, first)] = drawing(hand(true, first), Kinds.card(up), hands);
                }
            }
        }
        Hand aceAndTen = hand(false, Kinds.ACE, Kinds.TEN);
        dealerBlackjack = aceAndTen.isBlackjack(rules) ? dealerMachine.ending(aceAndTen) : Integer.MIN_VALUE;
        dealerOther = dealerMachine.ending(hand(false, Kinds.TEN, Kinds.TEN));
        player = playerMachine.next();
        dealer = dealerMachine.next();
        List<Hand> endings = playerMachine.endings();
        contested = new int[endings.size()];
        results = new byte[endings.size()][];
        for (int ending = 0; ending < endings.size(); ending++) {
            contested[ending] = Dealer.mustPlayAgainst(rules, endings.get(ending)) ? -1 : 0;
            results[ending] = results(endings.get(ending));
        }
    }

    static int index(int hundreds, int tens, int ones) {
        return (hundreds * Kinds.COUNT + tens) * Kinds.COUNT + ones;
    }

    private int dealerState(Hand hand) {
        return Dealer.draws(rules, hand)
                ? dealerMachine.drawing(
                        List.of(hand.score(), hand.size() == 1),
                        kind -> dealerState(hand.plus(rules, Kinds.card(kind))))
                : dealerMachine.ending(hand);
    }

    private int playerState(Hand hand, Card up, int hands) {
        if (Spot.free(rules, hand, up, hands).isOver()) {
            return playerMachine.ending(hand);
        }
        Decision decision = Decision.of(rules, hand.cards(), up);
        Action action = chart.play(hand.split() ? decision.afterSplit(hands) : decision);
        return switch (action) {
            case HIT -> drawing(hand, up, hands);
            case DOUBLE -> drawing(hand.with(Status.DOUBLED), up, hands);
            case SPLIT -> SPLIT;
            case SURRENDER -> playerMachine.ending(hand.with(Status.SURRENDERED));
            default -> playerMachine.ending(hand);
        };
    }

    /** Beyond its second card, neither a split nor the seat's other hands change what a hand may do. */
    private int drawing(Hand hand, Card up, int hands) {
        int size = rules.charlie().isPresent() ? hand.size() : 0;
        List<Object> key =
                hand.size() == 1 ? List.of(up, hand.first(), hands) : List.of(up, hand.score(), size, hand.status());
        return playerMachine.drawing(key, kind -> playerState(hand.plus(rules, Kinds.card(kind)), up, hands));
    }

    private byte[] results(Hand hand) {
        List<Hand> endings = dealerMachine.endings();
        byte[] row = new byte[endings.size()];
        for (int ending = 0; ending < row.length; ending++) {
            Reason reason = Payouts.reason(rules, hand, endings.get(ending));
            row[ending] = (byte) Results.of(reason, false, (int) (2 * hand.bets() * Payouts.rate(rules, reason)));
        }
        return row;
    }

    private Hand hand(boolean split, int... kinds) {
        return Hand.of(rules, Arrays.stream(kinds).mapToObj(Kinds::card).collect(Frozen.toList()), split);
    }
}
