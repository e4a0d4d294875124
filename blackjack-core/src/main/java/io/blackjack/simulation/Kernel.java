package io.blackjack.simulation;

import io.blackjack.internal.Nullable;
import io.blackjack.rules.Rules;
import java.util.Optional;

/**
 * The fast path: plays by the lookups of a {@link Playbook}, and allocates nothing. A property test holds it to the
 * table, card for card.
 */
final class Kernel implements ChunkPlayer {
    /** In place of a zone: that of the count at each decision. */
    private static final int BY_COUNT = -1;

    final FastShoe shoe;
    final Ledger ledger;
    final @Nullable Counter counter;

    private final Playbook book;

    private final boolean holeCard;
    private final int others;
    private final int ownZone;
    private final int[] waiting;

    /** Those of the seat that split last. */
    private final int[] splitEndings;

    private int splitHands;
    private int hole;

    Kernel(Rules rules, Playbook book, Optional<Count> count, int others) {
        this.book = book;
        this.others = others;
        counter = count.map(system -> new Counter(rules, book.faces, system)).orElse(null);
        shoe = new FastShoe(rules, book.faces, counter);
        ledger = new Ledger(book.nets);
        holeCard = rules.hasHoleCard();
        ownZone = book.zones.length > 0 ? BY_COUNT : 0;
        splitEndings = new int[rules.maxHands()];
        waiting = new int[rules.maxHands()];
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally tally) {
        shoe.start(seed, chunk);
        play(rounds);
        ledger.moveTo(tally);
    }

    void play(int rounds) {
        for (int round = 0; round < rounds; round++) {
            int count = startRound();
            ledger.record(count, playRound());
        }
    }

    /** Shuffles if that is due, and returns the count. */
    int startRound() {
        shoe.startRound();
        return countAt(shoe.dealt());
    }

    int countAt(int place) {
        return counter == null ? 0 : counter.at(place);
    }

    /** The zone of a lone seat's decision at some place in the shoe, in a round that started at another. */
    int zoneInRound(int start, int place) {
        hole = shoe.faceAt(start + 3);
        return zone(ownZone, place);
    }

    /** Returns the number of its net in the ledger. */
    int playRound() {
        try {
            return playDealt();
        } catch (FastShoe.OutOfCards voided) {
            return ledger.number(Net.NOTHING);
        }
    }

    private int playDealt() {
        shoe.deal(2 * others + (holeCard ? 4 : 3));
        int top = shoe.roundStart() + others;
        int first = shoe.faceAt(top);
        int up = shoe.faceAt(top + 1);
        int second = shoe.faceAt(top + others + 2);
        int dealer = book.upCard[up];
        if (holeCard) {
            hole = shoe.faceAt(top + others + 3);
            dealer = book.dealer[dealer + hole];
        }
        int zone = zone(ownZone, shoe.dealt());
        boolean insured = book.insures[zone + up];
        int player;
        int ending;
        if (dealer == book.dealerBlackjack) {
            player = book.unplayed[Playbook.index(0, first, second)];
            ending = ~dealer;
        } else {
            int contested = 0;
            if (others > 0) {
                contested = playOthers(up);
                zone = zone(ownZone, shoe.dealt());
            }
            player = playSeat(first, second, up, zone, ownZone);
            ending = playDealer(dealer, contested | contested(player));
        }
        int net = player == Playbook.SPLIT ? splitNet(ending) : book.firstNet[~player][ending];
        return insured
                ? ledger.plus(net, ending == ~book.dealerBlackjack ? book.insuranceWon : book.insuranceLost)
                : net;
    }

    /** Returns the mask for {@link #playDealer}. */
    private int playOthers(int up) {
        int contested = 0;
        for (int seat = 0; seat < others; seat++) {
            int at = shoe.roundStart() + seat;
            int zone = book.othersZone;
            contested |= contested(playSeat(shoe.faceAt(at), shoe.faceAt(at + others + 2), up, zone, zone));
        }
        return contested;
    }

    /** Returns the hand's last state, or {@link Playbook#SPLIT}. */
    private int playSeat(int first, int second, int up, int firstZone, int laterZone) {
        int state = book.player[book.firstCard[Playbook.index(1, up, first)] + firstZone + second];
        if (state == Playbook.SPLIT) {
            playSplit(first, second, up, laterZone);
            return state;
        }
        return finish(book.player, state, laterZone);
    }

    private void playSplit(int first, int second, int up, int zone) {
        // The cards that wait for their turn, the next one last.
        waiting[0] = second;
        waiting[1] = first;
        int hands = 2;
        int played = 0;
        while (played < hands) {
            int card = waiting[hands - played - 1];
            int state = finish(book.player, book.firstCard[Playbook.index(hands, up, card)], zone);
            if (state == Playbook.SPLIT) {
                waiting[hands - played - 1] = shoe.faceAt(shoe.dealt() - 1);
                waiting[hands++ - played] = card;
            } else {
                splitEndings[played++] = ~state;
            }
        }
        splitHands = hands;
    }

    private int contested(int state) {
        if (state != Playbook.SPLIT) {
            return book.contested[~state];
        }
        int contested = 0;
        for (int hand = 0; hand < splitHands; hand++) {
            contested |= book.contested[splitEndings[hand]];
        }
        return contested;
    }

    private int splitNet(int dealerEnding) {
        int net = book.firstNet[splitEndings[0]][dealerEnding];
        for (int hand = 1; hand < splitHands; hand++) {
            net = ledger.plus(net, book.laterNet[splitEndings[hand]][dealerEnding]);
        }
        return net;
    }

    /** The mask is all ones if the dealer must draw, and otherwise 0. */
    private int playDealer(int dealt, int contested) {
        int dealer = holeCard ? dealt : book.dealer[dealt + shoe.draw()];
        int idle = dealer == book.dealerBlackjack ? dealer : book.dealerOther;
        return ~finish(book.dealer, (dealer & contested) | (idle & ~contested), 0);
    }

    /**
     * Draws until the hand ends. Whether it takes another card is too random for a processor to predict, so the first
     * two steps are always taken, and only the cards that they used are dealt.
     */
    private int finish(int[] next, int from, int zone) {
        int state = from;
        if (shoe.hasReady(2)) {
            int place = shoe.dealt();
            int afterOne = Machine.step(next, from, shoe.faceAt(place) + zone(zone, place + 1));
            state = Machine.step(next, afterOne, shoe.faceAt(place + 1) + zone(zone, place + 2));
            shoe.skip((~from >>> 31) + (~afterOne >>> 31));
        }
        while (state >= 0) {
            int face = shoe.draw();
            state = next[state + face + zone(zone, shoe.dealt())];
        }
        return state;
    }

    /** The zone of a decision once so many cards are dealt. */
    private int zone(int fixed, int dealt) {
        if (fixed != BY_COUNT || counter == null) {
            return fixed;
        }
        return book.zones[Tally.clamped(holeCard ? counter.at(dealt, hole) : counter.at(dealt)) + Tally.FURTHEST];
    }
}
