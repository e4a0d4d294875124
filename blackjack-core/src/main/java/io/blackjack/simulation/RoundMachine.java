package io.blackjack.simulation;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/**
 * Joins the player's and the dealer's {@link Machine} into one table that plays round after round for a lone seat:
 * {@code state = next[state + face]} for each card, from {@link #start}.
 *
 * <ul>
 *   <li>An odd state has just ended a round with some {@link #net}, and deals the next.
 *   <li>{@link #RARE} gives the round up, for a split or insurance.
 *   <li>Any other negative state depends on the count: see {@link #inZone}.
 * </ul>
 */
final class RoundMachine {
    static final int RARE = Playbook.SPLIT;

    final int start;

    private final Playbook book;
    private final boolean holeCard;
    private final int faces;
    private final int zones;
    private final Map<List<Integer>, Integer> states = new HashMap<>();
    private final Map<IntBuffer, Integer> places = new HashMap<>();

    /** The state that ends a round, by the number of its net. */
    private final int[] ends;

    private int[] next = {};
    private int size;

    RoundMachine(Playbook book, boolean holeCard) {
        this.book = book;
        this.holeCard = holeCard;
        faces = book.faces.count();
        zones = book.zones.length == 0 ? 1 : book.zones[book.zones.length - 1] / faces + 1;
        ends = new int[book.nets.size()];
        // The net lies before the state's row, which is filled in once the start is known.
        Arrays.setAll(ends, net -> add(Arrays.copyOf(new int[] {net}, faces + 1)) + 1);
        start = row(first -> row(up -> row(second -> holeCard
                ? row(hole -> dealt(first, up, second, book.dealer[book.upCard[up] + hole]))
                : dealt(first, up, second, book.upCard[up]))));
        for (int end : ends) {
            System.arraycopy(next, start, next, end, faces);
        }
    }

    int[] next() {
        return next;
    }

    /** The number of a net among the playbook's. */
    int net(int oddState) {
        return next[oddState - 1];
    }

    /** The zone is numbered as a {@link Machine} does. */
    int inZone(int negativeState, int zone) {
        return next[zone / faces - negativeState];
    }

    private int dealt(int first, int up, int second, int dealer) {
        return byZone(zone -> {
            if (book.insures[zone + up]) {
                return RARE;
            }
            return dealer == book.dealerBlackjack
                    ? dealersTurn(book.unplayed[Playbook.index(0, first, second)], dealer)
                    : playersTurn(book.player[book.firstCard[Playbook.index(1, up, first)] + zone + second], dealer);
        });
    }

    private int playersTurn(int player, int dealer) {
        if (player >= 0) {
            return state(
                    List.of(0, player, dealer),
                    face -> byZone(zone -> playersTurn(book.player[player + zone + face], dealer)));
        }
        if (player == Playbook.SPLIT) {
            return RARE;
        }
        return holeCard
                ? dealersTurn(player, dealer)
                : state(List.of(0, player, dealer), face -> dealersTurn(player, book.dealer[dealer + face]));
    }

    private int dealersTurn(int player, int dealer) {
        if (dealer >= 0 && book.contested[~player] != 0) {
            return state(List.of(1, player, dealer), face -> dealersTurn(player, book.dealer[dealer + face]));
        }
        return ends[book.firstNet[~player][~(dealer < 0 ? dealer : book.dealerOther)]];
    }

    /** The key says whose turn it is, and the states of the two hands. */
    private int state(List<Integer> key, IntUnaryOperator afterFace) {
        Integer state = states.get(key);
        if (state == null) {
            state = row(afterFace);
            states.put(key, state);
        }
        return state;
    }

    private int byZone(IntUnaryOperator inZone) {
        int[] row = new int[zones];
        Arrays.setAll(row, zone -> inZone.applyAsInt(zone * faces));
        for (int state : row) {
            if (state != row[0]) {
                return -add(row);
            }
        }
        return row[0];
    }

    private int row(IntUnaryOperator afterFace) {
        int[] row = new int[faces];
        Arrays.setAll(row, afterFace);
        return add(row);
    }

    /** Returns its place, which is even. Equal rows share one, which keeps the table in the processor's cache. */
    private int add(int[] row) {
        return places.computeIfAbsent(IntBuffer.wrap(row), added -> {
            int place = size;
            size += row.length + row.length % 2;
            next = size > next.length ? Arrays.copyOf(next, 2 * size) : next;
            System.arraycopy(row, 0, next, place, row.length);
            return place;
        });
    }
}
