package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spelling;
import io.blackjack.rules.Action;
import io.blackjack.table.Phase;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The words that people use at a table, in a chat as at a keyboard, and what to say of a line that has none. */
final class Vocabulary {
    static final List<String> REBET = List.of("rebet", "again", "same", "same again", "same bet", "repeat");
    static final String SIT_OUT = "sit out";

    /** This is far more than seven amounts, or a verb with an amount and a name. */
    private static final int LONGEST_LINE = 500;

    private static final String EVEN_MONEY = "even money";
    private static final List<String> YES = List.of("y", "yes", "yeah", "yep");
    private static final List<String> NO = List.of("n", "no", "nope", "no thanks");
    private static final Map<String, Action> ACTIONS = actionsByWord();
    private static final Pattern STARTS_LIKE_A_FIGURE = Pattern.compile("[+-]?\\p{Sc}?\\.?\\d.*");

    private Vocabulary() {}

    private static Map<String, Action> actionsByWord() {
        Map<String, Action> actions = new LinkedHashMap<>();
        for (Action action : Action.values()) {
            wordsFor(action).forEach(word -> actions.put(word, action));
        }
        return actions;
    }

    private static List<String> wordsFor(Action action) {
        return switch (action) {
            case HIT -> List.of("hit", "h", "hit me", "twist", "card", "draw");
            case STAND -> List.of("stand", "s", "hold", "stay", "stick", "stand pat");
            case DOUBLE -> List.of("double", "d", "dd", "dbl", "double down", "double-down", "doubledown");
            case SPLIT -> List.of("split", "p", "sp");
            case SURRENDER -> List.of("surrender", "r", "sur", "surr", "give up");
            case INSURE -> List.of("insure", "i", "ins", "insurance", "take insurance", EVEN_MONEY);
            case DECLINE -> List.of("decline", "no insurance");
        };
    }

    static TypedLine lineOf(String typed) {
        TypedLine line = TypedLine.of(typed);
        if (line.text().length() > LONGEST_LINE) {
            throw Refusal.of(INVALID, "That is too long for a move. The most is {most} characters.", LONGEST_LINE);
        }
        return line;
    }

    /** Returns the action that a line names. Yes and no answer an offer of insurance, and nothing else. */
    static Optional<Action> action(TypedLine line, TableView view) {
        String word = line.asKeyword().replaceFirst(",? (please|pls)$", "");
        boolean insuranceOffered = view.phase() == Phase.INSURANCE;
        if (YES.contains(word) || NO.contains(word)) {
            if (!insuranceOffered) {
                throw Refusal.of(
                                ILLEGAL_ACTION,
                                "\"{text}\" answers nothing: no question of yes or no is open.",
                                typed(line.text()))
                        .with("why", "no-question");
            }
            return Optional.of(YES.contains(word) ? Action.INSURE : Action.DECLINE);
        }
        if (word.equals(EVEN_MONEY) && insuranceOffered && !view.turn().get().isEvenMoney()) {
            throw Refusal.of(
                            ILLEGAL_ACTION,
                            "Insuring this hand does not come to even money. Choose {actions or}.",
                            view.actions())
                    .with("why", "not-even-money");
        }
        return Optional.ofNullable(ACTIONS.get(word));
    }

    /** Returns the known word that the whole line comes near to, or else the one that its first words do. */
    static Optional<String> wordMeant(TypedLine line, TableView view, List<String> commands) {
        List<String> known = new ArrayList<>(ACTIONS.keySet());
        known.addAll(commands);
        known.addAll(TypedAmount.WORDS);
        known.addAll(view.rules().sideBets().keySet());
        return Stream.concat(Stream.of(line), line.gaps().stream().map(line::before))
                .map(words -> Spelling.nearest(words.asKeyword(), known))
                .filter(Optional::isPresent)
                .map(Optional::get)
                .findFirst();
    }

    /** Returns the refusal of a line that is not understood, with the best help that can be given. */
    static BlackjackException unknown(TypedLine line, TableView view, List<String> commands) {
        if (STARTS_LIKE_A_FIGURE.matcher(line.asKeyword()).matches()) {
            return TypedAmount.unreadable(line);
        }
        Optional<String> meant = wordMeant(line, view, commands);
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
