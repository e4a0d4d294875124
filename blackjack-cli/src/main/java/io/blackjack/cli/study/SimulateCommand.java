package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.ProgressBar;
import io.blackjack.cli.text.CountText;
import io.blackjack.cli.text.RulesText;
import io.blackjack.simulation.Count;
import io.blackjack.simulation.Ramp;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code simulate}, which sets up a simulation from its options, runs it and prints the report. */
@Command(name = "simulate", description = "Play many rounds, to test a chart, a count or a bet ramp.")
public final class SimulateCommand extends StudyCommand {
    /** A random seed stays below this, so that JavaScript can read it from the JSON exactly. */
    private static final long SEED_LIMIT = 1L << 53;

    @Option(names = "--rounds", paramLabel = "N", description = "How many, such as 5000 or 2.5e6. Default: 1e8.")
    String rounds = "1e8";

    @Option(names = "--seed", paramLabel = "N", description = "Repeat a run. Default: a random one, which is printed.")
    long seed = ThreadLocalRandom.current().nextLong(SEED_LIMIT);

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The result is the same for any. Default: one for each core.")
    @Nullable
    Integer threads;

    @Mixin
    PlaybookOptions playbookOptions = new PlaybookOptions();

    @Mixin
    CountOptions countOptions = new CountOptions();

    @Mixin
    RampOptions rampOptions = new RampOptions();

    @Option(names = "--others", paramLabel = "N", description = "Seat up to 6 players of basic strategy first.")
    int others;

    @Option(
            names = "--spots",
            paramLabel = "N",
            description = "Put the round's bet on each of 1 to 3 spots. Default: all that the rules allow.")
    @Nullable
    Integer spotsOption;

    @Mixin
    BankrollOptions bankrollOptions = new BankrollOptions();

    @Option(names = "--json", description = "Print one line of JSON.")
    boolean json;

    @Override
    public void run() {
        long plannedRounds = parseRounds(rounds);
        Optional<Count> count = countOptions.ifGiven(rules(), this::warnOnce);
        bankrollOptions.assumeUnitIfNeeded(rules(), this::warnOnce);
        Simulation simulation = terminal().compute(() -> checked(setUp(count))).withRounds(plannedRounds);
        Report report = runWithProgress(simulation, plannedRounds);

        Optional<Ramp> bestRamp = rampOptions.bestRamp(report);
        if (bestRamp.isPresent()) {
            report = report.withRamp(bestRamp.get());
        } else if (rampOptions.spread != null && report.rounds() > 0) {
            sayThatNoRampWins(rampOptions.spread);
        }
        bankrollOptions.limitsWarning(report.ramp(), rules()).ifPresent(this::warnOnce);
        if (json) {
            terminal().println(bankrollOptions.toJson(report));
        } else if (report.rounds() > 0) {
            printReport(report, count, bestRamp.isPresent());
        }
    }

    /** Reads a whole number that may be written with an exponent, such as 2.5e6. */
    static long parseRounds(String typed) {
        try {
            return new BigDecimal(typed.strip()).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw new BlackjackException(
                    INVALID,
                    "\"{text}\" is not a number of rounds. Write a whole number from 1 to 1e15, such as 5000 or 1e8.",
                    typed);
        }
    }

    private int spots() {
        return spotsOption == null ? rules().spots() : spotsOption;
    }

    private Simulation setUp(Optional<Count> count) {
        Simulation simulation =
                Simulation.of(rules()).withSeed(seed).withOthers(others).withSpots(spots());
        if (threads != null) {
            simulation = simulation.withThreads(threads);
        }
        Playbook playbook = playbookOptions.read(rules(), this::warnOnce);
        if (playbook.hasOwnChart()) {
            simulation = simulation.withChart(playbook.chart());
        }
        if (count.isEmpty() && !rampOptions.isAnyGiven() && !playbookOptions.hasIndices()) {
            return simulation;
        }
        // This refuses an infinite deck, and so comes before the advice to add a count, which would not help there.
        Simulation counted = simulation.withCount(count.orElse(Count.hiLo()));
        if (count.isEmpty()) {
            throw new BlackjackException(INVALID, "Ramps, spreads and indices go by a count. Add --count hi-lo.");
        }
        rampOptions.check(this::warnOnce);
        if (playbookOptions.hasIndices()) {
            counted = counted.withIndices(playbook.indices(count.get()));
        }
        Ramp ramp = rampOptions.ramp;
        return ramp == null ? counted : counted.withCount(count.get(), ramp);
    }

