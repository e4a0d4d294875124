package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.internal.PlayerNames;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.ScreenText;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads what one player typed. Every move made here is the speaker's, and none of them brings chips. */
final class Speech {
    private final TableView view;
    private final String speaker;
    private final List<String> commands = new ArrayList<>(List.of("bet", "rebet"));

    Speech(TableView view, String speaker, List<String> ownCommands) {
        this.view = view;
        this.speaker = speaker;
        commands.addAll(ownCommands);
    }

    Move read(String typed) {
        Line line = Vocabulary.line(typed);
        Optional<Action> action = Vocabulary.action(line, view);
        if (action.isPresent()) {
            return Move.play(seat().player(), action.get());
        }
        if (Vocabulary.REBET.contains(line.plain())) {
            return Move.rebet(seat().player());
        }
        if (line.plain().equals(Vocabulary.SIT_OUT)) {
            return Move.bet(seat().player(), Chips.ZERO);
        }
        Optional<Vocabulary.Side> side = Vocabulary.side(line, view);
        if (side.isPresent()) {
            Chips amount =
                    amount("side " + side.get().name(), side.get().rest()).figure();
            return Move.sideBet(seat().player(), side.get().name(), amount);
        }
        TypedAmount bet = line.firstWord().plain().equals("bet")
                ? amount("bet", line.afterFirstWord())
                : amount(line).orElseThrow(() -> Vocabulary.unknown(line, view, commands));
        return Move.bet(seat().player(), bet.bet(view.rules(), seat()));
    }

    private TypedAmount amount(String verb, Line rest) {
        return amount(rest)
                .orElseThrow(() -> rest.isEmpty()
                        ? Refusal.of(INVALID, "Give an amount, as in {move} 25.", verb)
                        : TypedAmount.unreadable(rest));
    }

    private Optional<TypedAmount> amount(Line line) {
        Optional<TypedAmount> alone = TypedAmount.of(line);
        return alone.isPresent() ? alone : Vocabulary.named(line, view).map(this::own);
    }

    private TypedAmount own(Vocabulary.Named named) {
        if (!named.player().equals(seat().player())) {
            throw Refusal.of(ILLEGAL_ACTION, "{player} cannot bet for another player.", seated(seat().player()))
                    .with("why", "not-own-seat");
        }
        return named.amount();
    }

    private Seat seat() {
        int index = PlayerNames.find(view.occupied, Seat::player, speaker);
        if (index < 0) {
            throw Refusal.of(
                    UNKNOWN_PLAYER, "{player} is not at the table. Join first.", seated(ScreenText.printable(speaker)));
        }
        return view.occupied.get(index);
    }
}
