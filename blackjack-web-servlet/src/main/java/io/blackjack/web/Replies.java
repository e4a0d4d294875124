package io.blackjack.web;

import com.google.gson.JsonObject;
import io.blackjack.analysis.Advice;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.table.TableView;
import io.blackjack.text.Narrator;
import java.util.stream.Collectors;

/** The answers that are more than the core's own JSON. Other programs rely on these names: never rename one. */
final class Replies {
    private Replies() {}

    static Answer opened(String id, TableView view) {
        JsonObject more = new JsonObject();
        more.addProperty("id", id);
        return Answer.json(201, view.toJson(), more);
    }

    /** With the coach's remark on each action, so that a page need not ask again once the player has chosen. */
    static Answer hint(TableView view, Advice advice) {
        Narrator narrator = Narrator.plain().withActions(action -> button(view, action));
        JsonObject remarks = new JsonObject();
        view.actions()
                .forEach(action -> remarks.addProperty(
                        action.toString(), narrator.review(view, advice, action).orElse(null)));
        JsonObject more = new JsonObject();
        more.addProperty("version", view.version());
        more.addProperty("turn", view.turn().orElseThrow().id());
        more.addProperty("text", narrator.advise(advice));
        more.add("remarks", remarks);
        return Answer.json(200, advice.toJson(), more);
    }

    /** What the page calls an action. */
    private static String button(TableView view, Action action) {
        if (action == Action.INSURE && view.turn().orElseThrow().isEvenMoney()) {
            return "even money";
        }
        return action == Action.STAND && view.rules().equals(Rules.simple()) ? "hold" : action.toString();
    }

    static Answer presets() {
        return Answer.json(
                200,
                Rules.presets().entrySet().stream()
                        .map(preset -> '"' + preset.getKey() + "\":"
                                + preset.getValue().toJson())
                        .collect(Collectors.joining(",", "{", "}")));
    }

    static Answer healthy() {
        return Answer.json(200, "{\"status\":\"ok\"}");
    }
}
