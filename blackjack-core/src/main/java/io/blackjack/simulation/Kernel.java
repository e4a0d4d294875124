package io.blackjack.simulation;

import io.blackjack.engine.Kinds;
import io.blackjack.rules.Rules;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The fast path: plays a chart by the lookups of a {@link Playbook}, and allocates nothing. A property test holds it to
 * the table, card for card.
 */
final class Kernel implements ChunkPlayer {
    private final Playbook book;
    private final FastShoe shoe;
    private final boolean holeCard;
    private final int[] splitEndings;
    private final int[] waiting;
    private final int deckSize;
    final Ledger ledger;

    /** Empty without a count. */
    private final int[] tags;

    /** The running count of the cards above each place in the shoe. All of them are seen by the end of their round. */
    private final int[] running;

    Kernel(Rules rules, Playbook book, FastShoe shoe, Optional<Count> count) {
        this.book = book;
        this.shoe = shoe;
        holeCard = rules.hasHoleCard();
        splitEndings = new int[rules.maxHands()];
        waiting = new int[rules.maxHands()];
        deckSize = shoe.size() / rules.decks();
        ledger = new Ledger(book.nets);
        tags = count.map(system -> IntStream.range(0, book.faces.count())
                        .map(face ->
                                system.halves(Kinds.of(book.faces.card(face).rank())))
                        .toArray())
                .orElse(new int[0]);
        running = new int[shoe.cut()];
    }

    @Override
    public void play(long seed, long chunk, int rounds, Tally tally) {
        shoe.start(seed, chunk);
        for (int round = 0; round < rounds; round++) {
            int trueCount = startRound();
            ledger.record(trueCount, playRound());
        }
        ledger.moveTo(tally);
    }

    /** Shuffles if that is due, and returns the true count. */
    int startRound() {
        boolean fresh = shoe.startRound();
        if (tags.length == 0) {
            return 0;
        }
        if (fresh) {
            int count = 0;
            for (int place = 1; place < running.length; place++) {
                count += tags[shoe.faceAt(place - 1)];
                running[place] = count;
            }
        }
        return Count.trueCount(running[shoe.dealt()], shoe.size() - shoe.dealt(), deckSize);
    }

    /** Returns the number of its net in the ledger. */
    int playRound() {
        int top = shoe.dealt();
        shoe.skip(holeCard ? 4 : 3);
        int first = shoe.faceAt(top);
        int up = shoe.faceAt(top + 1);
        int second = shoe.faceAt(top + 2);
        int dealer = book.upCard[up];
        if (holeCard) {
            dealer = book.dealer[dealer + shoe.faceAt(top + 3)];
            if (dealer == book.dealerBlackjack) {
                return book.firstNet[~book.unplayed[Playbook.index(0, first, second)]][~dealer];
            }
        }
        int player = book.opening[Playbook.index(up, first, second)];
        if (player == Playbook.SPLIT) {
            return playSplit(first, second, up, dealer);
        }
        int ending = ~finish(book.player, player);
        return book.firstNet[ending][playDealer(dealer, book.contested[ending])];
    }

    private int playSplit(int first, int second, int up, int dealer) {
        // The cards that wait for their turn, the next one last.
        waiting[0] = second;
        waiting[1] = first;
        int hands = 2;
        int played = 0;
        int contested = 0;
        while (played < hands) {
            int card = waiting[hands - played - 1];
            int player = finish(book.player, book.splitHand[Playbook.index(hands, up, card)]);
            if (player == Playbook.SPLIT) {
                waiting[hands - played - 1] = shoe.faceAt(shoe.dealt() - 1);
                waiting[hands++ - played] = card;
            } else {
                splitEndings[played++] = ~player;
                contested |= book.contested[~player];
            }
        }
        int dealerEnding = playDealer(dealer, contested);
        int net = book.firstNet[splitEndings[0]][dealerEnding];
        for (int hand = 1; hand < hands; hand++) {
            net = ledger.plus(net, book.laterNet[splitEndings[hand]][dealerEnding]);
        }
        return net;
    }

    /** The mask is all ones if the dealer must draw, and otherwise 0. */
    private int playDealer(int dealt, int contested) {
        int dealer = holeCard ? dealt : book.dealer[dealt + shoe.draw()];
        int idle = dealer == book.dealerBlackjack ? dealer : book.dealerOther;
        return ~finish(book.dealer, (dealer & contested) | (idle & ~contested));
    }

    /**
     * Draws until the hand ends. Whether it takes another card is too random for a processor to predict, so the first
     * two steps are always taken, and only the cards that they used are dealt.
     */
    private int finish(int[] next, int from) {
        int state = from;
        if (shoe.hasReady(2)) {
            int afterOne = Machine.step(next, from, shoe.faceAt(shoe.dealt()));
            state = Machine.step(next, afterOne, shoe.faceAt(shoe.dealt() + 1));
            shoe.skip((~from >>> 31) + (~afterOne >>> 31));
        }
        while (state >= 0) {
            state = next[state + shoe.draw()];
        }
        return state;
    }
}
