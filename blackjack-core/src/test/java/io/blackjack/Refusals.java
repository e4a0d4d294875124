package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.blackjack.BlackjackException.Code;
import org.assertj.core.api.AbstractStringAssert;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

public final class Refusals {
    private Refusals() {}

    /** Asserts the refusal and its code, and goes on to its message. */
    public static AbstractStringAssert<?> assertRefused(Code code, ThrowingCallable call) {
        return assertThat(refusalOf(code, call).getMessage());
    }

    public static BlackjackException refusalOf(Code code, ThrowingCallable call) {
        BlackjackException refusal = catchThrowableOfType(BlackjackException.class, call);
        assertThat(refusal).as("a refusal with code %s", code).isNotNull();
        assertThat(refusal.code()).as(refusal.getMessage()).isEqualTo(code);
        return refusal;
    }
}
