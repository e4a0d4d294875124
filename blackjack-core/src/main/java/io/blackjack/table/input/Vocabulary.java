package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Spelling;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Action;
import io.blackjack.table.Move;
import io.blackjack.table.Phase;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.table.seats.BetLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Understands the words of one language at one table, in a chat as at a keyboard. */
final class Vocabulary {
    /** This is far more than seven amounts, or a verb with an amount and a name. */
    private static final int LONGEST_LINE = 500;

    private static final int MOST_WORDS_OF_A_BET = 8;

    private static final Pattern STARTS_LIKE_A_FIGURE = Pattern.compile("[+-]?\\p{Sc}?\\.?[0-9].*");

    private final TableView view;
    private final Messages words;

    /** The words to offer between rounds for a line that is not understood. */
    private final List<String> commands = new ArrayList<>();

    /** A line taken apart into the meaning that it begins with and the rest. */
    record Start(Meaning meaning, TypedLine rest) {}

    /** An amount that was typed beside a seated player's name, as in {@code 25 Ada} or {@code Ada all in}. */
    record AmountForSeat(TypedAmount amount, SeatView seat) {}

    /**
     * The start of a line such as {@code side 21+3 5} or {@code perfect pairs 5}.
     *
     * @param name the side bet's name as the rules spell it
     */
    record NamedSideBet(String name, TypedLine rest) {}

    Vocabulary(TableView view, Messages words, List<Meaning> verbs, List<String> ownCommands) {
        this.view = view;
        this.words = words;
        verbs.forEach(verb -> commands.add(word(verb)));
        commands.addAll(ownCommands);
    }

    static TypedLine lineOf(String typed) {
        TypedLine line = TypedLine.of(typed);
        if (line.text().length() > LONGEST_LINE) {
            throw new BlackjackException(
                    INVALID, "refusal.line-too-long", Detail.of("most", LONGEST_LINE), Detail.why("too-long"));
        }
        return line;
    }

    static Start startOf(TypedLine line, Messages words) {
        return words.keywordAt(line.text())
                .map(found -> new Start(Meaning.withKey(found.key()), TypedLine.of(found.rest())))
                .orElse(new Start(Meaning.NONE, line));
    }

    /** Returns the meaning that is the whole of a line. */
    static Meaning meaningOf(TypedLine line, Messages words) {
        Start start = startOf(line, words);
        return start.rest().isEmpty() ? start.meaning() : Meaning.NONE;
    }

    /** Returns the words that may follow a number or an action, folded: the language's own, and the English ones. */
    static List<String> suffixes(String key, Messages words) {
        List<String> suffixes = new ArrayList<>(words.words(key));
        suffixes.addAll(Messages.english().words(key));
        return Lists.map(suffixes, word -> TypedLine.of(word).folded());
    }

    /** Returns the word to offer for a meaning. */
    String word(Meaning meaning) {
        return words.word(meaning.key());
    }

    /** Returns the words to offer before the amount of a side bet, such as "side lucky-ladies". */
    String wordsForSideBet(String name) {
        return word(Meaning.SIDE) + " " + spellingOf(name);
    }

