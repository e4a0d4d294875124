package io.blackjack.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.analysis.Advice;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The JSON of every answer. Other programs rely on these names: add fields, but never rename one. */
final class Replies {
    private Replies() {}

    /** The core's view, and what a page could otherwise know only by working out a rule. */
    static JsonObject view(TableView view) {
        JsonObject json = JsonParser.parseString(view.toJson()).getAsJsonObject();
        JsonObject prices = new JsonObject();
        view.turn()
                .ifPresent(turn -> turn.actions()
                        .forEach(action -> prices.addProperty(
                                action.toString(), turn.cost(action).toBigDecimal())));
        json.add("prices", prices);
        json.addProperty("evenMoney", view.turn().filter(Turn::isEvenMoney).isPresent());
        json.add("house", house(view.rules()));
        return json;
    }

    static JsonObject opened(String id, TableView view) {
        JsonObject json = view(view);
        json.addProperty("id", id);
        return json;
    }

    static JsonObject moved(TableView view, List<Event> events) {
        JsonArray list = new JsonArray();
        events.forEach(event -> list.add(event(event)));
        JsonObject json = view(view);
        json.add("events", list);
        return json;
    }

    static JsonObject hint(long version, Advice advice) {
        JsonObject costs = new JsonObject();
        advice.evs().keySet().forEach(action -> costs.addProperty(action.toString(), advice.cost(action)));
        JsonObject json = JsonParser.parseString(advice.toJson()).getAsJsonObject();
        json.add("cost", costs);
        json.addProperty("version", version);
        return json;
    }

    static JsonObject presets() {
        JsonObject json = new JsonObject();
        Rules.presets().forEach((name, rules) -> json.add(name, house(rules)));
        return json;
    }

    static JsonObject healthy() {
        JsonObject json = new JsonObject();
        json.addProperty("status", "ok");
        return json;
    }

    static JsonObject error(String code, String message) {
        JsonObject error = new JsonObject();
        error.addProperty("code", code);
        error.addProperty("message", message);
        JsonObject json = new JsonObject();
        json.add("error", error);
        return json;
    }

    private static JsonObject house(Rules rules) {
        JsonObject json = new JsonObject();
        json.addProperty("description", rules.describe());
        json.addProperty("blackjackPays", text(rules.blackjackPays()));
        json.addProperty("minBet", rules.minBet().toBigDecimal());
        json.addProperty("maxBet", rules.maxBet().toBigDecimal());
        return json;
    }

    private static JsonObject event(Event event) {
        JsonObject json = new JsonObject();
        json.addProperty("kind", event.kind().toString());
        json.addProperty("player", text(event.player()));
        json.addProperty(
                "hand", event.hand().isPresent() ? Integer.valueOf(event.hand().getAsInt()) : null);
        json.addProperty("card", text(event.card()));
        json.addProperty("action", text(event.action()));
        json.addProperty("reason", text(event.reason()));
        json.addProperty("chips", event.chips().toBigDecimal());
        json.addProperty("net", event.net().map(Chips::toBigDecimal).orElse(null));
        return json;
    }

    private static @Nullable String text(Optional<?> value) {
        return value.map(Object::toString).orElse(null);
    }
}
