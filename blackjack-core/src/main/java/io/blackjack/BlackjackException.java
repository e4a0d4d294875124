package io.blackjack;

import io.blackjack.internal.Json;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;

/**
 * A refusal. Whatever was asked has not happened, and nothing has changed.
 *
 * <p>Programs branch on the {@linkplain #code() code}, and find the facts in the {@linkplain #details() details}. The
 * message is for people: one line that says what was wrong and what would be right. It never holds an unseen card or a
 * control character, but <b>it repeats what users typed</b>. Where text has a meaning, as {@code @everyone} has in a
 * chat, show {@link io.blackjack.text.Narrator#explain} instead. That also translates it: {@link #getMessage()} is
 * always English.
 */
public final class BlackjackException extends RuntimeException {
    private static final long serialVersionUID = 1L;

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
        SHOE_TOO_SHORT,
        /** Somebody sits at that place already. */
        PLACE_TAKEN,
        /** A payout rule or side bet of your own is not at hand, or cannot be analysed. */
        UNSUPPORTED_RULE,
        /** A payout rule or side bet of your own threw the exception that is this one's cause, or answered wildly. */
        OWN_RULE_FAILED;

        /** {@return the stable spelling for JSON and logs, such as {@code illegal-action}} */
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Why it was refused. */
    private final Code code;

    /** What the message is made of. */
    private final RefusalText message;

    /**
     * Makes a refusal without details, in words that no catalogue has. Messages quote what users typed, so control
     * characters are replaced and a very long message loses its middle.
     *
     * @param code why it was refused
     * @param message what was wrong and what would be right
     */
    public BlackjackException(Code code, String message) {
        this(code, RefusalText.plain(message), RefusalText.printable(message));
    }

    /**
     * Makes a refusal whose message is built from its details.
     *
     * @param code why it was refused
     * @param message a key of {@link Messages}, which is then worded in any language. Or English with each detail's
     *     name in braces, such as <code>{player} has {has} chips.</code>
     * @param details for a key, each {@link Detail} in any order. For English, a plain value for each pair of braces in
     *     their order: what users typed stands between double quotes there, and a list is joined by commas, or in
     *     <code>{actions or}</code> by that word at its end.
     */
    public BlackjackException(Code code, String message, Object... details) {
        this(code, RefusalText.of(message, details));
    }

    private BlackjackException(Code code, RefusalText message) {
        this(code, message, message.printableIn(Messages.english()));
    }

    private BlackjackException(Code code, RefusalText message, String english) {
        super(english);
        this.code = Objects.requireNonNull(code, "code");
        this.message = message;
    }

    /** {@return why it was refused} */
    public Code code() {
        return code;
    }

    /**
     * Gives the facts, for a program that words a refusal itself. Where one code has several causes at a
     * table, {@code why} names the cause. Later releases may add details.
     *
     * @return by name, such as {@code player}, {@code has} and {@code needs}: each a {@code String}, a {@code
     *     BigDecimal} or a {@code List} of strings
     */
    public Map<String, Object> details() {
        return message.details();
    }

    /**
     * Adds a detail that the message does not show.
     *
     * @param name such as {@code why}
     * @param value a number, a collection, or anything else as its text
     * @return the same refusal with that detail too
     */
    public BlackjackException with(String name, Object value) {
        return new BlackjackException(code, message.with(name, value), String.valueOf(getMessage()));
    }

    /**
     * Words the message in a language. Every refusal that a player can cause is translated, and any other is English.
     *
     * @param words the language
     * @return one line, which like {@link #getMessage()} repeats what users typed
     */
    public String getMessage(Messages words) {
        return message.printableIn(words);
    }

    /**
     * Words the message in a language, for a place where text has a meaning.
     *
     * @param words the language
     * @param names is given the name of each seated player in it
     * @param quoting is given all else that users typed; of a refusal without details, the whole message
     * @return the message in that language
     */
    public String getMessage(Messages words, UnaryOperator<String> names, UnaryOperator<String> quoting) {
        return message.in(words, names, quoting);
    }

    /** {@return one line of ASCII JSON: an {@code error} with the {@code code}, {@code message} and {@code details}} */
    public String toJson() {
        return toJson(code.toString());
    }

    /**
     * Writes the same JSON under a code that only your program has.
     *
     * @param ownCode such as {@code not-found}
     * @return one line of ASCII JSON
     */
    public String toJson(String ownCode) {
        return toJson(ownCode, getMessage(Messages.english()));
    }

    /**
     * Writes the same JSON with the {@code message} in a language. The code and the details are the same in all.
     *
     * @param words the language
     * @return one line of ASCII JSON
     */
    public String toJson(Messages words) {
        return toJson(code.toString(), getMessage(words));
    }

    private String toJson(String shownCode, String text) {
        Json details = new Json();
        details().forEach(details::with);
        Json error = new Json().with("code", shownCode).with("message", text).with("details", details);
        return new Json().with("error", error).toString();
    }
}
