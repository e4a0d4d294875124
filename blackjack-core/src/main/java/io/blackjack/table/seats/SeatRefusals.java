package io.blackjack.table.seats;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.rules.Chips;
import java.util.ArrayList;
import java.util.List;

/** The refusals about seats that the table shares with those who read its moves or its views. */
public final class SeatRefusals {
    private SeatRefusals() {}

    /** Returns the refusal of advice in a phase in which no seat is to decide. */
    public static BlackjackException noDecision(Enum<?> phase) {
        return new BlackjackException(
                ILLEGAL_ACTION, "refusal.no-decision", Detail.of("phase", phase), Detail.why("no-round"));
    }

    /** Returns the refusal of a name that is not among those seated. */
    public static BlackjackException unknownPlayer(String name, List<String> seatedNames) {
        Detail player = Detail.of("player", Detail.Kind.TYPED, name);
        Detail why = Detail.why("not-seated");
        return seatedNames.isEmpty()
                ? new BlackjackException(UNKNOWN_PLAYER, "refusal.unknown-player-empty-table", player, why)
                : new BlackjackException(
                        UNKNOWN_PLAYER,
                        "refusal.unknown-player",
                        player,
                        Detail.of("players", Detail.Kind.SEATED, seatedNames),
                        why);
    }

    /** Returns the refusal of a move for all seats where there is none to take it. */
    public static BlackjackException emptyTable() {
        return new BlackjackException(ILLEGAL_ACTION, "refusal.empty-table", Detail.why("empty-table"));
    }

    /** Returns the refusal of a bet or a deal for all seats where every player is away or leaving. */
    public static BlackjackException nobodyToAsk(boolean anyIsAway) {
        return anyIsAway
                ? new BlackjackException(ILLEGAL_ACTION, "refusal.all-away", Detail.why("all-away"))
                : emptyTable();
    }

    public static BlackjackException tooFewChipsToBet(String player, Chips has, Chips needs) {
        return tooFewChips("refusal.too-few-to-bet", player, has, needs, Detail.why("bet"));
    }

    public static BlackjackException tooFewChips(String key, String player, Chips has, Chips needs, Detail... more) {
        List<Detail> details =
                new ArrayList<>(List.of(Detail.of("needs", needs), Detail.player(player), Detail.of("has", has)));
        details.addAll(List.of(more));
        return new BlackjackException(NOT_ENOUGH_CHIPS, key, details.toArray());
    }
}
