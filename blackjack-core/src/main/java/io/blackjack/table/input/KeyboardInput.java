package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.seated;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.table.game.BetLimits;
import io.blackjack.table.game.Seating;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Reads a line from a keyboard that the players share, where anybody may move for everybody. */
public final class KeyboardInput {
    private final TableView view;
    private final Rules rules;

    /** The seats whose players are not leaving, and so may bet. */
    private final List<SeatView> staying;

    /** The words to offer for a line that is not understood. */
    private final List<String> commands = new ArrayList<>(List.of("bet", "rebet", "deal", "buy", "join", "leave"));

    public KeyboardInput(TableView view, List<String> ownCommands) {
        this.view = view;
        this.rules = view.rules();
        this.staying = view.seats().stream().filter(seat -> !seat.isLeaving()).collect(ImmutableList.toList());
        commands.addAll(ownCommands);
    }

    public List<Move> read(String typed) {
        TypedLine line = Vocabulary.lineOf(typed);
        Optional<Action> action = Vocabulary.action(line, view);
        if (action.isPresent()) {
            return List.of(Move.play(action.get()));
        }
        TypedLine rest = line.afterFirstWord();
        return switch (line.firstWord().asKeyword()) {
            case "join" -> List.of(Move.join(MoveNotation.requiredName("join", rest), Chips.ZERO));
            case "leave" -> List.of(Move.leave(seatedName(TypedLine.of(MoveNotation.requiredName("leave", rest)))));
            case "buy" -> List.of(forOneOrAll("buy", rest, Move::addChips, Move::addChipsToAll));
            case "bet" -> bets(rest).orElseThrow(() -> noAmount("bet", rest));
            default -> readOtherLine(line);
        };
    }

    /** A name with an amount is tried first, so that a player who is called "Rebet" or "Side" can still bet. */
    private List<Move> readOtherLine(TypedLine line) {
        Optional<AmountForSeat> named = AmountForSeat.of(line, view);
        if (named.isPresent()) {
            return List.of(bet(named.get().seat(), named.get().amount()));
        }
        Optional<NamedSideBet> sideBet = NamedSideBet.atStartOf(line, rules);
        if (sideBet.isPresent()) {
            String name = sideBet.get().name();
            return List.of(forOneOrAll(
                    "side " + name,
                    sideBet.get().rest(),
                    (player, amount) -> Move.sideBet(player, name, amount),
                    amount -> Move.sideBetAll(name, amount)));
        }
        String keyword = line.asKeyword();
        if (keyword.equals("deal") || keyword.equals("timeout")) {
            return List.of(Move.parse(keyword));
        }
        if (Vocabulary.REBET.contains(keyword)) {
            return List.of(Move.rebetAll());
        }
        if (line.firstWord().asKeyword().equals("rebet")) {
            return List.of(Move.rebet(seatedName(line.afterFirstWord())));
        }
        if (keyword.equals(Vocabulary.SIT_OUT)) {
            return List.of(Move.betAll(Chips.ZERO));
        }
        return ImmutableList.plus(bets(line).orElseThrow(() -> unknown(line)), Move.deal());
    }

    /** Reads an amount for one named seat, one amount for all seats, or an amount for each. */
    private Optional<List<Move>> bets(TypedLine line) {
        Optional<AmountForSeat> named = AmountForSeat.of(line, view);
        if (named.isPresent()) {
            return Optional.of(List.of(bet(named.get().seat(), named.get().amount())));
        }
        Optional<SeatView> seat = AmountForSeat.seatCalled(line, view);
        boolean isNumber = line.asKeyword().matches("[+-]?[\\d.]+");
        if (seat.isPresent() && !isNumber) {
            throw Refusal.of(
                    INVALID,
                    "{player} is a player here. Give an amount after the name.",
                    seated(seat.get().player()));
        }
        Optional<TypedAmount> amount = TypedAmount.of(line);
        return amount.isPresent() ? amount.map(this::sameBetForAll) : oneBetEach(line);
    }