    /** Returns the action that a line names. Yes and no answer an offer of insurance, and nothing else. */
    Optional<Action> action(TypedLine line) {
        Meaning meaning = meaningOf(withoutPlease(line), words);
        boolean insuranceOffered = view.phase() == Phase.INSURANCE;
        if (meaning.isYesOrNo() && !insuranceOffered) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "refusal.no-question", Detail.text(line.text()), Detail.why("no-question"));
        }
        if (meaning == Meaning.EVEN_MONEY
                && insuranceOffered
                && !view.turn().get().isEvenMoney()) {
            throw new BlackjackException(
                    ILLEGAL_ACTION,
                    "refusal.not-even-money",
                    Detail.oneOf("actions", Detail.Kind.ACTION, view.actions()),
                    Detail.why("not-even-money"));
        }
        return meaning.action();
    }

    /** Tries the name after the amount first, since that is where the strict notation has it. */
    Optional<AmountForSeat> amountForSeat(TypedLine line) {
        for (boolean nameLast : List.of(true, false)) {
            for (int gap : line.gaps()) {
                Optional<SeatView> seat = seatCalled(nameLast ? line.after(gap) : line.before(gap));
                Optional<TypedAmount> amount = TypedAmount.of(nameLast ? line.before(gap) : line.after(gap), words);
                if (seat.isPresent() && amount.isPresent()) {
                    return Optional.of(new AmountForSeat(amount.get(), seat.get()));
                }
            }
        }
        return Optional.empty();
    }

    /** Reads a line such as "Ada 25, Bo 50" or "Ada bets 25". Returns no amounts for any other. */
    List<AmountForSeat> amountsForSeats(TypedLine line) {
        List<AmountForSeat> amounts = new ArrayList<>();
        TypedLine rest = withoutJoiningWords(line);
        while (!rest.isEmpty() && amounts.size() < view.seats().size()) {
            TypedLine unread = rest;
            Optional<Integer> end = Lists.plus(rest.gaps(), rest.text().length()).stream()
                    .limit(MOST_WORDS_OF_A_BET)
                    .filter(gap -> amountForSeat(unread.before(gap)).isPresent())
                    .findFirst();
            if (!end.isPresent()) {
                break;
            }
            amounts.add(amountForSeat(rest.before(end.get())).get());
            rest = rest.after(end.get());
        }
        return rest.isEmpty() ? amounts : List.of();
    }

    /** Reads an action with a seated player's name before or after it. */
    Optional<Move> actionForSeat(TypedLine line) {
        for (int gap : line.gaps()) {
            for (boolean nameLast : List.of(false, true)) {
                TypedLine name = nameLast ? line.after(gap) : line.before(gap);
                Optional<SeatView> seat = seatAddressed(name);
                Optional<Action> action = seat.flatMap(seated -> action(nameLast ? line.before(gap) : line.after(gap)));
                if (action.isPresent()) {
                    return Optional.of(Move.play(seat.get().player(), action.get()));
                }
            }
        }
        return Optional.empty();
    }

    /** Drops the commas of a list of bets, and words such as "and" and "bets" that stand between its parts. */
    TypedLine withoutJoiningWords(TypedLine line) {
        List<String> joining = suffixes("typed.suffix.joining", words);
        List<String> kept =
                new ArrayList<>(List.of(line.text().replaceAll("[,:;] ", " ").split(" ", -1)));
        if (kept.size() > 2) {
            kept.subList(1, kept.size() - 1)
                    .removeIf(word -> joining.contains(TypedLine.of(word).folded()));
        }
        return TypedLine.of(String.join(" ", kept));
    }

    /** A closing "!" or "." belongs to a name only if somebody is seated under it. */
    Optional<SeatView> seatCalled(TypedLine name) {
        Optional<SeatView> exact = view.seat(name.text());
        return exact.isPresent() ? exact : view.seat(name.unpunctuated().text());
    }

    /** Finds a name that may have a comma or a colon after it. */
    Optional<SeatView> seatAddressed(TypedLine name) {
        return seatCalled(TypedLine.of(name.text().replaceFirst("[,:]$", "")));
    }

    /** Returns nothing for a line that is about something else, but refuses "side" before an unknown name. */
    Optional<NamedSideBet> sideBet(TypedLine typed) {
        Start start = startOf(typed, words);
        TypedLine line = start.meaning() == Meaning.SIDE ? start.rest() : typed;
        for (int end : Lists.plus(line.gaps(), line.text().length())) {
            String spelling =
                    TypedLine.of(asSideBetName(line.before(end).text())).folded();
            for (String name : view.rules().sideBets().keySet()) {
                if (spelling.equals(name)
                        || spelling.equals(TypedLine.of(spellingOf(name)).folded())) {
                    return Optional.of(new NamedSideBet(name, line.after(end)));
                }
            }
        }
        if (start.meaning() == Meaning.SIDE || beginsWithTwentyOnePlusThree(line)) {
            BetLimits.requireOffered(
                    view.rules(),
                    beginsWithTwentyOnePlusThree(line)
                            ? "21+3"
                            : line.firstWord().asKeyword());
        }
        return Optional.empty();
    }

    /** Returns the known word that the whole line comes near to, or else the one that its first words do. */
    Optional<String> wordMeant(TypedLine line) {
        List<String> known = new ArrayList<>();
        for (Meaning meaning : Meaning.values()) {
            if (meaning.action().isPresent() && !meaning.isYesOrNo()) {
                known.addAll(words.words(meaning.key()));
            }
        }
        known.addAll(commands);
        known.addAll(TypedAmount.words(words));
        view.rules().sideBets().keySet().forEach(name -> known.add(spellingOf(name)));
        return Stream.concat(Stream.of(line), line.gaps().stream().map(line::before))
                .map(start -> Spelling.nearest(start.asKeyword(), known))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    /** Returns the refusal of a line that is not understood, with the best help that can be given. */
    BlackjackException unknown(TypedLine line) {
        if (STARTS_LIKE_A_FIGURE.matcher(line.asKeyword()).matches()) {
            return TypedAmount.unreadable(line, words);
        }
        return InputRefusals.unknownCommand(line.text(), wordMeant(line), choices());
    }

    /** Returns what could have been typed in place of a line that is refused. */
    Detail choices() {
        return view.phase().isInRound()
                ? Detail.oneOf("choices", Detail.Kind.ACTION, view.actions())
                : Detail.oneOf("choices", Detail.Kind.PLAIN, commands);
    }

    /** A line that begins so is about that side bet at any table, and never a bet on two spots. */
    boolean beginsWithTwentyOnePlusThree(TypedLine line) {
        return TypedLine.of(line.asKeyword().replace(" + ", "+"))
                .firstWord()
                .text()
                .equals("21+3");
    }

    private TypedLine withoutPlease(TypedLine line) {
        List<String> pleases = suffixes("typed.suffix.please", words);
        for (int gap : line.gaps()) {
            if (pleases.contains(line.after(gap).folded())) {
                return TypedLine.of(line.before(gap).text().replaceFirst(",$", ""));
            }
        }
        return line;
    }

    /** Returns a side bet's name in this language, as one word. */
    private String spellingOf(String sideBet) {
        return asSideBetName(words.find("side-bet." + sideBet).orElse(sideBet));
    }

    private static String asSideBetName(String text) {
        return TypedLine.of(text).asKeyword().replace(" + ", "+").replace(' ', '-');
    }
}
