package io.blackjack.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.blackjack.cards.Cards;
import io.blackjack.internal.Hex;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Sha256;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/**
 * Names what a table waits for by a hash of the seed and of how the round stands. The hashed text is longer than
 * what a shuffle hashes and has no hidden card in it, so a token tells nothing of the cards.
 */
final class TurnTokens {
    private static final int LENGTH = 12;

    private TurnTokens() {}

    /** Returns the token of the pending decision or, between rounds, that of the next deal. */
    static String of(TableState state) {
        String awaited = state.phase().isInRound() ? "turn " + state.visible().turnId() : "deal";
        return hash(awaited + " of " + state.shoe().seed().toHex() + "\n" + roundSoFar(state));
    }

    /**
     * Tells apart two decisions with one id, which a program gets by going back to an earlier table and playing
     * otherwise. It leaves out all that can change while a decision is pending: chips, next bets, places, and who else
     * is seated. Tokens are stored in buttons, so this text must stay as it is.
     */
    private static String roundSoFar(TableState state) {
        List<Object> lines = new ArrayList<>(List.of(
                state.rules(),
                state.visible().round(),
                state.shoe().number(),
                state.dealt(),
                state.phase(),
                Cards.format(state.visible().dealer().hand().cards())));
        // Between rounds, a player who leaves takes their finished hands along.
        for (Seat seat : state.phase().isInRound() ? state.seats() : List.<Seat>of()) {
            for (Spot spot : seat.spots()) {
                lines.addAll(List.of(
                        seat.player(), spot.bet(), spot.insurance().status(), new TreeMap<>(spot.sideBetAmounts())));
                spot.hands()
                        .forEach(staked -> lines.add(Cards.format(staked.hand().cards()) + " "
                                + staked.hand().status()));
            }
        }
        return String.join("\n", Lists.map(lines, Object::toString));
    }

    private static String hash(String text) {
        return Hex.of(Sha256.create().digest(text.getBytes(UTF_8))).substring(0, LENGTH);
    }
}
