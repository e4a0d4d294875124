package io.blackjack.table.game;

import io.blackjack.internal.Nullable;
import io.blackjack.table.SeatView;
import java.util.Objects;
import java.util.function.Function;

/**
 * Lets other packages of the core read the seat behind a {@link SeatView}, without a public method on the view. The
 * view's class hands over the way to do so when it is loaded, which is before anybody can have a view.
 */
public final class SeatAccess {
    private static volatile @Nullable Function<SeatView, Seat> reader;

    private SeatAccess() {}

    public static void grant(Function<SeatView, Seat> seatOfView) {
        reader = seatOfView;
    }

    public static Seat seatOf(SeatView view) {
        return Objects.requireNonNull(reader).apply(view);
    }
}
