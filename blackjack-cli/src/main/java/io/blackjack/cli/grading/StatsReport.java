package io.blackjack.cli.grading;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.blackjack.Messages;
import io.blackjack.cli.io.LoggedRound;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.history.PlayerStats;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.history.Stats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Adds up rounds into what {@code stats} shows for each player: results, accuracy, mistakes and a plot of the profit.
 * It keeps no rounds, so its memory grows only with the number of players.
 */
public final class StatsReport {
    private static final int ROUNDS_PER_BATCH = 100;

    private final RoundGrader grader = new RoundGrader();
    private final Messages words;
    private final AccuracyTally tally;
    private final Map<String, ProfitPlot> plots = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    /** The words of the games that were played, by what each calls a blackjack. */
    private final Map<String, Messages> wordsOfGames = new HashMap<>();

    // Adding a round to a Stats takes time for each player in it. A log may have many players, so rounds are added to a
    // small batch, which is merged into the rest when it is full.
    private Stats earlierBatches = Stats.none();
    private Stats currentBatch = Stats.none();

    public StatsReport(Messages words) {
        this.words = words;
        tally = new AccuracyTally(words);
    }

    /** Adds a round, and counts its decisions in any further tallies too. */
    public void add(LoggedRound line, AccuracyTally... also) {
        RoundRecord round = line.round();
        Messages wordsOfGame =
                grader.rulesOf(round).map(rules -> rules.wordsFor(words)).orElse(words);
        wordsOfGames.putIfAbsent(wordsOfGame.text("name.blackjack"), wordsOfGame);
        currentBatch = currentBatch.plus(round);
        if (currentBatch.rounds() == ROUNDS_PER_BATCH) {
            earlierBatches = stats();
            currentBatch = Stats.none();
        }
        grader.grade(line, Stream.concat(Stream.of(tally), Stream.of(also)).toList());
        for (SeatRecord seat : round.seats()) {
            plots.computeIfAbsent(seat.player(), name -> new ProfitPlot()).add(seat.net());
        }
    }

    public AccuracyTally tally() {
        return tally;
    }

    /** Returns the report with the grades that it worked out from the records, and says what older ones lack. */
    public List<String> lines(TerminalStyle style) {
        List<String> lines = lines(style, tally);
        if (grader.hasAssumedAFullShoe()) {
            lines.addAll(List.of("", style.wrap(words.text("console.stats.no-count"))));
        }
        return lines;
    }

    /** Returns the report with the grades of a coach, who knew the cards that were left and any count. */
    public List<String> lines(TerminalStyle style, AccuracyTally grades) {
        Stats stats = stats();
        List<String> lines = new ArrayList<>();
        lines.add(words.text(
                stats.rounds() == 0 ? "console.no-rounds" : "console.stats.rounds", Map.of("count", stats.rounds())));
        for (PlayerStats player : stats.players()) {
            lines.add("");
            lines.addAll(playerLines(player, grades, style));
        }
        return lines;
    }

    /** Returns the core's JSON for the statistics, without its format number and with each player's accuracy. */
    public JsonObject toJson() {
        JsonObject json = JsonParser.parseString(stats().toJson()).getAsJsonObject();
        json.remove("format");
        for (JsonElement element : json.getAsJsonArray("players")) {
            JsonObject player = element.getAsJsonObject();
            String name = player.get("player").getAsString();
            player.addProperty("accuracy", tally.accuracy(name).orElse(null));
        }
        return json;
    }

    private List<String> playerLines(PlayerStats player, AccuracyTally grades, TerminalStyle style) {
        String name = player.player();
        List<String> figures = new ArrayList<>();
        Messages common =
                wordsOfGames.size() == 1 ? wordsOfGames.values().iterator().next() : words;
        figures.add(common.text("console.stats.blackjacks", Map.of("count", player.blackjacks())));
        if (player.wagered().isPositive()) {
            figures.add(words.text("console.stats.wagered", Map.of("amount", player.wagered())));
        }
        grades.accuracyText(name)
                .ifPresent(score -> figures.add(words.text("console.accuracy", Map.of("score", score))));
        List<String> lines = new ArrayList<>();
        lines.add(style.bold(style.wrap(style.narrator().sumUp(player))));
        lines.add(style.wrap(String.join(" ", figures)));
        lines.addAll(grades.mistakeReport(name));
        List<String> plot = plots.getOrDefault(name, new ProfitPlot()).lines(words);
        if (!plot.isEmpty()) {
            lines.add(words.text("console.stats.plot", Map.of("count", player.rounds())));
            lines.addAll(plot);
        }
        return lines;
    }

    private Stats stats() {
        return earlierBatches.merge(currentBatch);
    }
}
