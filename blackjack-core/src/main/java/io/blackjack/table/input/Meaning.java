package io.blackjack.table.input;

import io.blackjack.internal.Nullable;
import io.blackjack.rules.Action;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The meanings of the words that players type. Each has a key in the catalogue, such as {@code typed.sit-out}. */
enum Meaning {
    HIT(Action.HIT),
    STAND(Action.STAND),
    DOUBLE(Action.DOUBLE),
    SPLIT(Action.SPLIT),
    SURRENDER(Action.SURRENDER),
    INSURE(Action.INSURE),
    EVEN_MONEY(Action.INSURE),
    DECLINE(Action.DECLINE),
    YES(Action.INSURE),
    NO(Action.DECLINE),
    BET,
    SIDE,
    REBET,
    SIT_OUT,
    DEAL,
    TIMEOUT,
    BUY,
    JOIN,
    LEAVE,
    AWAY,
    BACK,
    MIN,
    HALF,
    MAX,
    /** This stands for any other text, the console's own commands included. */
    NONE;

    private final @Nullable Action action;

    Meaning() {
        this(null);
    }

    Meaning(@Nullable Action action) {
        this.action = action;
    }

    static Meaning withKey(String key) {
        return Stream.of(values())
                .filter(meaning -> meaning.key().equals(key))
                .findFirst()
                .orElse(NONE);
    }

    String key() {
        return "typed." + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    Optional<Action> action() {
        return Optional.ofNullable(action);
    }

    boolean isYesOrNo() {
        return this == YES || this == NO;
    }
}
