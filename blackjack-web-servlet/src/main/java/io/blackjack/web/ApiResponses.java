package io.blackjack.web;

import static jakarta.servlet.http.HttpServletResponse.SC_CREATED;
import static jakarta.servlet.http.HttpServletResponse.SC_OK;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.analysis.Advice;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import java.util.stream.Collectors;

/**
 * Makes the successful responses of the JSON API. Most are the core's own JSON, followed by a few fields that only the
 * servlet has. Other programs rely on the fields' names, so never rename one.
 */
final class ApiResponses {
    private ApiResponses() {}

    static Response tableOpened(String id, TableView view) {
        JsonObject extra = pageWording(view);
        extra.addProperty("id", id);
        return Response.json(SC_CREATED, append(view.toJson(), extra));
    }

    static Response view(TableView view) {
        return Response.json(SC_OK, append(view.toJson(), pageWording(view)));
    }

    /** Returns the view of a table after a move, with the events that the move caused. */
    static Response moveMade(Table table) {
        return Response.json(SC_OK, append(table.toJson(), pageWording(table.view())));
    }

    /**
     * Returns the advice, with the coach's verdict on every legal action, so that a page need not ask again once the
     * player has chosen.
     */
    static Response hint(TableView view, Advice advice) {
        Narrator narrator = Narrator.plain().withActions(action -> buttonLabel(view, action));
        JsonObject remarks = new JsonObject();
        JsonArray mistakes = new JsonArray();
        for (Action action : view.actions()) {
            remarks.addProperty(
                    action.toString(), narrator.review(view, advice, action).orElse(null));
            if (advice.isMistake(action)) {
                mistakes.add(action.toString());
            }
        }
        JsonObject extra = new JsonObject();
        extra.addProperty("version", view.version());
        extra.addProperty("turn", view.turn().orElseThrow().id());
        extra.addProperty("text", narrator.advise(advice));
        extra.addProperty("values", narrator.weigh(view, advice));
        extra.add("remarks", remarks);
        extra.add("mistakes", mistakes);
        return Response.json(SC_OK, append(advice.toJson(), extra));
    }

    static Response presets() {
        String byName = Rules.presets().entrySet().stream()
                .map(preset -> '"' + preset.getKey() + "\":" + preset.getValue().toJson())
                .collect(Collectors.joining(",", "{", "}"));
        return Response.json(SC_OK, byName);
    }

    static Response healthy() {
        return Response.json(SC_OK, "{\"status\":\"ok\"}");
    }

    /** Returns the fields that give the page its words for the pending decision: the buttons, and the question. */
    private static JsonObject pageWording(TableView view) {
        JsonObject labels = new JsonObject();
        view.actions().forEach(action -> labels.addProperty(action.toString(), buttonLabel(view, action)));
        // The question explains even money by itself, and then asks "insure or decline?".
        Narrator narrator = Narrator.plain().withActions(action -> actionVerb(view, action));
        JsonObject wording = new JsonObject();
        wording.add("labels", labels);
        wording.addProperty("question", view.turn().isPresent() ? narrator.ask(view) : null);
        return wording;
    }

    private static String buttonLabel(TableView view, Action action) {
        boolean evenMoney = action == Action.INSURE && view.turn().orElseThrow().isEvenMoney();
        return evenMoney ? "even money" : actionVerb(view, action);
    }

    /** Returns the action's name, except that the simple game says "hold" for standing. */
    private static String actionVerb(TableView view, Action action) {
        return action == Action.STAND && view.rules().equals(Rules.simple()) ? "hold" : action.toString();
    }

    /** Adds fields to the end of a JSON object without parsing it. Neither object may be empty. */
    private static String append(String jsonObject, JsonObject extra) {
        String withoutClosingBrace = jsonObject.substring(0, jsonObject.length() - 1);
        String withoutOpeningBrace = extra.toString().substring(1);
        return withoutClosingBrace + "," + withoutOpeningBrace;
    }
}
