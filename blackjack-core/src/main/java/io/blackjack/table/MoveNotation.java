package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spelling;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import java.math.BigDecimal;
import java.util.List;

/** Reads and writes the strict form of a {@link Move}. */
final class MoveNotation {
    private static final String ANY_PLACE = "any";
    private static final List<String> VERBS = List.of(
            "bet",
            "side",
            "rebet",
            "deal",
            "hit",
            "stand",
            "double",
            "split",
            "surrender",
            "insure",
            "decline",
            "timeout",
            "buy",
            "cash-out",
            "join",
            "seat",
            "leave",
            "void");

    private MoveNotation() {}

    static String write(Move move) {
        String amount = move.amount().map(chips -> " " + chips).orElse("");
        String words = switch (move.kind()) {
            case JOIN -> joining(move, amount);
            case LEAVE -> "leave";
            case ADD_CHIPS -> "buy" + amount;
            case REMOVE_CHIPS -> "cash-out" + amount;
            case BET -> "bet" + amount;
            case SIDE_BET -> "side " + move.sideName() + amount;
            case REBET -> "rebet";
            case DEAL -> "deal";
            case PLAY -> move.action().get().toString();
            case TIMEOUT -> "timeout";
            case VOID_ROUND -> "void";
        };
        return move.token().map(token -> "at " + token + " ").orElse("")
                + words
                + move.player().map(player -> " " + player).orElse("");
    }

    static Move read(String text) {
        Line line = Line.of(text);
        if (line.firstWord().lowerCase().equals("at")) {
            Line tied = line.afterFirstWord();
            return move(tied.afterFirstWord()).at(tied.firstWord().text());
        }
        return move(line);
    }

    private static Move move(Line line) {
        String verb = line.firstWord().lowerCase();
        Line rest = line.afterFirstWord();
        return switch (verb) {
            case "join" -> Move.join(name(verb, rest), Chips.ZERO);
            case "seat" -> seat(rest);
            case "leave" -> Move.leave(name(verb, rest));
            case "buy" -> named(Move.addChipsToAll(amount(verb, rest)), rest.afterFirstWord());
            case "cash-out" -> {
                Chips amount = amount(verb, rest);
                yield Move.removeChips(name("cash-out 25", rest.afterFirstWord()), amount);
            }
            case "bet" -> named(Move.betAll(amount(verb, rest)), rest.afterFirstWord());
            case "side" -> {
                Chips amount = amount("side 21+3", rest.afterFirstWord());
                yield named(
                        Move.sideBetAll(rest.firstWord().text(), amount),
                        rest.afterFirstWord().afterFirstWord());
            }
            case "rebet" -> named(Move.rebetAll(), rest);
            case "deal" -> alone(Move.deal(), rest);
            case "timeout" -> alone(Move.timeout(), rest);
            case "void" -> alone(Move.voidRound(), rest);
            default -> {
                if (!VERBS.contains(verb) && !verb.equals("hold")) {
                    throw Spelling.unknown("move", line.firstWord().text(), VERBS);
                }
                yield named(Move.play(Action.parse(verb)), rest);
            }
        };
    }

    private static String joining(Move move, String amount) {
        if (move.place().isPresent()) {
            return "seat " + move.place().getAsInt() + amount;
        }
        return move.amount().get().isZero() ? "join" : "seat " + ANY_PLACE + amount;
    }

    private static Move seat(Line rest) {
        String place = rest.firstWord().lowerCase();
        Chips chips = amount("seat any", rest.afterFirstWord());
        String player = name("seat any 25", rest.afterFirstWord().afterFirstWord());
        try {
            return place.equals(ANY_PLACE)
                    ? Move.join(player, chips)
                    : Move.join(player, chips, Integer.parseInt(place));
        } catch (NumberFormatException e) {
            throw Refusal.of(INVALID, "\"{text}\" is not a place. Write a number, or any.", typed(place));
        }
    }

    private static Move named(Move move, Line name) {
        return name.isEmpty() ? move : move.by(name.text());
    }

    private static Move alone(Move move, Line rest) {
        if (!rest.isEmpty()) {
            throw Refusal.of(INVALID, "Write {move} alone, without \"{text}\".", move, typed(rest.text()));
        }
        return move;
    }

    static String name(String before, Line name) {
        if (name.isEmpty()) {
            throw Refusal.of(INVALID, "Give a name, as in {move} Ada.", before);
        }
        return name.text();
    }

    private static Chips amount(String before, Line rest) {
        if (rest.isEmpty()) {
            throw Refusal.of(INVALID, "Give an amount, as in {move} 25 Ada.", before);
        }
        // A seat may hold more than a person may type.
        String amount = rest.firstWord().text();
        return amount.matches("-?\\d{13,17}(\\.\\d\\d)?") ? Chips.of(new BigDecimal(amount)) : Chips.parse(amount);
    }
}
