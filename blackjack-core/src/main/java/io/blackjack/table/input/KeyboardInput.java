package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.internal.Lists;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.table.input.Vocabulary.AmountForSeat;
import io.blackjack.table.input.Vocabulary.NamedSideBet;
import io.blackjack.table.seats.BetLimits;
import io.blackjack.table.seats.SeatRefusals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a line from a keyboard that the players share, where anybody may move for everybody. */
public final class KeyboardInput {
    private static final List<Meaning> VERBS =
            List.of(Meaning.BET, Meaning.REBET, Meaning.DEAL, Meaning.BUY, Meaning.JOIN, Meaning.LEAVE);

    /** These take a player's name, which may also stand before them. */
    private static final List<Meaning> FOR_A_PLAYER =
            List.of(Meaning.AWAY, Meaning.BACK, Meaning.LEAVE, Meaning.REBET, Meaning.SIT_OUT, Meaning.BUY);

    private static final Pattern HAS_A_FIGURE = Pattern.compile("(?:^| )\\p{Sc}?[0-9]");

    private final TableView view;
    private final Rules rules;
    private final Messages words;
    private final Vocabulary vocabulary;

    /** The seats whose players are neither leaving nor away, and so are meant by a bet without a name. */
    private final List<SeatView> staying;

    public KeyboardInput(TableView view, Messages words, List<String> ownCommands) {
        this.view = view;
        this.words = words;
        rules = view.rules();
        vocabulary = new Vocabulary(view, words, VERBS, ownCommands);
        staying = view.seats().stream()
                .filter(seat -> !seat.isLeaving() && !seat.isAway())
                .collect(Lists.toList());
    }

    public List<Move> read(String typed) {
        TypedLine line = Vocabulary.lineOf(typed);
        Optional<Action> action = vocabulary.action(line);
        if (action.isPresent()) {
            return List.of(Move.play(action.get()));
        }
        Vocabulary.Start start = Vocabulary.startOf(line, words);
        TypedLine rest = start.rest();
        return switch (start.meaning()) {
            case JOIN -> List.of(Move.join(requiredName(Meaning.JOIN, rest), Chips.ZERO));
            case LEAVE -> List.of(Move.leave(seatedName(TypedLine.of(requiredName(Meaning.LEAVE, rest)))));
            case BUY -> List.of(forOneOrAll(vocabulary.word(Meaning.BUY), rest, Move::addChips, Move::addChipsToAll));
            case BET -> bets(rest).orElseThrow(() -> noAmount(vocabulary.word(Meaning.BET), rest));
            default -> readOtherLine(line, start);
        };
    }

    /** A name with an amount is tried first, so that a player who is called "Rebet" or "Side" can still bet. */
    private List<Move> readOtherLine(TypedLine line, Vocabulary.Start start) {
        Optional<AmountForSeat> named = vocabulary.amountForSeat(line);
        if (named.isPresent() && !vocabulary.beginsWithTwentyOnePlusThree(line)) {
            return List.of(bet(named.get()));
        }
        Optional<Move> byName = vocabulary.actionForSeat(line);
        if (byName.isPresent()) {
            return List.of(byName.get());
        }
        Optional<String> turnedRound = withNameLast(line);
        if (turnedRound.isPresent()) {
            return read(turnedRound.get());
        }
        List<AmountForSeat> eachNamed = vocabulary.amountsForSeats(line);
        if (!eachNamed.isEmpty()) {
            return dealtIfAllHaveBet(eachNamed);
        }
        Optional<NamedSideBet> sideBet = vocabulary.sideBet(line);
        if (sideBet.isPresent()) {
            String name = sideBet.get().name();
            return List.of(forOneOrAll(
                    vocabulary.wordsForSideBet(name),
                    sideBet.get().rest(),
                    (player, amount) -> Move.sideBet(player, name, amount),
                    amount -> Move.sideBetAll(name, amount)));
        }
        if (start.meaning() == Meaning.AWAY || start.meaning() == Meaning.BACK) {
            String player = namedOrOnlyPlayer(start);
            return List.of(start.meaning() == Meaning.AWAY ? Move.away(player) : Move.back(player));
        }
        if (start.meaning() == Meaning.SIT_OUT && !start.rest().isEmpty()) {
            return List.of(Move.bet(seatedName(start.rest()), Chips.ZERO));
        }
        if (isRebet(line, start)) {
            return List.of(start.rest().isEmpty() ? Move.rebetAll() : Move.rebet(seatedName(start.rest())));
        }
        return switch (Vocabulary.meaningOf(line, words)) {
            case DEAL -> List.of(Move.deal());
            case TIMEOUT -> List.of(Move.timeout());
            case SIT_OUT -> List.of(Move.betAll(Chips.ZERO));
            default -> Lists.plus(bets(line).orElseThrow(() -> unknown(line)), Move.deal());
        };
    }

