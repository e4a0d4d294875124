package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spelling;
import io.blackjack.rules.Action;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The words that people use at a table, in a chat as at a keyboard. */
final class Vocabulary {
    static final List<String> REBET = List.of("rebet", "again", "same", "same again", "same bet", "repeat");
    static final String SIT_OUT = "sit out";

    /** Far more than seven amounts, or a verb with an amount and a name. */
    private static final int LONGEST = 500;

    private static final String EVEN_MONEY = "even money";
    private static final Map<String, Action> ACTIONS = actions();
    private static final Map<String, Action> ANSWERS = Map.of(
            "y",
            Action.INSURE,
            "yes",
            Action.INSURE,
            "yeah",
            Action.INSURE,
            "yep",
            Action.INSURE,
            "n",
            Action.DECLINE,
            "no",
            Action.DECLINE,
            "nope",
            Action.DECLINE,
            "no thanks",
            Action.DECLINE);

    /** An amount, and the player whom it was named for. */
    record Named(TypedAmount amount, String player) {}

    /** A side bet's name, and what was typed after it. */
    record Side(String name, Line rest) {}

    private Vocabulary() {}

    private static Map<String, Action> actions() {
        Map<String, Action> actions = new LinkedHashMap<>();
        BiConsumer<Action, String> add =
                (action, words) -> List.of(words.split(", ", -1)).forEach(word -> actions.put(word, action));
        add.accept(Action.HIT, "hit, h, hit me, twist, card, draw");
        add.accept(Action.STAND, "stand, s, hold, stay, stick, stand pat");
        add.accept(Action.DOUBLE, "double, d, dd, dbl, double down, double-down, doubledown");
        add.accept(Action.SPLIT, "split, p, sp");
        add.accept(Action.SURRENDER, "surrender, r, sur, surr, give up");
        add.accept(Action.INSURE, "insure, i, ins, insurance, take insurance, " + EVEN_MONEY);
        add.accept(Action.DECLINE, "decline, no insurance");
        return actions;
    }

    static Line line(String typed) {
        Line line = Line.of(typed);
        if (line.text().length() > LONGEST) {
            throw Refusal.of(INVALID, "That is too long for a move. The most is {most} characters.", LONGEST);
        }
        return line;
    }

    static Optional<Action> action(Line line, TableView view) {
        String plain = line.plain().replaceFirst(",? (please|pls)$", "");
        boolean offered = view.phase() == Phase.INSURANCE;
        if (ANSWERS.containsKey(plain) && !offered) {
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "\"{text}\" answers nothing: no question of yes or no is open.",
                            typed(line.text()))
                    .with("why", "no-question");
        }
        if (plain.equals(EVEN_MONEY) && offered && !view.turn().get().isEvenMoney()) {
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "Insuring this hand does not come to even money. Choose {actions or}.",
                            view.actions())
                    .with("why", "not-even-money");
        }
        return Optional.ofNullable(ANSWERS.getOrDefault(plain, ACTIONS.get(plain)));
    }

    /** The name as it is seated. A closing "!" or "." belongs to it only if it is seated so. */
    static Optional<String> seated(Line name, TableView view) {
        Optional<SeatView> exact = view.seat(name.text());
        return (exact.isPresent() ? exact : view.seat(name.unpunctuated().text())).map(SeatView::player);
    }

    /** An amount with a seated name after it or, failing that, before it. */
    static Optional<Named> named(Line line, TableView view) {
        for (boolean nameLast : List.of(true, false)) {
            for (int gap : line.gaps()) {
                Optional<String> player = seated(nameLast ? line.from(gap) : line.before(gap), view);
                Optional<TypedAmount> amount = TypedAmount.of(nameLast ? line.before(gap) : line.from(gap));
                if (player.isPresent() && amount.isPresent()) {
                    return Optional.of(new Named(amount.get(), player.get()));
                }
            }
        }
        return Optional.empty();
    }

    /** Reads "side 21+3 5" and "perfect pairs 5" as far as the amount. */
    static Optional<Side> side(Line typed, TableView view) {
        boolean saysSide = typed.firstWord().plain().equals("side");
        Line line = saysSide ? typed.afterFirstWord() : typed;
        for (int gap : ImmutableList.plus(line.gaps(), line.text().length())) {
            String name = line.before(gap).plain().replace(" + ", "+").replace(' ', '-');
            if (view.rules().sideBets().containsKey(name)) {
                return Optional.of(new Side(name, line.from(gap)));
            }
        }
        if (saysSide) {
            Betting.requireOffered(view.rules(), line.firstWord().plain());
        }
        return Optional.empty();
    }

    /** The word that a line came near to, or that stood at its start with something unreadable after it. */
    static Optional<String> meant(Line line, TableView view, List<String> commands) {
        List<String> words = new ArrayList<>(ACTIONS.keySet());
        words.addAll(commands);
        words.addAll(TypedAmount.WORDS);
        words.addAll(view.rules().sideBets().keySet());
        Optional<String> meant = Spelling.nearest(line.plain(), words);
        for (int gap : line.gaps()) {
            meant = meant.isPresent()
                    ? meant
                    : Spelling.nearest(line.before(gap).plain(), words);
        }
        return meant;
    }

    static BlackjackException unknown(Line line, TableView view, List<String> commands) {
        if (line.plain().matches("[+-]?\\p{Sc}?\\.?\\d.*")) {
            return TypedAmount.unreadable(line);
        }
        Optional<String> meant = meant(line, view, commands);
        if (meant.isPresent()) {
            return Refusal.of(
                    INVALID, "Unknown command \"{text}\". Did you mean \"{meant}\"?", typed(line.text()), meant.get());
        }
        return Refusal.of(
                INVALID,
                "Unknown command \"{text}\". Choose {choices or}.",
                typed(line.text()),
                view.phase().isInRound() ? view.actions() : commands);
    }
}
