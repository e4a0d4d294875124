package io.blackjack.table.game;

import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The fields of a {@link Move}, which wraps one of these. Each kind of move fills only the fields that it needs.
 *
 * @param player whom the move is for; if empty, it is for every seat, or for whoever's turn it is
 * @param amounts the bet on each spot, or the one amount of any other move that has one
 * @param place the place that a joining player chose
 * @param sideBet the name of a side bet
 * @param turnToken the one decision during which the move is valid
 */
public record Command(
        Move.Kind kind,
        Optional<String> player,
        List<Chips> amounts,
        Optional<Action> action,
        OptionalInt place,
        Optional<String> sideBet,
        Optional<String> turnToken) {

    public static Command of(Move.Kind kind) {
        return new Command(
                kind,
                Optional.empty(),
                ImmutableList.empty(),
                Optional.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                Optional.empty());
    }

    public Command withPlayer(String name) {
        return new Command(kind, Optional.of(name), amounts, action, place, sideBet, turnToken);
    }

    /** Returns the amounts together, if the move has any. */
    public Optional<Chips> amount() {
        return amounts.isEmpty() ? Optional.empty() : Optional.of(NextBets.sum(amounts));
    }

    public Command withAmounts(List<Chips> changed) {
        return new Command(kind, player, ImmutableList.copyOf(changed), action, place, sideBet, turnToken);
    }

    public Command withAction(Action chosen) {
        return new Command(kind, player, amounts, Optional.of(chosen), place, sideBet, turnToken);
    }

    public Command withPlace(int chosen) {
        return new Command(kind, player, amounts, action, OptionalInt.of(chosen), sideBet, turnToken);
    }

    public Command withSideBet(String name) {
        return new Command(kind, player, amounts, action, place, Optional.of(name), turnToken);
    }

    public Command withTurnToken(String token) {
        return new Command(kind, player, amounts, action, place, sideBet, Optional.of(token));
    }
}
