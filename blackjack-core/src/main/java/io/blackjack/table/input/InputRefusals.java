package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.TypedLine;
import java.util.Optional;

/** The refusals that the strict notation and people's typing have in common. */
final class InputRefusals {
    private InputRefusals() {}

    /** Suggests the word that was probably meant or, failing that, lists the choices. */
    static BlackjackException unknownCommand(String typed, Optional<String> meant, Detail choices) {
        Detail why = Detail.why("unknown-command");
        return meant.isPresent()
                ? new BlackjackException(
                        INVALID,
                        "refusal.unknown-command-meant",
                        Detail.text(typed),
                        Detail.of("meant", meant.get()),
                        why)
                : new BlackjackException(INVALID, "refusal.unknown-command", Detail.text(typed), choices, why);
    }

    /**
     * Returns a name that may not be left out.
     *
     * @param example the words before the name, for the refusal to show
     */
    static String requiredName(String example, TypedLine name) {
        if (name.isEmpty()) {
            throw new BlackjackException(
                    INVALID, "refusal.name-missing", Detail.of("move", example), Detail.why("no-name"));
        }
        return name.text();
    }

    /**
     * Returns the refusal of a move that lacks its amount.
     *
     * @param example the words before the amount, for the refusal to show
     */
    static BlackjackException noAmount(String key, String example) {
        return new BlackjackException(INVALID, key, Detail.of("move", example), Detail.why("no-amount"));
    }
}