    private List<Move> sameBetForAll(TypedAmount amount) {
        if (!amount.dependsOnTheSeat()) {
            return List.of(Move.betAll(amount.asBet(rules)));
        }
        List<SeatView> able = staying.stream()
                .filter(seat -> BetLimits.isBet(rules, amount.shareOf(seat, rules)))
                .collect(ImmutableList.toList());
        // If no seat can bet that, the richest is asked to, so that the refusal is about the nearest miss.
        return ImmutableList.map(able.isEmpty() ? List.of(richest()) : able, seat -> bet(seat, amount));
    }

    private SeatView richest() {
        return staying.stream().max(Comparator.comparing(SeatView::chips)).orElseThrow(Seating::emptyTable);
    }

    private Optional<List<Move>> oneBetEach(TypedLine line) {
        List<TypedAmount> amounts = new ArrayList<>();
        for (String word : line.asKeyword().replace("all in", "all").split(",? ", -1)) {
            Optional<TypedAmount> amount = TypedAmount.of(TypedLine.of(word));
            if (!amount.isPresent()) {
                return Optional.empty();
            }
            amounts.add(amount.get());
        }
        if (amounts.size() != staying.size()) {
            throw Refusal.of(
                    INVALID,
                    "That is {amounts} amounts, and the seats taken are {seats}. Give one for all, or one for each.",
                    amounts.size(),
                    staying.size());
        }
        return Optional.of(
                ImmutableList.generate(amounts.size(), index -> bet(staying.get(index), amounts.get(index))));
    }

    private Move bet(SeatView seat, TypedAmount amount) {
        return Move.bet(seat.player(), amount.asBetOf(seat, rules));
    }

    /** Reads a figure, and makes the move for the player who is named beside it, or else for everybody. */
    private Move forOneOrAll(
            String verb, TypedLine rest, BiFunction<String, Chips, Move> forOne, Function<Chips, Move> forAll) {
        Optional<AmountForSeat> named = AmountForSeat.of(rest, view);
        if (named.isPresent()) {
            return forOne.apply(
                    named.get().seat().player(), named.get().amount().asFigure());
        }
        return forAll.apply(
                TypedAmount.of(rest).orElseThrow(() -> noAmount(verb, rest)).asFigure());
    }

    /** Returns a name as it is seated. Any other stays as it was typed, for the table to refuse. */
    private String seatedName(TypedLine name) {
        return AmountForSeat.seatCalled(name, view).map(SeatView::player).orElse(name.text());
    }

    private BlackjackException noAmount(String verb, TypedLine rest) {
        if (rest.isEmpty()) {
            return Refusal.of(INVALID, "Give an amount: {move} 25, or " + verb + " 25 Ada for one player.", verb);
        }
        return unknownNameBesideAmount(rest).orElseGet(() -> TypedAmount.unreadable(rest));
    }

    private BlackjackException unknown(TypedLine line) {
        return unknownNameBesideAmount(line)
                .filter(refusal -> !Vocabulary.wordMeant(line, view, commands).isPresent())
                .orElseGet(() -> Vocabulary.unknown(line, view, commands));
    }

    /** If one part of the line is an amount, returns the refusal of the other part as a name that is not seated. */
    private Optional<BlackjackException> unknownNameBesideAmount(TypedLine line) {
        for (int gap : line.gaps()) {
            boolean amountFirst = TypedAmount.of(line.before(gap)).isPresent();
            boolean amountLast = TypedAmount.of(line.after(gap)).isPresent();
            if (amountFirst != amountLast) {
                TypedLine name = amountFirst ? line.after(gap) : line.before(gap);
                return Optional.of(
                        Seating.unknownPlayer(name.text(), ImmutableList.map(view.seats(), SeatView::player)));
            }
        }
        return Optional.empty();
    }
}
