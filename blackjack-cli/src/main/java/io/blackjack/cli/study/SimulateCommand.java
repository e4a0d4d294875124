package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.ProgressBar;
import io.blackjack.cli.io.TextFile;
import io.blackjack.cli.io.Words;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Indices;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "simulate", description = "Play many rounds, to test a chart, a count or a bet ramp.")
public final class SimulateCommand extends StudyCommand {
    /** Up to here a JSON number is exact in JavaScript too. */
    private static final long SEEDS = 1L << 53;

    private static final int LOWEST_STEP = -99;
    private static final Pattern SPREAD = Pattern.compile("(\\d{1,9}) *(?:[-–:]|to) *(\\d{1,9})");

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

    @Mixin
    CountOptions counting = new CountOptions();

    @Option(
            names = "--ramp",
            paramLabel = "RAMP",
            description = "Bet by the count: 1:1,2:4,4:8 is 1 unit from 1, 4 from 2 and 8 from 4. Needs --count.")
    @Nullable
    Ramp ramp;

    @Option(names = "--spread", paramLabel = "MIN-MAX", description = "Find the best ramp with bets such as 1-12.")
    @Nullable
    String spread;

    @Option(
            names = "--indices",
            paramLabel = "FILE",
            description = "Play by these indices, or by all that are computed for: computed.")
    @Nullable
    Path indices;

    @Option(names = "--others", paramLabel = "N", description = "Seat up to 6 players of basic strategy first.")
    int others;

    @Mixin
    Stakes stakes = new Stakes();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        long planned = rounds(rounds);
        Optional<Count> count = counting.chosen(rules(), this::note);
        Simulation simulation = plan(count).withRounds(planned);
        // One round finds what is wrong with the other options, before the long wait.
        Report trial = simulation.withRounds(1).run();
        stakes.json(trial);
        bestRamp(trial);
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
        Optional<Ramp> best = bestRamp(report);
        if (spread != null && best.isEmpty() && report.rounds() > 0) {
            Consumer<String> say = json ? this::note : terminal()::tell;
            say.accept("No ramp wins with the spread " + spread + ". These figures are for one unit a round.");
        }
        report = best.map(report::withRamp).orElse(report);
        if (json) {
            terminal().say(stakes.json(report));
        } else if (report.rounds() > 0) {
            show(report, count, best.isPresent());
        }
    }

    static long rounds(String typed) {
        try {
            return new BigDecimal(typed.strip()).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BlackjackException(
                    INVALID,
                    "\"{text}\" is not a number of rounds. Write a whole number from 1 to 1e15, such as 5000 or 1e8.",
                    typed);
        }
    }

    private void show(Report report, Optional<Count> count, boolean isBest) {
        introduceRules();
        terminal()
                .tell(Words.count(report.rounds(), "round") + " of " + (chart == null ? "basic strategy" : "your chart")
                        + (indices == null ? "" : " with indices")
                        + (others == 0 ? "" : ", after " + Words.count(others, "other seat"))
                        + count.map(system -> ", count " + CountText.name(system))
                                .orElse("")
                        + (ramp == null ? "" : ", ramp " + ramp)
                        + ", seed " + seed);
        count.map(CountText::tags).ifPresent(terminal()::say);
        if (isBest) {
            terminal().say("The best ramp for " + spread + ": --ramp " + report.ramp());
        }
        if (isBest || ramp != null) {
            terminal().tell(ReportText.ramp(report.ramp()));
        }
        terminal().say(ReportText.of(report));
        if (count.isPresent() || stakes.areAskedFor()) {
            terminal().say(stakes.lines(report));
        }
        count.ifPresent(system ->
                terminal().say(ReportText.byCount(report, system, terminal().style())));
    }

    private Simulation plan(Optional<Count> count) {
        Simulation simulation = Simulation.of(rules()).withSeed(seed).withOthers(others);
        if (threads != null) {
            simulation = simulation.withThreads(threads);
        }
        if (chart != null) {
            simulation = simulation.withChart(chart(chart, rules()));
        }
        if (count.isEmpty()) {
            if (ramp != null || spread != null || indices != null) {
                throw new BlackjackException(INVALID, "Ramps, spreads and indices go by a count. Add --count hi-lo.");
            }
            return simulation;
        }
        if (ramp != null) {
            check(ramp);
        }
        if (indices != null) {
            simulation = simulation.withIndices(indices(indices, count.get()));
        }
        return ramp == null ? simulation.withCount(count.get()) : simulation.withCount(count.get(), ramp);
    }

    private Indices indices(Path file, Count count) {
        return file.toString().equalsIgnoreCase("computed")
                ? count.indices(rules())
                : TextFile.parse(file, TextFile.read(file), text -> Indices.parse(text, rules(), this::note));
    }

    /** A ramp that starts with a leap was probably written in money. */
    private void check(Ramp typed) {
        if (spread != null) {
            throw new BlackjackException(INVALID, "--spread finds a ramp, so give either that or --ramp.");
        }
        int first = typed.steps().firstKey();
        int bet = typed.bet(first);
        if (first > LOWEST_STEP && (bet > (typed.steps().size() > 1 ? 4 : 16) || bet == 0)) {
            note("This ramp bets 1 below " + Words.signed(first) + ", and " + bet
                    + " from there. Bets are in units: give"
                    + " money by --unit. To set the bet below the first step, begin with one such as -99:" + bet + ".");
        }
    }

    private Optional<Ramp> bestRamp(Report report) {
        if (spread == null) {
            return Optional.empty();
        }
        Matcher ends = SPREAD.matcher(spread.strip());
        if (!ends.matches()) {
            throw new BlackjackException(
                    INVALID, "\"{text}\" is not a spread. Write the least and the most units, as in 1-12.", spread);
        }
        return report.bestRamp(Integer.parseInt(ends.group(1)), Integer.parseInt(ends.group(2)));
    }
}
