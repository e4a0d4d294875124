package io.blackjack.cli.study;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.history.PlayerStats;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.Stats;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds up any number of rounds, in memory that grows only with the players: results, grades and a plot. */
public final class Logbook {
    private static final int BATCH = 100;

    private final Examiner examiner = new Examiner();
    private final Grades grades = new Grades();
    private final Map<String, Plot> plots = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private Stats earlier = Stats.none();

    /** Kept apart, since adding a round takes time for each player that is known. */
    private Stats latest = Stats.none();

    public void add(RoundRecord round) {
        latest = latest.plus(round);
        if (latest.rounds() == BATCH) {
            earlier = stats();
            latest = Stats.none();
        }
        examiner.grade(round, grades);
        round.seats()
                .forEach(seat ->
                        plots.computeIfAbsent(seat.player(), name -> new Plot()).add(seat.net()));
    }

    public Grades grades() {
        return grades;
    }

    public List<String> lines(Style style) {
        Stats stats = stats();
        List<String> lines = new ArrayList<>(
                List.of(stats.rounds() == 0 ? "No round finished." : Words.count(stats.rounds(), "round") + "."));
        for (PlayerStats player : stats.players()) {
            String name = player.player();
            lines.add("");
            lines.add(style.bold(style.prose(style.narrator().sumUp(player))));
            lines.add(style.prose(Words.count(player.blackjacks(), "blackjack")
                    + (player.wagered().isZero() ? "." : ", and " + Words.chips(player.wagered()) + " in first bets.")
                    + grades.score(name)
                            .map(score -> " Accuracy: " + score + ".")
                            .orElse("")));
            lines.addAll(grades.mistakes(name));
            List<String> plot = plots.getOrDefault(name, new Plot()).lines();
            if (!plot.isEmpty()) {
                lines.add("Chips won, over " + Words.count(player.rounds(), "round") + ":");
                lines.addAll(plot);
            }
        }
        return lines;
    }

    String toJson() {
        JsonObject json = JsonParser.parseString(stats().toJson()).getAsJsonObject();
        json.remove("format");
        for (JsonElement each : json.getAsJsonArray("players")) {
            JsonObject player = each.getAsJsonObject();
            player.addProperty(
                    "accuracy",
                    grades.accuracy(player.get("player").getAsString()).orElse(null));
        }
        return json.toString();
    }

    private Stats stats() {
        return earlier.merge(latest);
    }
}
