package io.blackjack.web;

import static jakarta.servlet.http.HttpServletResponse.SC_CREATED;
import static jakarta.servlet.http.HttpServletResponse.SC_OK;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.blackjack.analysis.Advice;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import java.util.stream.Collectors;

/**
 * Makes the successful responses of the JSON API. Most are the core's own JSON, followed by a few fields that only the
 * servlet has. Other programs rely on the fields' names, so never rename one.
 */
final class ApiResponses {
    private ApiResponses() {}

    static Response tableOpened(StoredTable table, TableView view) {
        JsonObject extra = about(new Visit(new Caller.Host(), table));
        extra.addProperty("id", table.id());
        return Response.json(SC_CREATED, ViewJson.append(ViewJson.of(view), extra));
    }

    static Response view(Visit visit) {
        return Response.json(
                SC_OK, ViewJson.append(ViewJson.of(visit.table().restore().view()), about(visit)));
    }

    static Response viewSince(Visit visit, History history) {
        JsonObject extra = about(visit);
        extra.addProperty("eventsComplete", history.isComplete());
        return withHistory(visit.table().restore().view(), history, extra);
    }

    /** Returns the view after a change, with what that caused and the key of anybody who joined. */
    static Response changed(Visit visit, Change change, History history) {
        JsonObject extra = about(visit);
        change.events().stream()
                .filter(event -> event.kind() == Event.Kind.JOINED)
                .forEach(joined -> extra.addProperty(
                        "key", Keys.ofSeat(visit.table(), joined.player().orElseThrow())));
        return withHistory(change.table().view(), history, extra);
    }

    static Response seatKeys(StoredTable table) {
        JsonObject keys = new JsonObject();
        table.restore()
                .view()
                .seats()
                .forEach(seat -> keys.addProperty(seat.player(), Keys.ofSeat(table, seat.player())));
        return Response.json(SC_OK, keys.toString());
    }

    /**
     * Returns the advice, with the coach's verdict on every legal action, so that a page need not ask again once the
     * player has chosen.
     */
    static Response hint(TableView view, Advice advice) {
        Narrator narrator = Narrator.plain().withActions(action -> ViewJson.buttonLabel(view, action));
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
        return Response.json(SC_OK, ViewJson.append(advice.toJson(), extra));
    }

    static Response presets() {
        String byName = Rules.presets().entrySet().stream()
                .map(preset -> '"' + preset.getKey() + "\":" + ViewJson.houseOf(preset.getValue()))
                .collect(Collectors.joining(",", "{", "}"));
        return Response.json(SC_OK, byName);
    }

    static Response healthy() {
        return Response.json(SC_OK, "{\"status\":\"ok\"}");
    }

    private static Response withHistory(TableView view, History history, JsonObject extra) {
        String json = ViewJson.append(ViewJson.append(ViewJson.of(view), extra), "events", history.events());
        return Response.json(SC_OK, ViewJson.append(json, "results", history.results()));
    }

    /** Tells the host the invitation, and a seat's key whose it is. */
    private static JsonObject about(Visit visit) {
        JsonObject fields = new JsonObject();
        if (visit.caller() instanceof Caller.Host) {
            fields.addProperty("invite", visit.table().invite());
        } else if (visit.caller() instanceof Caller.Seated seated) {
            fields.addProperty("you", seated.player());
        }
        return fields;
    }
}
