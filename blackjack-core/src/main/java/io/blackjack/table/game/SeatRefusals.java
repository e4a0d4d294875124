package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Detail;
import io.blackjack.internal.language.PlayerRefusal;
import io.blackjack.rules.Chips;
import java.util.ArrayList;
import java.util.List;

/** The refusals about seats that both the table and the readers of typed moves give. */
public final class SeatRefusals {
    private SeatRefusals() {}

    /** Returns the refusal of a name that is not among those seated. */
    public static BlackjackException unknownPlayer(String name, List<String> seatedNames) {
        Detail player = Detail.typed("player", name);
        Detail why = Detail.why("not-seated");
        return seatedNames.isEmpty()
                ? PlayerRefusal.of(UNKNOWN_PLAYER, "refusal.unknown-player-empty-table", player, why)
                : PlayerRefusal.of(
                        UNKNOWN_PLAYER,
                        "refusal.unknown-player",
                        player,
                        Detail.allOf("players", Detail.Kind.SEATED, seatedNames),
                        why);
    }

    /** Returns the refusal of a move for all seats where there is none to take it. */
    public static BlackjackException emptyTable() {
        return PlayerRefusal.of(ILLEGAL_ACTION, "refusal.empty-table", Detail.why("empty-table"));
    }

    /** Returns the refusal of a bet or a deal for all seats where every player is away or leaving. */
    public static BlackjackException nobodyToAsk(boolean anyIsAway) {
        return anyIsAway ? PlayerRefusal.of(ILLEGAL_ACTION, "refusal.all-away", Detail.why("all-away")) : emptyTable();
    }

    public static BlackjackException tooFewChipsToBet(String player, Chips has, Chips needs) {
        return tooFewChips("refusal.too-few-to-bet", player, has, needs, Detail.why("bet"));
    }

    static BlackjackException tooFewChips(String key, String player, Chips has, Chips needs, Detail... more) {
        List<Detail> details =
                new ArrayList<>(List.of(Detail.of("needs", needs), Detail.player(player), Detail.of("has", has)));
        details.addAll(List.of(more));
        return PlayerRefusal.of(NOT_ENOUGH_CHIPS, key, details.toArray(new Detail[0]));
    }
}
