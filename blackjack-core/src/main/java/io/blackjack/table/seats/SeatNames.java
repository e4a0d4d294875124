package io.blackjack.table.seats;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NAME_TAKEN;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.PlayerNames;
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
            throw new BlackjackException(
                    INVALID,
                    "refusal.name-length",
                    Detail.of("most", LONGEST),
                    Detail.of("length", length),
                    Detail.why("name-length"));
        }
        if (name.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw badName("refusal.name-control-character", "control-character");
        }
        return name;
    }

    /** Refuses a new player's name if it could not be shown, or could not be told from a seated player's. */
    public static void requireFitToJoin(String name, List<String> seated) {
        if (!ScreenText.isPrintable(name)) {
            throw badName("refusal.name-line-separator", "control-character");
        }
        if (ScreenText.visible(name).isEmpty()) {
            throw badName("refusal.name-invisible", "invisible-name");
        }
        int namesake = PlayerNames.find(seated, ScreenText::visible, ScreenText.visible(name));
        if (namesake >= 0) {
            throw new BlackjackException(NAME_TAKEN, "refusal.name-taken", Detail.player(seated.get(namesake)));
        }
    }

    private static BlackjackException badName(String key, String why) {
        return new BlackjackException(INVALID, key, Detail.why(why));
    }
}
