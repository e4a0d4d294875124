package io.blackjack.table.save;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.PlayerNames;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.Game;
import io.blackjack.table.game.Shoe;
import io.blackjack.table.game.TableState;
import io.blackjack.table.game.VisibleState;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Refuses a save with cards, stakes or turns that play cannot produce, whatever its checksum says. */
final class Audit {
    private static final String WRONG_TURN = "it is not waiting for a decision that the round could reach";

    private final TableState table;
    private final List<SavedSeat> seats;
    private final Rules rules;
    private final Phase phase;

    private Audit(TableState table, List<SavedSeat> seats) {
        this.table = table;
        this.seats = seats;
        this.rules = table.rules();
        this.phase = table.phase();
    }

    /** Checks a table that has no seats yet against the seats that were read. Each step relies on those before it. */
    static void check(TableState table, List<SavedSeat> seats) {
        Audit audit = new Audit(table, seats);
        require(audit.countersAgree(), "its counters contradict each other");
        require(audit.playersCanBeSeated(), "its players cannot all be seated");
        require(audit.cardsWereDealt(), "the cards on the table are not those dealt from its shoe");
        require(audit.dealerFollowedTheRules(), "the dealer's hand breaks its rules");
        for (SavedSeat seat : seats) {
            DealerState dealer = table.visible().dealer();
            require(StakesAudit.passes(seat, dealer), "a seat's chips or stakes break its rules");
            require(seat.spots().stream().allMatch(spot -> HandsAudit.passes(spot, dealer)), "a hand breaks its rules");
        }
        require(audit.handsWerePlayedInOrder(), WRONG_TURN);
    }

    /** A table is only ever saved with nothing left for the dealer to do. */
    static void checkAtRest(TableState restored) {
        require(Game.isAtRest(restored), WRONG_TURN);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Envelope.damaged(otherwise);
        }
    }

    /** Returns the spots of all seats, in the order of play. */
    private List<SavedSpot> spots() {
        return seats.stream().flatMap(seat -> seat.spots().stream()).collect(ImmutableList.toList());
    }

    private boolean countersAgree() {
        VisibleState visible = table.visible();
        boolean beforeFirstDeal = phase == Phase.BETTING;
        return beforeFirstDeal == (visible.round() == 0)
                && beforeFirstDeal == (table.dealt() == 0)
                && visible.round() <= visible.version()
                && visible.turnId() <= visible.version()
                && phase.isInRound() == (visible.turnId() != VisibleState.NO_TURN)
                && (!visible.dealer().voided() || phase == Phase.FINISHED)
                && (table.shoe().number() != Shoe.BEFORE_THE_FIRST || waitsForItsFirstShoe());
    }

    private boolean waitsForItsFirstShoe() {
        return phase == Phase.FINISHED
                && table.dealt() == table.shoe().top().size()
                && (rules.isInfinite() || table.visible().shuffleDue());
    }

    private boolean playersCanBeSeated() {
        int lastPlace = 0;
        for (int index = 0; index < seats.size(); index++) {
            SavedSeat seat = seats.get(index);
            boolean nameTaken = PlayerNames.find(seats.subList(0, index), SavedSeat::player, seat.player()) >= 0;
            if (nameTaken || seat.place() <= lastPlace || seat.place() > rules.seats()) {
                return false;
            }
            lastPlace = seat.place();
        }
        return true;
    }

    /** In a round, the cards on the table are the last ones dealt. After it, players may have left with some. */
    private boolean cardsWereDealt() {
        List<Card> onTable = new ArrayList<>(table.dealerCards());
        spots().forEach(spot -> spot.hands().forEach(hand -> onTable.addAll(hand.cards())));
        int from = phase.isInRound() ? Math.max(0, table.dealt() - onTable.size()) : 0;
        List<Card> candidates = new ArrayList<>(table.shoe().cards(from, table.dealt()));
        return onTable.stream().allMatch(candidates::remove);
    }

    private boolean dealerFollowedTheRules() {
        Hand dealer = Hand.forShow(rules, table.dealerCards());
        int cardsAtTheDeal = rules.hasHoleCard() ? 2 : 1;
        int leastAtTheEnd = table.visible().dealer().voided() ? cardsAtTheDeal : 2;
        return switch (phase) {
            case BETTING -> seats.stream().noneMatch(SavedSeat::isDealtIn);
            case INSURANCE -> dealer.size() == cardsAtTheDeal;
            case PLAYING -> dealer.size() == cardsAtTheDeal && !dealer.isBlackjack(rules);
            case FINISHED -> dealer.size() >= leastAtTheEnd && hadToDrawEveryCard(dealer);
        };
    }

    private boolean hadToDrawEveryCard(Hand dealer) {
        return IntStream.range(2, dealer.size())
                .allMatch(size ->
                        Dealer.draws(rules, Hand.of(rules, dealer.cards().subList(0, size), false)));
    }

    /** Every hand after the first open one is as it was dealt, and so is every hand while insurance is on offer. */
    private boolean handsWerePlayedInOrder() {
        boolean hasHadItsTurn = phase != Phase.INSURANCE;
        for (SavedSpot spot : spots()) {
            for (Hand hand : spot.hands()) {
                boolean asDealt = hand.isOpen() && hand.size() == (hand.split() ? 1 : 2);
                if ((!hasHadItsTurn && !asDealt) || (hand.isOpen() && !phase.isInRound())) {
                    return false;
                }
                hasHadItsTurn &= !hand.isOpen();
            }
            if (phase == Phase.INSURANCE && spot.hands().size() > 1) {
                return false;
            }
        }
        return true;
    }
}
