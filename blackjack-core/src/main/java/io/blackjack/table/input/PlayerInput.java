package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.internal.Refusal;
import io.blackjack.internal.ScreenText;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads what one player typed. Every move made here is that player's own, and none of them brings chips. */
public final class PlayerInput {
    private final TableView view;
    private final String speaker;

    /** The words to offer for a line that is not understood. */
    private final List<String> commands = new ArrayList<>(List.of("bet", "rebet"));

    public PlayerInput(TableView view, String speaker, List<String> ownCommands) {
        this.view = view;
        this.speaker = speaker;
        commands.addAll(ownCommands);
    }

    public Move read(String typed) {
        TypedLine line = Vocabulary.lineOf(typed);
        Optional<Action> action = Vocabulary.action(line, view);
        if (action.isPresent()) {
            return Move.play(seat().player(), action.get());
        }
        if (Vocabulary.REBET.contains(line.asKeyword())) {
            return Move.rebet(seat().player());
        }
        if (line.asKeyword().equals(Vocabulary.SIT_OUT)) {
            return Move.bet(seat().player(), Chips.ZERO);
        }
        Optional<NamedSideBet> sideBet = NamedSideBet.atStartOf(line, view.rules());
        if (sideBet.isPresent()) {
            String name = sideBet.get().name();
            Chips amount = requiredAmount("side " + name, sideBet.get().rest()).asFigure();
            return Move.sideBet(seat().player(), name, amount);
        }
        TypedAmount bet = line.firstWord().asKeyword().equals("bet")
                ? requiredAmount("bet", line.afterFirstWord())
                : ownAmount(line).orElseThrow(() -> Vocabulary.unknown(line, view, commands));
        return Move.bet(seat().player(), bet.asBetOf(seat(), view.rules()));
    }

    private TypedAmount requiredAmount(String verb, TypedLine rest) {
        if (rest.isEmpty()) {
            throw Refusal.of(INVALID, "Give an amount, as in {move} 25.", verb);
        }
        return ownAmount(rest).orElseThrow(() -> TypedAmount.unreadable(rest));
    }

    /** Reads an amount, which may have the speaker's own name beside it. */
    private Optional<TypedAmount> ownAmount(TypedLine line) {
        Optional<TypedAmount> alone = TypedAmount.of(line);
        if (alone.isPresent()) {
            return alone;
        }
        Optional<AmountForSeat> named = AmountForSeat.of(line, view);
        if (named.isPresent() && !named.get().seat().player().equals(seat().player())) {
            throw Refusal.of(ILLEGAL_ACTION, "{player} cannot bet for another player.", seated(seat().player()))
                    .with("why", "not-own-seat");
        }
        return named.map(AmountForSeat::amount);
    }

    /** The seat is looked up only once a line is understood, so that a typing slip is reported as that. */
    private SeatView seat() {
        return view.seat(speaker)
                .orElseThrow(() -> Refusal.of(
                        UNKNOWN_PLAYER,
                        "{player} is not at the table. Join first.",
                        seated(ScreenText.printable(speaker))));
    }
}
