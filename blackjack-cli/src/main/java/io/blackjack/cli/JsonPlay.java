package io.blackjack.cli;

import com.google.gson.JsonObject;
import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.table.TableView;
import java.util.Optional;

/** Play for bots: one line of JSON at the start and for each line that is not blank, and nothing else. */
final class JsonPlay implements Dialogue {
    private final Terminal terminal;
    private final Game game;
    private final Optional<Coach> coach;

    JsonPlay(Terminal terminal, Game game, Optional<Coach> coach) {
        this.terminal = terminal;
        this.game = game;
        this.coach = coach;
    }

    void play() {
        terminal.say(game.view().toJson());
        terminal.converse(this);
    }

    @Override
    public Optional<String> question() {
        return Optional.empty();
    }

    @Override
    public boolean answer(String line) {
        if (line.isEmpty()) {
            return true;
        }
        Request request = Request.parse(line);
        TableView before = game.view();
        switch (request.verb()) {
            case QUIT -> {
                return false;
            }
            case HINT -> terminal.say(Analysis.advise(before).toJson());
            default -> {
                game.apply(request);
                coach.flatMap(watching -> watching.review(before, request)).ifPresent(terminal::warn);
                terminal.say(game.view().toJson());
            }
        }
        return true;
    }

    @Override
    public void refuse(Terminal to, BlackjackException refusal) {
        JsonObject error = new JsonObject();
        error.addProperty("code", refusal.code().toString());
        error.addProperty("message", refusal.getMessage());
        JsonObject answer = new JsonObject();
        answer.add("error", error);
        to.say(answer.toString());
    }
}
