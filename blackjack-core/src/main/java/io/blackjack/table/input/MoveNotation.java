package io.blackjack.table.input;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Spelling;
import io.blackjack.internal.TypedLine;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Move;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** Reads and writes the strict form of a move, which {@link Move} describes. */
public final class MoveNotation {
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
            "credit",
            "join",
            "seat",
            "leave",
            "void",
            "away",
            "back");

    /** An amount above what {@link Chips#parse} takes from a person, which a seat may nonetheless hold. */
    private static final Pattern HUGE_AMOUNT = Pattern.compile("-?[0-9]{13,17}(\\.[0-9][0-9])?");

    /** A plus sign that follows no digit is the sign of an amount. */
    private static final Pattern BETWEEN_SPOTS = Pattern.compile("(?<=[0-9])\\+");

    private MoveNotation() {}

    public static String write(Move move) {
        String amount =
                move.amounts().isEmpty() ? "" : " " + String.join("+", Lists.map(move.amounts(), Chips::toString));
        String words = switch (move.kind()) {
            case JOIN -> writeJoin(move, amount);
            case LEAVE -> "leave";
            case AWAY -> "away";
            case BACK -> "back";
            case ADD_CHIPS -> "buy" + amount;
            case REMOVE_CHIPS -> "cash-out" + amount;
            case CREDIT -> "credit" + amount;
            case BET -> "bet" + amount;
            case SIDE_BET -> "side " + move.sideBet().get() + amount;
            case REBET -> "rebet";
            case DEAL -> "deal";
            case PLAY -> move.action().get().toString();
            case TIMEOUT -> "timeout";
            case VOID_ROUND -> "void";
        };
        return move.turnToken().map(token -> "at " + token + " ").orElse("")
                + words
                + move.player().map(player -> " " + player).orElse("");
    }

    public static Move read(String text) {
        TypedLine line = TypedLine.of(text);
        if (line.firstWord().lowerCase().equals("at")) {
            TypedLine tokenAndMove = line.afterFirstWord();
            return readMove(tokenAndMove.afterFirstWord())
                    .at(tokenAndMove.firstWord().text());
        }
        return readMove(line);
    }

    private static String writeJoin(Move move, String amount) {
        if (move.place().isPresent()) {
            return "seat " + move.place().getAsInt() + amount;
        }
        return move.amount().get().isZero() ? "join" : "seat " + ANY_PLACE + amount;
    }

    private static Move readMove(TypedLine line) {
        String verb = line.firstWord().lowerCase();
        TypedLine rest = line.afterFirstWord();
        TypedLine afterAmount = rest.afterFirstWord();
        return switch (verb) {
            case "join" -> Move.join(InputRefusals.requiredName(verb, rest), Chips.ZERO);
            case "seat" -> readSeat(rest);
            case "leave" -> Move.leave(InputRefusals.requiredName(verb, rest));
            case "away" -> Move.away(InputRefusals.requiredName(verb, rest));
            case "back" -> Move.back(InputRefusals.requiredName(verb, rest));
            case "buy" -> {
                Chips amount = leadingAmount(verb, rest);
                yield afterAmount.isEmpty() ? Move.addChipsToAll(amount) : Move.addChips(afterAmount.text(), amount);
            }
            case "cash-out" -> {
                Chips amount = leadingAmount(verb, rest);
                yield Move.removeChips(InputRefusals.requiredName("cash-out 25", afterAmount), amount);
            }
            case "credit" -> {
                Chips amount = leadingAmount(verb, rest);
                yield Move.credit(InputRefusals.requiredName("credit 25", afterAmount), amount);
            }
            case "bet" -> {
                List<Chips> amounts = Lists.map(
                        List.of(BETWEEN_SPOTS.split(rest.firstWord().text(), -1)),
                        amount -> leadingAmount(verb, TypedLine.of(amount)));
                yield afterAmount.isEmpty() ? Move.betAll(amounts) : Move.bet(afterAmount.text(), amounts);
            }
            case "side" -> readSideBet(rest);
            case "rebet" -> rest.isEmpty() ? Move.rebetAll() : Move.rebet(rest.text());
            case "deal" -> alone(Move.deal(), rest);
            case "timeout" -> alone(Move.timeout(), rest);
            case "void" -> alone(Move.voidRound(), rest);
            default -> readPlay(line.firstWord(), rest);
        };
    }

    private static Move readSeat(TypedLine rest) {
        String place = rest.firstWord().lowerCase();
        Chips chips = leadingAmount("seat any", rest.afterFirstWord());
        String player =
                InputRefusals.requiredName("seat any 25", rest.afterFirstWord().afterFirstWord());
        try {
            return place.equals(ANY_PLACE)
                    ? Move.join(player, chips)
                    : Move.join(player, chips, Integer.parseInt(place));
        } catch (NumberFormatException e) {
            throw new BlackjackException(INVALID, "refusal.not-a-place", Detail.text(place), Detail.why("not-a-place"));
        }
    }

    private static Move readSideBet(TypedLine rest) {
        String sideBet = rest.firstWord().text();
        Chips amount = leadingAmount("side 21+3", rest.afterFirstWord());
        TypedLine player = rest.afterFirstWord().afterFirstWord();
        return player.isEmpty() ? Move.sideBetAll(sideBet, amount) : Move.sideBet(player.text(), sideBet, amount);
    }

    private static Move readPlay(TypedLine verb, TypedLine player) {
        if (!VERBS.contains(verb.lowerCase()) && !verb.lowerCase().equals("hold")) {
            throw InputRefusals.unknownCommand(
                    verb.text(),
                    Spelling.nearest(verb.text(), VERBS),
                    Detail.oneOf("choices", Detail.Kind.PLAIN, VERBS));
        }
        Action action = Action.parse(verb.lowerCase());
        return player.isEmpty() ? Move.play(action) : Move.play(player.text(), action);
    }

    private static Move alone(Move move, TypedLine rest) {
        if (!rest.isEmpty()) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.words-after-move",
                    Detail.of("move", move),
                    Detail.text(rest.text()),
                    Detail.why("words-after-move"));
        }
        return move;
    }

    private static Chips leadingAmount(String example, TypedLine rest) {
        if (rest.isEmpty()) {
            throw InputRefusals.noAmount("refusal.amount-missing", example);
        }
        String amount = rest.firstWord().text();
        return HUGE_AMOUNT.matcher(amount).matches() ? Chips.of(new BigDecimal(amount)) : Chips.parse(amount);
    }
}
