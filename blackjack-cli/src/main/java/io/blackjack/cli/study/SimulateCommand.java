package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.ProgressBar;
import io.blackjack.cli.io.Words;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Play many rounds, to test a chart, a count or a bet ramp.")
public final class SimulateCommand extends StudyCommand {
    /** Up to here a JSON number is exact in JavaScript too. */
    private static final long SEEDS = 1L << 53;

    @Option(names = "--rounds", paramLabel = "N", description = "How many, such as 5000 or 2.5e6. Default: 1e8.")
    String rounds = "1e8";

    @Option(names = "--seed", paramLabel = "N", description = "Repeat a run. Default: a random one, which is printed.")
    long seed = ThreadLocalRandom.current().nextLong(SEEDS);

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The result is the same for any. Default: one for each core.")
    @Nullable
    Integer threads;

    @Option(names = "--chart", paramLabel = "FILE", description = "Play by this chart. Default: basic strategy.")
    @Nullable
    Path chart;

    @Option(
            names = "--count",
            paramLabel = "TAGS",
            description = "Count cards: hi-lo, or ten tags for ace, 2 to 9 and ten.")
    @Nullable
    Count count;

    @Option(
            names = "--ramp",
            paramLabel = "RAMP",
            description = "Bet by the true count: 1:1,2:4,4:8 is 1 unit from 1, 4 from 2 and 8 from 4. Needs --count.")
    @Nullable
    Ramp ramp;

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        long planned = plannedRounds();
        Simulation simulation = plan().withRounds(planned);
        Report report;

        try (ProgressBar bar = new ProgressBar(terminal(), planned, System::nanoTime)) {
            report = simulation.run(done -> {
                log().debug("{} rounds done", done);
                bar.show(done);
            });
        }

        if (report.rounds() < planned) {
            terminal().warn(Words.format("Stopped after %,d of %,d rounds.", report.rounds(), planned));
        }
        if (json) {
            terminal().say(report.toJson());
        } else if (report.rounds() > 0) {
            introduceRules();
            terminal()
                    .say(Words.count(report.rounds(), "round") + " of "
                            + (chart == null ? "basic strategy" : "your chart")
                            + (count == null ? "" : ", count " + (count.equals(Count.hiLo()) ? "hi-lo" : count))
                            + (ramp == null ? "" : ", ramp " + ramp) + ", seed " + seed);
            terminal().say(ReportText.of(report));
            if (count != null) {
                terminal().say(ReportText.ofCounting(report, terminal().style()));
            }
        }
    }

    private Simulation plan() {
        Simulation simulation = Simulation.of(rules()).withSeed(seed);
        if (threads != null) {
            simulation = simulation.withThreads(threads);
        }
        if (chart != null) {
            simulation = simulation.withChart(chart(chart, rules()));
        }
        if (count != null) {
            return ramp == null ? simulation.withCount(count) : simulation.withCount(count, ramp);
        }
        if (ramp != null) {
            throw new BlackjackException(INVALID, "A ramp bets by the true count, so it needs one. Add --count hi-lo.");
        }
        return simulation;
    }

    private long plannedRounds() {
        try {
            return new BigDecimal(rounds.strip()).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BlackjackException(
                    INVALID,
                    "\"" + rounds + "\" is not a number of rounds. Write a whole number from 1 to 1e15,"
                            + " such as 5000 or 1e8.");
        }
    }
}
