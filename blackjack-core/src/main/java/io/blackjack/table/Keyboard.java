package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Reads a line from a keyboard that the players share, where anybody may move for everybody. */
final class Keyboard {
    private final TableView view;
    private final Rules rules;
    private final List<Seat> staying;
    private final List<String> commands = new ArrayList<>(List.of("bet", "rebet", "deal", "buy", "join", "leave"));

    Keyboard(TableView view, List<String> ownCommands) {
        this.view = view;
        this.rules = view.rules();
        this.staying = view.occupied.stream().filter(seat -> !seat.leaving()).collect(ImmutableList.toList());
        commands.addAll(ownCommands);
    }

    List<Move> read(String typed) {
        Line line = Vocabulary.line(typed);
        Optional<Action> action = Vocabulary.action(line, view);
        if (action.isPresent()) {
            return List.of(Move.play(action.get()));
        }
        Line rest = line.afterFirstWord();
        return switch (line.firstWord().plain()) {
            case "join" -> List.of(Move.join(MoveNotation.name("join", rest), Chips.ZERO));
            case "leave" -> List.of(Move.leave(player(Line.of(MoveNotation.name("leave", rest)))));
            case "buy" -> List.of(withFigure("buy", rest, Move::addChipsToAll));
            case "bet" -> bets(rest).orElseThrow(() -> noAmount("bet", rest));
            default -> withoutVerb(line);
        };
    }

    private List<Move> withoutVerb(Line line) {
        Optional<Vocabulary.Named> named = Vocabulary.named(line, view);
        if (named.isPresent()) {
            return List.of(bet(named.get()));
        }
        Optional<Vocabulary.Side> side = Vocabulary.side(line, view);
        if (side.isPresent()) {
            String name = side.get().name();
            return List.of(withFigure("side " + name, side.get().rest(), amount -> Move.sideBetAll(name, amount)));
        }
        String plain = line.plain();
        if (plain.equals("deal") || plain.equals("timeout")) {
            return List.of(Move.parse(plain));
        }
        if (Vocabulary.REBET.contains(plain)) {
            return List.of(Move.rebetAll());
        }
        if (line.firstWord().plain().equals("rebet")) {
            return List.of(Move.rebet(player(line.afterFirstWord())));
        }
        if (plain.equals(Vocabulary.SIT_OUT)) {
            return List.of(Move.betAll(Chips.ZERO));
        }
        return ImmutableList.plus(bets(line).orElseThrow(() -> unknown(line)), Move.deal());
    }

    private Optional<List<Move>> bets(Line line) {
        Optional<Vocabulary.Named> named = Vocabulary.named(line, view);
        if (named.isPresent()) {
            return Optional.of(List.of(bet(named.get())));
        }
        Optional<String> player = Vocabulary.seated(line, view);
        if (player.isPresent() && !line.plain().matches("[+-]?[\\d.]+")) {
            throw Refusal.of(
                    INVALID, "{player} is a player here. Give an amount after the name.", seated(player.get()));
        }
        Optional<TypedAmount> amount = TypedAmount.of(line);
        return amount.isPresent() ? amount.map(this::forEveryone) : oneEach(line);
    }

    private List<Move> forEveryone(TypedAmount amount) {
        if (!amount.dependsOnTheSeat()) {
            return List.of(Move.betAll(amount.bet(rules)));
        }
        List<Seat> able = staying.stream()
                .filter(seat -> Betting.isBet(rules, amount.shareOf(rules, seat)))
                .collect(ImmutableList.toList());
        // If nobody is, the richest gets the refusal.
        List<Seat> betting = able.isEmpty() ? List.of(Betting.richest(staying)) : able;
        return ImmutableList.map(betting, seat -> Move.bet(seat.player(), amount.bet(rules, seat)));
    }

    private Optional<List<Move>> oneEach(Line line) {
        List<Optional<TypedAmount>> amounts = ImmutableList.map(
                List.of(line.plain().replace("all in", "all").split(",? ", -1)), word -> TypedAmount.of(Line.of(word)));
        if (!amounts.stream().allMatch(Optional::isPresent)) {
            return Optional.empty();
        }
        if (amounts.size() != staying.size()) {
            throw Refusal.of(
                    INVALID,
                    "That is {amounts} amounts, and the seats taken are {seats}. Give one for all, or one for each.",
                    amounts.size(),
                    staying.size());
        }
        return Optional.of(ImmutableList.generate(amounts.size(), index -> {
            Seat seat = staying.get(index);
            return Move.bet(seat.player(), amounts.get(index).get().bet(rules, seat));
        }));
    }

    private Move bet(Vocabulary.Named named) {
        Seat seat = view.occupied.get(Seating.seatOf(view.occupied, named.player()));
        return Move.bet(seat.player(), named.amount().bet(rules, seat));
    }

    /** For the player who is named beside the figure, or else for everybody. */
    private Move withFigure(String verb, Line rest, Function<Chips, Move> forAll) {
        return Vocabulary.named(rest, view)
                .map(named -> forAll.apply(named.amount().figure()).by(named.player()))
                .orElseGet(() -> forAll.apply(TypedAmount.of(rest)
                        .orElseThrow(() -> noAmount(verb, rest))
                        .figure()));
    }

    /** The table refuses a name that is not seated. */
    private String player(Line name) {
        return Vocabulary.seated(name, view).orElse(name.text());
    }

    private BlackjackException noAmount(String verb, Line rest) {
        if (rest.isEmpty()) {
            return Refusal.of(INVALID, "Give an amount: {move} 25, or " + verb + " 25 Ada for one player.", verb);
        }
        return stranger(rest).orElseGet(() -> TypedAmount.unreadable(rest));
    }

    private BlackjackException unknown(Line line) {
        return stranger(line)
                .filter(refusal -> !Vocabulary.meant(line, view, commands).isPresent())
                .orElseGet(() -> Vocabulary.unknown(line, view, commands));
    }

    /** The refusal of an amount beside a name that is not seated. */
    private Optional<BlackjackException> stranger(Line line) {
        for (int gap : line.gaps()) {
            if (TypedAmount.of(line.before(gap)).isPresent()
                    != TypedAmount.of(line.from(gap)).isPresent()) {
                Line name = TypedAmount.of(line.before(gap)).isPresent() ? line.from(gap) : line.before(gap);
                return Optional.of(Seating.unknown(view.occupied, name.text()));
            }
        }
        return Optional.empty();
    }
}
