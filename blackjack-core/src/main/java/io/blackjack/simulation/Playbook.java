package io.blackjack.simulation;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.Kinds;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.Spot;
import io.blackjack.internal.Frozen;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.util.ArrayList;
import java.util.List;

/**
 * Rules and a chart, compiled into the tables that the {@link Kernel} plays by. Every entry is the engine's or the
 * chart's own answer for a sample hand, so no rule is written twice. It needs a built-in scoring and no payout rule of
 * a program's own, so that a few facts about a hand say all about its future.
 */
final class Playbook {
    /** The state of a pair that the chart splits. */
    static final int SPLIT = Integer.MIN_VALUE;

    /** Room for every face. */
    private static final int BITS = 5;

    final Faces faces;

    /** The {@link Machine}s' tables. */
    final int[] player;

    final int[] dealer;

    /** The player's state after two cards, by {@link #index} of the up card, the first card and the second. */
    final int[] opening;

    /** The player's ending when the peek finds a blackjack, by {@link #index} of the two cards. */
    final int[] unplayed = new int[index(1, 0, 0)];

    /** The state of a split hand's one card, by {@link #index} of the seat's hands, the up card and that card. */
    final int[] splitHand;

    /** The dealer's state with each up card. */
    final int[] upCard;

    /** The dealer's state with a blackjack, and some other ending to settle against when the dealer need not draw. */
    final int dealerBlackjack;

    final int dealerOther;

    /** By the player's ending: all ones if the dealer must draw. */
    final int[] contested;

    /** By the player's ending and the dealer's, the index among the nets: of a seat's first hand, and of a later. */
    final int[][] firstNet;

    final int[][] laterNet;
    final List<Net> nets = new ArrayList<>();

    private final Rules rules;
    private final Chart chart;
    private final Machine playerMachine;
    private final Machine dealerMachine;

    Playbook(Rules tableRules, Chart chart) {
        this.rules = Kinds.withEveryCard(tableRules);
        this.chart = chart;
        faces = new Faces(rules);
        playerMachine = new Machine(rules, faces.count());
        dealerMachine = new Machine(rules, faces.count());
        opening = new int[index(faces.count(), 0, 0)];
        splitHand = new int[index(rules.maxHands() + 1, 0, 0)];
        upCard = new int[faces.count()];
        for (int up = 0; up < faces.count(); up++) {
            upCard[up] = dealerState(hand(false, up));
            Card kind = Kinds.card(Kinds.of(faces.card(up).rank()));
            for (int first = 0; first < faces.count(); first++) {
                for (int second = 0; second < faces.count(); second++) {
                    opening[index(up, first, second)] = playerState(hand(false, first, second), kind, 1);
                    unplayed[index(0, first, second)] = playerMachine.ending(hand(false, first, second));
                }
                for (int hands = 2; hands <= rules.maxHands(); hands++) {
                    splitHand[index(hands, up, first)] = drawing(hand(true, first), kind, hands);
                }
            }
        }
        Hand aceAndTen = hand(false, Kinds.ACE, Kinds.TEN);
        dealerBlackjack = aceAndTen.isBlackjack(rules) ? dealerMachine.ending(aceAndTen) : Integer.MIN_VALUE;
        dealerOther = dealerMachine.ending(hand(false, Kinds.TEN, Kinds.TEN));
        player = playerMachine.next();
        dealer = dealerMachine.next();
        List<Hand> endings = playerMachine.endings();
        contested = endings.stream()
                .mapToInt(hand -> Dealer.mustPlayAgainst(rules, hand) ? -1 : 0)
                .toArray();
        firstNet = endings.stream().map(hand -> nets(hand, true)).toArray(int[][]::new);
        laterNet = endings.stream().map(hand -> nets(hand, false)).toArray(int[][]::new);
    }

    static int index(int high, int middle, int low) {
        return (((high << BITS) + middle) << BITS) + low;
    }

    private int dealerState(Hand hand) {
        return Dealer.draws(rules, hand)
                ? dealerMachine.drawing(
                        List.of(hand.score(), hand.size() == 1),
                        face -> dealerState(hand.plus(rules, faces.card(face))))
                : dealerMachine.ending(hand);
    }

    private int playerState(Hand hand, Card up, int hands) {
        if (Spot.free(rules, hand, up, hands).isOver()) {
            return playerMachine.ending(hand);
        }
        Decision dealt = Decision.of(rules, hand.cards(), up);
        Decision decision = hand.split() ? dealt.afterSplit(hands) : dealt;
        return switch (chart.play(hand.isDoubled() ? decision.afterDouble() : decision)) {
            case HIT -> drawing(hand, up, hands);
            case DOUBLE -> drawing(hand.doubled(rules), up, hands);
            case SPLIT -> SPLIT;
            case SURRENDER -> playerMachine.ending(hand.surrendered());
            case STAND -> playerMachine.ending(hand);
            case INSURE, DECLINE -> throw new IllegalStateException("A hand is not played by insuring it");
        };
    }

    /** Beyond its second card, the seat's other hands do not change what a hand may do. */
    private int drawing(Hand hand, Card up, int hands) {
        List<Object> key = List.of(up, hand.size() == 1 ? List.of(hand.first(), hands) : Spot.outlook(rules, hand));
        return playerMachine.drawing(key, face -> playerState(hand.plus(rules, faces.card(face)), up, hands));
    }

    private int[] nets(Hand hand, boolean first) {
        return dealerMachine.endings().stream()
                .mapToInt(ending -> {
                    Net net = new Net(Payouts.settle(rules, hand, first, ending).perBet(hand), hand.isBlackjack(rules));
                    if (!nets.contains(net)) {
                        nets.add(net);
                    }
                    return nets.indexOf(net);
                })
                .toArray();
    }

    private Hand hand(boolean split, int... dealt) {
        return Hand.of(rules, Frozen.generate(dealt.length, index -> faces.card(dealt[index])), split);
    }
}
