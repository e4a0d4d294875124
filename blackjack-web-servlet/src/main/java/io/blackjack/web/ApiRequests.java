package io.blackjack.web;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Turns the body of a request into what it asks for: a new table, a move, or other rules. */
final class ApiRequests {
    private static final Chips DEFAULT_CHIPS = Chips.of(1000);

    private ApiRequests() {}

    static Change newTable(JsonBody body) {
        try {
            Table table = Table.open(body.string("rules").map(Rules::parse).orElseGet(Rules::simple));
            Chips chips = body.amount("chips").orElse(DEFAULT_CHIPS);
            Change change = Change.from(table);
            for (String player : body.strings("players").orElse(List.of("Player"))) {
                change = change.then(before -> before.join(player, chips));
            }
            return change;
        } catch (BlackjackException e) {
            throw Refusal.cannotOpenTable(e);
        }
    }

    static long version(JsonBody body) {
        return body.integer("version").orElseThrow(() -> Refusal.missingField("version"));
    }

    /** Reads a change of rules. Whoever comes from a game without bets and has no chips gets a newcomer's. */
    static UnaryOperator<Change> otherRules(JsonBody body) {
        Rules rules = Rules.parse(body.string("rules").orElseThrow(() -> Refusal.missingField("rules")));
        body.refuseUnreadFields();
        return change -> {
            Table table = change.table();
            List<Move> firstChips = table.view().seats().stream()
                    .filter(seat -> rules.hasBets()
                            && !table.rules().hasBets()
                            && seat.chips().isZero())
                    .map(seat -> Move.addChips(seat.player(), DEFAULT_CHIPS))
                    .toList();
            return change.then(before -> before.withRules(rules)).then(before -> before.apply(firstChips));
        };
    }

    /**
     * Reads a move, which the table may yet refuse. Without a player, a bet or a purchase is for every seat, and an
     * action is for the seat whose turn it is. So a misnamed field must not be passed over.
     */
    static Move move(JsonBody body) {
        String name = body.string("move").orElseThrow(() -> Refusal.missingField("move"));
        Move move = switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "deal" -> Move.deal();
            case "timeout" -> Move.timeout();
            case "bet" -> {
                List<Chips> bets = betsBySpot(body);
                yield body.string("player")
                        .map(player -> Move.bet(player, bets))
                        .orElseGet(() -> Move.betAll(bets));
            }
            case "side" -> {
                String sideBet = body.string("name").orElseThrow(() -> Refusal.missingField("name"));
                Chips amount = amount(body);
                yield body.string("player")
                        .map(player -> Move.sideBet(player, sideBet, amount))
                        .orElseGet(() -> Move.sideBetAll(sideBet, amount));
            }
            case "rebet" -> body.string("player").map(Move::rebet).orElseGet(Move::rebetAll);
            case "buy" -> {
                Chips amount = amount(body);
                yield body.string("player")
                        .map(player -> Move.addChips(player, amount))
                        .orElseGet(() -> Move.addChipsToAll(amount));
            }
            case "join" -> Move.join(player(body), body.amount("amount").orElse(DEFAULT_CHIPS));
            case "leave" -> Move.leave(player(body));
            case "away" -> Move.away(player(body));
            case "back" -> Move.back(player(body));
            default -> {
                Action action = parseAction(name);
                yield body.string("player")
                        .map(player -> Move.play(player, action))
                        .orElseGet(() -> Move.play(action));
            }
        };
        body.refuseUnreadFields();
        return move;
    }

    private static String player(JsonBody body) {
        return body.string("player").orElseThrow(() -> Refusal.missingField("player"));
    }

    private static Chips amount(JsonBody body) {
        return body.amount("amount").orElseThrow(() -> Refusal.missingField("amount"));
    }

    private static List<Chips> betsBySpot(JsonBody body) {
        Optional<List<Chips>> oneSpot = body.amount("amount").map(List::of);
        Optional<List<Chips>> severalSpots = body.amounts("amounts");
        if (oneSpot.isPresent() && severalSpots.isPresent()) {
            throw Refusal.invalid("The field \"{field}\" takes the place of \"amount\". Send only one.", "amounts");
        }
        return oneSpot.or(() -> severalSpots)
                .orElseThrow(() -> Refusal.invalid(
                        "The field \"{field}\" is required, or \"amounts\" for several spots.", "amount"));
    }

    private static Action parseAction(String move) {
        try {
            return Action.parse(move);
        } catch (BlackjackException e) {
            throw new BlackjackException(
                    INVALID,
                    "Unknown move \"{text}\". The moves are bet, side, rebet, deal, timeout, buy, join, leave,"
                            + " away, back, {actions and}.",
                    move,
                    List.of(Action.values()));
        }
    }
}
