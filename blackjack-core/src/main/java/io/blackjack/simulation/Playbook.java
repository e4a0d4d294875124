package io.blackjack.simulation;

import io.blackjack.cards.Card;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.HandOptions;
import io.blackjack.engine.Payouts;
import io.blackjack.engine.PlayKey;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Rules and charts, compiled into the tables that the {@link Kernel} plays by. Every entry is the engine's or a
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

    /** The zone at each count, from the lowest that is tallied; empty if it is always 0. */
    final int[] zones;

    /** The zone that the other seats play by. */
    final int othersZone;

    /** By zone and up card. */
    final boolean[] insures;

    /** The index among the nets of insurance that is lost, and of insurance that is won. */
    final int insuranceLost;

    final int insuranceWon;

    /** The player's ending when the peek finds a blackjack, by {@link #index} of the two cards. */
    final int[] unplayed = new int[index(1, 0, 0)];

    /** The state of a hand's first card, by {@link #index} of the seat's hands, the up card and that card. */
    final int[] firstCard;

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
    private final List<Chart> charts;
    private final Machine playerMachine;
    private final Machine dealerMachine;

    Playbook(Rules tableRules, Zones byCount) {
        rules = CardKinds.withEveryCard(tableRules);
        charts = byCount.charts;
        faces = new Faces(rules);
        zones = byCount.vary() ? byCount.byCount(faces.count()) : new int[0];
        othersZone = (charts.size() - 1) * faces.count();
        insures = new boolean[charts.size() * faces.count()];
        for (int at = 0; at < insures.length; at++) {
            insures[at] = byCount.insuring.get(at / faces.count())
                    && Dealer.offersInsurance(tableRules, faces.card(at % faces.count()));
        }
        playerMachine = new Machine(rules, faces.count(), charts.size());
        dealerMachine = new Machine(rules, faces.count(), 1);
        firstCard = new int[index(rules.maxHands() + 1, 0, 0)];
        upCard = new int[faces.count()];
        for (int face = 0; face < faces.count(); face++) {
            upCard[face] = dealerState(hand(false, face));
            Card up = CardKinds.card(CardKinds.of(faces.card(face).rank()));
            for (int card = 0; card < faces.count(); card++) {
                unplayed[index(0, face, card)] = playerMachine.ending(hand(false, face, card));
                for (int hands = 1; hands <= rules.maxHands(); hands++) {
                    firstCard[index(hands, face, card)] = drawing(hand(hands > 1, card), up, hands);
                }
            }
        }
        Hand aceAndTen = hand(false, CardKinds.ACE, CardKinds.TEN);
        dealerBlackjack = aceAndTen.isBlackjack(rules) ? dealerMachine.ending(aceAndTen) : Integer.MIN_VALUE;
        dealerOther = dealerMachine.ending(hand(false, CardKinds.TEN, CardKinds.TEN));
        player = playerMachine.next();
        dealer = dealerMachine.next();
        List<Hand> endings = playerMachine.endings();
        contested = endings.stream()
                .mapToInt(hand -> Dealer.mustPlayAgainst(rules, hand) ? -1 : 0)
                .toArray();
        firstNet = endings.stream().map(hand -> nets(hand, true)).toArray(int[][]::new);
        laterNet = endings.stream().map(hand -> nets(hand, false)).toArray(int[][]::new);
        insuranceLost = number(new Net(Payouts.insurancePerBet(false), false));
        insuranceWon = number(new Net(Payouts.insurancePerBet(true), false));
    }

    static int index(int high, int middle, int low) {
        return (((high << BITS) + middle) << BITS) + low;
    }

    private int dealerState(Hand hand) {
        return Dealer.draws(rules, hand)
                ? dealerMachine.drawing(List.of(hand.score(), hand.size() == 1), face ->
                        new int[] {dealerState(hand.plus(rules, faces.card(face)))})
                : dealerMachine.ending(hand);
    }

    /** The state in each zone. */
    private int[] playerStates(Hand hand, Card up, int hands) {
        int[] states = new int[charts.size()];
        if (HandOptions.ignoringChips(rules, hand, up, hands).isOver()) {
            Arrays.fill(states, playerMachine.ending(hand));
            return states;
        }
        Decision dealt = Decision.of(rules, hand.cards(), up);
        Decision split = hand.split() ? dealt.afterSplit(hands) : dealt;
        Decision decision = hand.isDoubled() ? split.afterDouble() : split;
        Action taken = null;
        for (int zone = 0; zone < states.length; zone++) {
            Action action = charts.get(zone).play(decision);
            states[zone] = action == taken ? states[zone - 1] : after(action, hand, up, hands);
            taken = action;
        }
        return states;
    }

    private int after(Action action, Hand hand, Card up, int hands) {
        return switch (action) {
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
        List<Object> key = List.of(up, hand.size() == 1 ? List.of(hand.first(), hands) : PlayKey.of(rules, hand));
        return playerMachine.drawing(key, face -> playerStates(hand.plus(rules, faces.card(face)), up, hands));
    }

    private int[] nets(Hand hand, boolean first) {
        return dealerMachine.endings().stream()
                .mapToInt(ending -> number(
                        new Net(Payouts.settle(rules, hand, first, ending).perBet(hand), hand.isBlackjack(rules))))
                .toArray();
    }

    private int number(Net net) {
        if (!nets.contains(net)) {
            nets.add(net);
        }
        return nets.indexOf(net);
    }

    private Hand hand(boolean split, int... dealt) {
        return Hand.of(rules, ImmutableList.generate(dealt.length, index -> faces.card(dealt[index])), split);
    }
}
