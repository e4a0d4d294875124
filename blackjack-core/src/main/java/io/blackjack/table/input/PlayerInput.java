package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.internal.ScreenText;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.table.input.Vocabulary.AmountForSeat;
import io.blackjack.table.input.Vocabulary.NamedSideBet;
import java.util.List;
import java.util.Optional;

/** Reads what one player typed. Every move made here is that player's own, and none of them brings chips. */
public final class PlayerInput {
    private final TableView view;
    private final String speaker;
    private final Messages words;
    private final Vocabulary vocabulary;

    public PlayerInput(TableView view, String speaker, Messages words, List<String> ownCommands) {
        this.view = view;
        this.speaker = speaker;
        this.words = words;
        vocabulary = new Vocabulary(view, words, List.of(Meaning.BET, Meaning.REBET), ownCommands);
    }

    public Move read(String typed) {
        TypedLine line = Vocabulary.lineOf(typed);
        Optional<Action> action = vocabulary.action(line);
        if (action.isPresent()) {
            return Move.play(seat().player(), action.get());
        }
        Meaning meaning = Vocabulary.meaningOf(line, words);
        if (meaning == Meaning.REBET) {
            return Move.rebet(seat().player());
        }
        if (meaning == Meaning.SIT_OUT) {
            return Move.bet(seat().player(), Chips.ZERO);
        }
        if (meaning == Meaning.AWAY || meaning == Meaning.BACK) {
            return meaning == Meaning.AWAY ? Move.away(seat().player()) : Move.back(seat().player());
        }
        if (meaning == Meaning.DEAL) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.table-deals",
                    Detail.text(line.text()),
                    vocabulary.choices(),
                    Detail.why("table-deals"));
        }
        Optional<NamedSideBet> sideBet = vocabulary.sideBet(line);
        if (sideBet.isPresent()) {
            String name = sideBet.get().name();
            String verb = vocabulary.wordsForSideBet(name);
            Chips amount = requiredAmount(verb, sideBet.get().rest()).asFigure();
            return Move.sideBet(seat().player(), name, amount);
        }
        Vocabulary.Start start = Vocabulary.startOf(line, words);
        TypedAmount bet = start.meaning() == Meaning.BET
                ? requiredAmount(vocabulary.word(Meaning.BET), start.rest())
                : ownAmount(line).orElseThrow(() -> vocabulary.unknown(line));
        return Move.bet(seat().player(), bet.asBetsOf(seat(), view.rules()));
    }

    private TypedAmount requiredAmount(String verb, TypedLine rest) {
        if (rest.isEmpty()) {
            throw InputRefusals.noAmount("refusal.amount-missing", verb);
        }
        return ownAmount(rest).orElseThrow(() -> TypedAmount.unreadable(rest, words));
    }

    /** Reads an amount, which may have the speaker's own name beside it. */
    private Optional<TypedAmount> ownAmount(TypedLine line) {
        Optional<TypedAmount> alone = TypedAmount.of(line, words);
        if (alone.isPresent()) {
            return alone;
        }
        Optional<AmountForSeat> named = vocabulary.amountForSeat(line);
        if (named.isPresent() && !named.get().seat().player().equals(seat().player())) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "refusal.not-own-seat", Detail.player(seat().player()), Detail.why("not-own-seat"));
        }
        return named.map(AmountForSeat::amount);
    }

    /** The seat is looked up only once a line is understood, so that a typing slip is reported as that. */
    private SeatView seat() {
        return view.seat(speaker)
                .orElseThrow(() -> new BlackjackException(
                        UNKNOWN_PLAYER,
                        "refusal.not-joined",
                        Detail.player(ScreenText.printable(speaker)),
                        Detail.why("not-joined")));
    }
}
