package io.blackjack.table.game;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NAME_TAKEN;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.BlackjackException;
import io.blackjack.internal.PlayerNames;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.ScreenText;
import java.util.List;

/** Decides what a player may be called. */
public final class SeatNames {
    private static final int LONGEST = 64;

    private SeatNames() {}

    /**
     * Returns a name trimmed, or refuses it if no table could hold it. This is all that is asked of a name in a save,
     * which may be older than the further checks on a new player's name.
     */
    public static String storable(String typed) {
        String name = PlayerNames.trimmed(typed);
        int length = name.codePointCount(0, name.length());
        if (length < 1 || length > LONGEST) {
            throw Refusal.of(INVALID, "A name has 1 to {most} characters, not {length}.", LONGEST, length);
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw badName("cannot hold a control character or half of a character", "control-character");
        }
        return name;
    }

    /** Refuses a new player's name if it could not be shown, or could not be told from a seated player's. */
    static void requireFitToJoin(String name, List<Seat> seats) {
        if (!ScreenText.isPrintable(name)) {
            throw badName("cannot hold a line separator or a direction override", "control-character");
        }
        if (ScreenText.visible(name).isEmpty()) {
            throw badName("needs a character that can be seen", "invisible-name");
        }
        int namesake = PlayerNames.find(seats, seat -> ScreenText.visible(seat.player()), ScreenText.visible(name));
        if (namesake >= 0) {
            throw Refusal.of(
                    NAME_TAKEN,
                    "{player} is already at the table. Choose another name.",
                    seated(seats.get(namesake).player()));
        }
    }

    private static BlackjackException badName(String rule, String why) {
        return new BlackjackException(INVALID, "A name " + rule + ".").with("why", why);
    }
}
