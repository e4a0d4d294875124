package io.blackjack;

import java.util.Locale;
import java.util.Objects;

/**
 * A refusal. Whatever was asked has not happened, and nothing has changed.
 *
 * <p>Programs branch on the {@linkplain #code() code}. The message is for people: one line that says what was wrong and
 * what would be right. It is safe to show to a player, since it never holds an unseen card or a control character.
 */
public final class BlackjackException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int KEPT_AT_EACH_END = 250;

    /** Why something was refused. Later releases may add members. */
    public enum Code {
        /** Text that cannot be read, or a value that is out of range. */
        INVALID,
        /** The game does not allow this now. */
        ILLEGAL_ACTION,
        /** Another player is to act. */
        NOT_YOUR_TURN,
        /** The decision that an action was meant for has passed. */
        STALE_TURN,
        /** Nobody of that name is seated. */
        UNKNOWN_PLAYER,
        /** Somebody of that name is seated already. */
        NAME_TAKEN,
        /** Every seat is taken. */
        TABLE_FULL,
        /** The table does not take a bet of that amount. */
        BAD_BET,
        /** The seat cannot pay. */
        NOT_ENOUGH_CHIPS,
        /** The text is not a save, or has been changed or cut short. */
        DAMAGED_SAVE,
        /** The save was written in a format that came after this release. */
        NEWER_SAVE,
        /** The scoring strategy is not at hand, or cannot be analysed. */
        UNSUPPORTED_SCORING,
        /** The unseen cards could run out before the hand is finished, so it has no exact value. */
        SHOE_TOO_SHORT;

        /** {@return the stable spelling for JSON and logs, such as {@code illegal-action}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Why it was refused. */
    private final Code code;

    /**
     * Makes a refusal. Messages quote what users typed, so control characters are replaced and a very long message
     * loses its middle.
     *
     * @param code why it was refused
     * @param message what was wrong and what would be right
     */
    public BlackjackException(Code code, String message) {
        super(printable(shortened(message)));
        this.code = Objects.requireNonNull(code, "code");
    }

    /** {@return why it was refused} */
    public Code code() {
        return code;
    }

    private static String shortened(String message) {
        int tail = message.length() - KEPT_AT_EACH_END;
        return tail <= KEPT_AT_EACH_END
                ? message
                : message.substring(0, KEPT_AT_EACH_END) + "..." + message.substring(tail);
    }

    private static String printable(String message) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < message.length(); i++) {
            char c = message.charAt(i);
            boolean breaksOrReordersTheLine = (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            text.append(Character.isISOControl(c) || breaksOrReordersTheLine ? '?' : c);
        }
        return text.toString();
    }
}
