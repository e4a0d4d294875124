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
import java.util.function.Supplier;

/** Turns the body of a request into what it asks for: a new table, or a move. */
final class ApiRequests {
    private static final Chips DEFAULT_CHIPS = Chips.of(1000);

    private ApiRequests() {}

    static Table newTable(JsonBody body) {
        try {
            Table table = Table.open(body.string("rules").map(Rules::parse).orElseGet(Rules::simple));
            Chips chips = body.amount("chips").orElse(DEFAULT_CHIPS);
            for (String player : body.strings("players").orElse(List.of("Player"))) {
                table = table.join(player, chips);
            }
            return table;
        } catch (BlackjackException e) {
            throw Refusal.cannotOpenTable(e);
        }
    }

    /**
     * Reads a move, which the table may yet refuse. Without a player, a bet or a purchase is for every seat, and an
     * action is for the seat whose turn it is.
     */
    static Move move(JsonBody body) {
        String move = body.string("move").orElseThrow(() -> Refusal.missingField("move"));
        Optional<String> player = body.string("player");
        Optional<Chips> amount = body.amount("amount");
        Supplier<String> requiredPlayer = () -> player.orElseThrow(() -> Refusal.missingField("player"));
        Supplier<Chips> requiredAmount = () -> amount.orElseThrow(() -> Refusal.missingField("amount"));
        return switch (move.strip().toLowerCase(Locale.ROOT)) {
            case "deal" -> Move.deal();
            case "timeout" -> Move.timeout();
            case "bet" ->
                player.isPresent() ? Move.bet(requiredPlayer.get(), betsBySpot(body)) : Move.betAll(betsBySpot(body));
            case "side" -> {
                String name = body.string("name").orElseThrow(() -> Refusal.missingField("name"));
                yield player.isPresent()
                        ? Move.sideBet(requiredPlayer.get(), name, requiredAmount.get())
                        : Move.sideBetAll(name, requiredAmount.get());
            }
            case "rebet" -> player.isPresent() ? Move.rebet(requiredPlayer.get()) : Move.rebetAll();
            case "buy" ->
                player.isPresent()
                        ? Move.addChips(requiredPlayer.get(), requiredAmount.get())
                        : Move.addChipsToAll(requiredAmount.get());
            case "join" -> Move.join(requiredPlayer.get(), amount.orElse(DEFAULT_CHIPS));
            case "leave" -> Move.leave(requiredPlayer.get());
            case "away" -> Move.away(requiredPlayer.get());
            case "back" -> Move.back(requiredPlayer.get());
            default ->
                player.isPresent() ? Move.play(requiredPlayer.get(), parseAction(move)) : Move.play(parseAction(move));
        };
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
