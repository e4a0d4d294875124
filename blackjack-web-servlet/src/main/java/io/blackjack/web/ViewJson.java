package io.blackjack.web;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.Messages;
import io.blackjack.rules.Action;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import io.blackjack.text.TableBoard;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes views and events as the core does, with a few more fields that give a page its words. */
final class ViewJson {
    private static final Rules SIMPLE = Rules.simple();

    /** The simple game says "hold" for standing. */
    private static final Messages HOLDING = Messages.english()
            .with(Map.of(
                    "event.stand", "{player} holds.",
                    "event.stand-on-timeout", "{player} has timed out, and holds.",
                    "event.stand-on-leaving", "{player} is leaving, and so holds.",
                    "rules.hit-or-stand", "Hit or hold."));

    private ViewJson() {}

    static String of(TableView view) {
        JsonObject labels = new JsonObject();
        view.actions().forEach(action -> labels.addProperty(action.toString(), buttonLabel(view, action)));
        // The question explains even money by itself, and then asks "insure or decline?".
        Narrator narrator = Narrator.plain().withActions(action -> actionVerb(view, action));

        JsonObject extra = new JsonObject();
        extra.add("labels", labels);
        extra.addProperty("question", view.turn().isPresent() ? narrator.ask(view) : null);
        extra.add("board", board(view));
        return append(view.toJson(wordsAt(view.rules())), extra);
    }

    static String of(Event event, Rules rules) {
        return event.toJson(wordsAt(rules));
    }

    static String houseOf(Rules rules) {
        return rules.toJson(wordsAt(rules));
    }

    static String buttonLabel(TableView view, Action action) {
        boolean evenMoney = action == Action.INSURE && view.turn().orElseThrow().isEvenMoney();
        return evenMoney ? "even money" : actionVerb(view, action);
    }

    /** Adds fields to the end of a JSON object without parsing it. The object may not be empty. */
    static String append(String jsonObject, JsonObject extra) {
        return extra.isEmpty()
                ? jsonObject
                : jsonObject.substring(0, jsonObject.length() - 1) + ","
                        + extra.toString().substring(1);
    }

    /** Adds a field whose items are JSON already. Empty texts are left out. */
    static String append(String jsonObject, String name, List<String> items) {
        String start = jsonObject.substring(0, jsonObject.length() - 1) + ",\"" + name + "\":[";
        return items.stream().filter(item -> !item.isEmpty()).collect(Collectors.joining(",", start, "]}"));
    }

    private static JsonArray board(TableView view) {
        JsonArray rows = new JsonArray();
        for (TableBoard.Row row : Narrator.plain().board(view).rows()) {
            JsonObject json = new JsonObject();
            json.addProperty("text", row.text());
            json.addProperty("player", row.player().orElse(null));
            json.addProperty("outcome", row.outcome().map(Outcome::toString).orElse(null));
            json.addProperty("explanation", row.explanation().orElse(null));
            rows.add(json);
        }
        return rows;
    }

    private static Messages wordsAt(Rules rules) {
        return rules.equals(SIMPLE) ? HOLDING : Messages.english();
    }

    private static String actionVerb(TableView view, Action action) {
        return action == Action.STAND && view.rules().equals(SIMPLE) ? "hold" : action.toString();
    }
}