    /** Tries the options that apply to the report on a run of one round, so that a bad one is refused at once. */
    private Simulation checked(Simulation simulation) {
        Report trial = simulation.withRounds(1).run();
        bankrollOptions.check(trial);
        rampOptions.bestRamp(trial);
        return simulation;
    }

    /** Runs the simulation. After Ctrl-C, the report has the rounds that were played by then. */
    private Report runWithProgress(Simulation simulation, long plannedRounds) {
        Report report;
        try (ProgressBar bar = new ProgressBar(terminal(), plannedRounds, System::nanoTime)) {
            report = simulation.run(done -> {
                log().debug("{} rounds done", done);
                bar.show(done);
            });
        }
        if (report.rounds() < plannedRounds) {
            terminal().warn(Phrases.format("Stopped after %,d of %,d rounds.", report.rounds(), plannedRounds));
        }
        return report;
    }

    private void sayThatNoRampWins(String spread) {
        String flatBet = spots() == 1 ? "one unit a round" : "one unit on each spot";
        String notice = "No ramp wins with the spread " + spread + ". These figures are for " + flatBet + ".";
        if (json) {
            warnOnce(notice);
        } else {
            terminal().printWrapped(notice);
        }
    }

    private void printReport(Report report, Optional<Count> count, boolean hasBestRamp) {
        printRulesHeading();
        terminal().printWrapped(describeRun(report, count));
        count.map(CountText::tagTable).ifPresent(terminal()::println);
        count.ifPresent(system -> terminal().println(CountText.start(system, rules())));
        if (hasBestRamp) {
            terminal().println("The best ramp for " + rampOptions.spread + ": --ramp " + report.ramp());
        }
        if (hasBestRamp || rampOptions.ramp != null) {
            terminal().printWrapped(ReportText.describe(report.ramp()));
        }
        if (spots() > 1) {
            terminal().printWrapped("Each spot has the round's bet. The figures are for all spots together.");
        }
        RulesText.roundingOfEveryBet(rules()).ifPresent(terminal()::printWrapped);
        if (!rules().sideBets().isEmpty()) {
            terminal().printWrapped("No side bet is placed. The command edge gives their exact edges.");
        }
        terminal().println(ReportText.of(report));
        if (count.isPresent() || bankrollOptions.isAnyGiven()) {
            terminal().println(new BankrollText(report, bankrollOptions).lines());
        }
        count.ifPresent(system -> terminal().println(ResultsByCount.of(report, system, style())));
    }

    /** Returns a line such as "5,000 rounds of basic strategy, count hi-lo, seed 1". */
    private String describeRun(Report report, Optional<Count> count) {
        String strategy = (playbookOptions.chart == null ? "basic strategy" : "your chart")
                + (playbookOptions.indices == null ? "" : " with indices");
        List<String> parts = new ArrayList<>();
        parts.add(Phrases.count(report.rounds(), "round") + " of " + strategy);
        if (spots() > 1) {
            parts.add("on " + spots() + " spots");
        }
        if (others != 0) {
            parts.add("after " + Phrases.count(others, "other seat"));
        }
        count.ifPresent(system -> parts.add("count " + CountText.name(system)));
        if (rampOptions.ramp != null) {
            parts.add("ramp " + rampOptions.ramp);
        }
        parts.add("seed " + seed);
        return String.join(", ", parts);
    }
}
