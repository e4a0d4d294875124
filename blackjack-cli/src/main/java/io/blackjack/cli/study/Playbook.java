package io.blackjack.cli.study;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Shell;
import io.blackjack.cli.io.TextFile;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Indices;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The chart and the index plays that somebody plays by at one table: their own where they brought a file, and otherwise
 * computed ones. Nothing is computed before it is needed.
 */
public final class Playbook {
    /** About as many index plays as people learn. */
    static final int PLAYS_TO_LEARN = 20;

    /** A file's text is kept, since what it means depends on the rules, and those can change during a game. */
    record OwnFile(Path path, String text) {
        static OwnFile read(Path path) {
            return new OwnFile(path, TextFile.read(path));
        }

        <T> T parse(Function<String, T> parser) {
            return TextFile.parse(path, text, parser);
        }
    }

    /** Without a file of indices, so many of the computed plays are used. */
    record Sources(Optional<OwnFile> chart, Optional<OwnFile> indices, int computedPlays) {}

    private final Rules rules;
    private final Sources sources;
    private final Optional<Chart> ownChart;
    private final Optional<Indices> ownIndices;
    private final Map<Count, Indices> computed = new HashMap<>();

    Playbook(Rules rules, Sources sources, Consumer<String> warnings) {
        this.rules = rules;
        this.sources = sources;
        ownChart = sources.chart().map(file -> file.parse(text -> Chart.parse(text, rules, warnings)));
        ownIndices = sources.indices().map(file -> file.parse(text -> Indices.parse(text, rules, chart(), warnings)));
    }

    /** Returns the same user's playbook at another table. */
    public Playbook forRules(Rules other) {
        return new Playbook(other, sources, toldBefore -> {});
    }

    public Rules rules() {
        return rules;
    }

    public boolean hasOwnChart() {
        return ownChart.isPresent();
    }

    public boolean hasOwnIndices() {
        return ownIndices.isPresent();
    }

    public Chart chart() {
        return ownChart.orElseGet(() -> Analysis.basicStrategy(rules));
    }

    /** Refuses a file of index plays that says it is for another count. */
    public void requireFitFor(Count count) {
        try {
            ownIndices.ifPresent(count::requireOwn);
        } catch (BlackjackException refusal) {
            String theirs = ownIndices.orElseThrow().count().orElseThrow();
            throw TextFile.refusal(
                    sources.indices().orElseThrow().path(),
                    refusal.getMessage() + " Give --count " + Shell.quoted(theirs) + ".");
        }
    }

    public Indices indices(Count count) {
        requireFitFor(count);
        return ownIndices.orElseGet(() ->
                computed.computeIfAbsent(count, system -> system.indices(rules).top(sources.computedPlays())));
    }
}
