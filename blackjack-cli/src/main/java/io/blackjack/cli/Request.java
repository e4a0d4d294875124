package io.blackjack.cli;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One line of play, read. Whether the table allows it is for the table to say.
 *
 * @param action present for {@code ACT}
 * @param amount 0 for a verb that takes none
 * @param player present for {@code JOIN} and {@code LEAVE}, and if one was named for {@code BET} and {@code BUY}
 */
record Request(Verb verb, Optional<Action> action, Chips amount, Optional<String> player) {
    enum Verb {
        BET,
        DEAL,
        ACT,
        HINT,
        BUY,
        JOIN,
        LEAVE,
        QUIT,
        BET_AND_DEAL,
        AGAIN,
        HELP
    }

    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\.?\\d.*");

    /** Reads a line of the bots' protocol, or throws a {@link BlackjackException}. */
    static Request parse(String line) {
        List<String> words = firstAndRest(line);
        String word = words.get(0).toLowerCase(Locale.ROOT);
        String rest = words.get(1);
        return switch (word) {
            case "bet" -> withAmount(Verb.BET, word, rest);
            case "buy" -> withAmount(Verb.BUY, word, rest);
            case "join" -> withPlayer(Verb.JOIN, word, rest);
            case "leave" -> withPlayer(Verb.LEAVE, word, rest);
            case "deal" -> alone(of(Verb.DEAL), word, rest);
            case "hint" -> alone(of(Verb.HINT), word, rest);
            case "quit" -> alone(of(Verb.QUIT), word, rest);
            default -> alone(of(action(words.get(0))), word, rest);
        };
    }

    /** Reads what a person typed: the protocol, and also letters, a bare amount, help and a blank line. */
    static Request parseTyped(String line) {
        String typed = line.strip().toLowerCase(Locale.ROOT);
        for (Action action : Action.values()) {
            if (typed.equals(letter(action))) {
                return of(action);
            }
        }
        if (NUMBER.matcher(typed).matches()) {
            return new Request(Verb.BET_AND_DEAL, Optional.empty(), Chips.parse(line), Optional.empty());
        }
        return switch (typed) {
            case "" -> of(Verb.AGAIN);
            case "y", "yes" -> of(Action.INSURE);
            case "no" -> of(Action.DECLINE);
            default -> Words.isQuit(typed) ? of(Verb.QUIT) : Words.isHelp(typed) ? of(Verb.HELP) : parse(line);
        };
    }

    static String letter(Action action) {
        return switch (action) {
            case SPLIT -> "p";
            case SURRENDER -> "r";
            case DECLINE -> "n";
            default -> action.toString().substring(0, 1);
        };
    }

    private static Request of(Verb verb) {
        return new Request(verb, Optional.empty(), Chips.ZERO, Optional.empty());
    }

    private static Request of(Action action) {
        return new Request(Verb.ACT, Optional.of(action), Chips.ZERO, Optional.empty());
    }

    private static Action action(String word) {
        try {
            return Action.parse(word);
        } catch (BlackjackException notAnAction) {
            throw new BlackjackException(
                    INVALID,
                    "Unknown command \"" + word + "\". The commands are bet, deal, hit, stand, double, split,"
                            + " surrender, insure, decline, hint, buy, join, leave and quit.");
        }
    }

    private static Request withAmount(Verb verb, String word, String rest) {
        if (rest.isEmpty()) {
            throw new BlackjackException(
                    INVALID, "Give an amount: " + word + " 25, or " + word + " 25 Ada for one player.");
        }
        List<String> words = firstAndRest(rest);
        Optional<String> player = Optional.of(words.get(1)).filter(name -> !name.isEmpty());
        return new Request(verb, Optional.empty(), Chips.parse(words.get(0)), player);
    }

    private static Request withPlayer(Verb verb, String word, String rest) {
        if (rest.isEmpty()) {
            throw new BlackjackException(INVALID, "Give a name, as in " + word + " Ada.");
        }
        return new Request(verb, Optional.empty(), Chips.ZERO, Optional.of(rest));
    }

    private static Request alone(Request request, String word, String rest) {
        if (!rest.isEmpty()) {
            throw new BlackjackException(INVALID, "Write " + word + " alone, without \"" + rest + "\".");
        }
        return request;
    }

    private static List<String> firstAndRest(String text) {
        String[] parts = SPACES.split(text.strip(), 2);
        return List.of(parts[0], parts.length == 2 ? parts[1] : "");
    }
}
