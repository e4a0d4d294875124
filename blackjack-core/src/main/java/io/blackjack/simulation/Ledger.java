package io.blackjack.simulation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * One thread's count of rounds on the fast path. It numbers each {@link Net} as it comes, to add and count by lookup.
 */
final class Ledger {
    private static final int COUNTS = 2 * Tally.FURTHEST + 1;

    private final List<Net> nets = new ArrayList<>();
    private final Map<Net, Integer> numbers = new HashMap<>();
    private final int handNets;

    /** One more than the number of a net plus a hand's net; 0 until that has been needed. */
    private int[] sums = {};

    private long[] rounds = {};

    /** The nets of single hands take the first numbers, in their order. */
    Ledger(List<Net> ofHands) {
        handNets = ofHands.size();
        ofHands.forEach(this::number);
    }

    Net net(int number) {
        return nets.get(number);
    }

    int plus(int net, int handNet) {
        int at = net * handNets + handNet;
        if (sums[at] == 0) {
            int sum = number(nets.get(net).plus(nets.get(handNet)));
            sums[at] = sum + 1;
        }
        return sums[at] - 1;
    }

    void record(int count, int net) {
        rounds[net * COUNTS + Tally.clamped(count) + Tally.FURTHEST]++;
    }

    void moveTo(Tally tally) {
        for (int at = 0; at < nets.size() * COUNTS; at++) {
            if (rounds[at] > 0) {
                tally.record(at % COUNTS - Tally.FURTHEST, nets.get(at / COUNTS), rounds[at]);
                rounds[at] = 0;
            }
        }
    }

    int number(Net net) {
        Integer number = numbers.get(net);
        if (number == null) {
            number = nets.size();
            numbers.put(net, number);
            nets.add(net);
            if (rounds.length < nets.size() * COUNTS) {
                sums = Arrays.copyOf(sums, 2 * nets.size() * handNets);
                rounds = Arrays.copyOf(rounds, 2 * nets.size() * COUNTS);
            }
        }
        return number;
    }
}