    /** Turns "Bo away" into "away Bo". A line that begins with such a command is in that order already. */
    private Optional<String> withNameLast(TypedLine line) {
        if (FOR_A_PLAYER.contains(Vocabulary.startOf(line, words).meaning())) {
            return Optional.empty();
        }
        return line.gaps().stream()
                .filter(gap -> FOR_A_PLAYER.contains(
                        Vocabulary.startOf(line.after(gap), words).meaning()))
                .map(gap -> vocabulary
                        .seatAddressed(line.before(gap))
                        .map(seat -> line.after(gap).unpunctuated().text() + " " + seat.player()))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    /** Several bets that leave nobody out are dealt at once, as they are in a list without names. */
    private List<Move> dealtIfAllHaveBet(List<AmountForSeat> named) {
        List<Move> bets = Lists.map(named, this::bet);
        boolean isComplete =
                named.size() > 1 && Lists.map(named, AmountForSeat::seat).containsAll(staying);
        return isComplete && !view.phase().isInRound() ? Lists.plus(bets, Move.deal()) : bets;
    }

    /** Everyday words such as "same" begin a rebet only alone or before a player's name. */
    private boolean isRebet(TypedLine line, Vocabulary.Start start) {
        return start.meaning() == Meaning.REBET
                && (start.rest().isEmpty()
                        || vocabulary.seatCalled(start.rest()).isPresent()
                        || line.firstWord()
                                .folded()
                                .equals(TypedLine.of(vocabulary.word(Meaning.REBET))
                                        .folded()));
    }

    /** Reads an amount for one named seat, one amount for all seats, or an amount for each. */
    private Optional<List<Move>> bets(TypedLine line) {
        Optional<AmountForSeat> named = vocabulary.amountForSeat(line);
        if (named.isPresent()) {
            return Optional.of(List.of(bet(named.get())));
        }
        List<AmountForSeat> eachNamed = vocabulary.amountsForSeats(line);
        if (!eachNamed.isEmpty()) {
            return Optional.of(Lists.map(eachNamed, this::bet));
        }
        Optional<SeatView> seat = vocabulary.seatCalled(line);
        boolean isNumber = line.asKeyword().matches("[+-]?[0-9.]+");
        if (seat.isPresent() && !isNumber) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.name-without-amount",
                    Detail.player(seat.get().player()),
                    Detail.why("no-amount"));
        }
        Optional<TypedAmount> amount = TypedAmount.of(line, words);
        return amount.isPresent()
                ? amount.map(this::sameBetForAll)
                : amountsIn(line).map(this::oneBetEach);
    }

    private List<Move> sameBetForAll(TypedAmount amount) {
        if (!amount.dependsOnTheSeat()) {
            return List.of(Move.betAll(amount.asBets(rules)));
        }
        List<SeatView> able = staying.stream()
                .filter(seat -> BetLimits.isBet(rules, amount.shareOf(seat, rules)))
                .collect(Lists.toList());
        // If no seat can bet that, the richest is asked to, so that the refusal is about the nearest miss.
        return Lists.map(able.isEmpty() ? List.of(richest()) : able, seat -> bet(seat, amount));
    }

    private SeatView richest() {
        return staying.stream()
                .max(Comparator.comparing(TypedAmount::fundsOf))
                .orElseThrow(
                        () -> SeatRefusals.nobodyToAsk(view.seats().stream().anyMatch(SeatView::isAway)));
    }

    /** Reads a list of amounts with spaces between them. Only a word such as "all in" may have a space of its own. */
    private Optional<List<TypedAmount>> amountsIn(TypedLine line) {
        List<TypedAmount> amounts = new ArrayList<>();
        TypedLine rest = TypedLine.of(vocabulary.withoutJoiningWords(line).asKeyword());
        do {
            TypedLine afterKeyword = Vocabulary.startOf(rest, words).rest();
            TypedLine meaning =
                    rest.before(rest.text().length() - afterKeyword.text().length());
            TypedLine next = meaning.isEmpty() ? rest.firstWord() : meaning;
            Optional<TypedAmount> amount = TypedAmount.of(next, words);
            if (!amount.isPresent()) {
                return Optional.empty();
            }
            amounts.add(amount.get());
            rest = rest.after(next.text().length());
        } while (!rest.isEmpty());
        return Optional.of(amounts);
    }

    private List<Move> oneBetEach(List<TypedAmount> amounts) {
        if (amounts.size() != staying.size()) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.amounts-and-seats",
                    Detail.of("amounts", amounts.size()),
                    Detail.of("seats", staying.size()),
                    Detail.why("not-one-each"));
        }
        return Lists.generate(amounts.size(), index -> bet(staying.get(index), amounts.get(index)));
    }

    private Move bet(AmountForSeat named) {
        return bet(named.seat(), named.amount());
    }

    private Move bet(SeatView seat, TypedAmount amount) {
        return Move.bet(seat.player(), amount.asBetsOf(seat, rules));
    }

    /** Reads a figure, and makes the move for the player who is named beside it, or else for everybody. */
    private Move forOneOrAll(
            String verb, TypedLine rest, BiFunction<String, Chips, Move> forOne, Function<Chips, Move> forAll) {
        Optional<AmountForSeat> named = vocabulary.amountForSeat(rest);
        if (named.isPresent()) {
            return forOne.apply(
                    named.get().seat().player(), named.get().amount().asFigure());
        }
        return forAll.apply(TypedAmount.of(rest, words)
                .orElseThrow(() -> noAmount(verb, rest))
                .asFigure());
    }

    private String namedOrOnlyPlayer(Vocabulary.Start start) {
        return start.rest().isEmpty() && view.seats().size() == 1
                ? view.seats().get(0).player()
                : seatedName(TypedLine.of(requiredName(start.meaning(), start.rest())));
    }

    private String requiredName(Meaning verb, TypedLine rest) {
        return InputRefusals.requiredName(vocabulary.word(verb), rest);
    }

    /** Returns a name as it is seated. Any other stays as it was typed, for the table to refuse. */
    private String seatedName(TypedLine name) {
        return vocabulary.seatCalled(name).map(SeatView::player).orElse(name.text());
    }

    private BlackjackException noAmount(String verb, TypedLine rest) {
        if (rest.isEmpty()) {
            return InputRefusals.noAmount("refusal.amount-missing-at-keyboard", verb);
        }
        return unknownNameBesideAmount(rest).orElseGet(() -> TypedAmount.unreadable(rest, words));
    }

    private BlackjackException unknown(TypedLine line) {
        return unknownNameBesideAmount(line)
                .filter(refusal -> !vocabulary.wordMeant(line).isPresent())
                .orElseGet(() -> vocabulary.unknown(line));
    }

    /** If one part of the line is an amount, returns the refusal of the other part as a name that is not seated. */
    private Optional<BlackjackException> unknownNameBesideAmount(TypedLine line) {
        for (int gap : line.gaps()) {
            boolean amountFirst = TypedAmount.of(line.before(gap), words).isPresent();
            boolean amountLast = TypedAmount.of(line.after(gap), words).isPresent();
            TypedLine name = amountFirst ? line.after(gap) : line.before(gap);
            if (amountFirst != amountLast && !HAS_A_FIGURE.matcher(name.text()).find()) {
                return Optional.of(SeatRefusals.unknownPlayer(name.text(), Lists.map(view.seats(), SeatView::player)));
            }
        }
        return Optional.empty();
    }
}
