package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.cli.study.CountText;
import io.blackjack.cli.study.Grades;
import io.blackjack.cli.study.IndicesCommand;
import io.blackjack.cli.study.RulesCommand;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Count;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.IndexPlay;
import io.blackjack.strategy.Indices;
import io.blackjack.table.Table;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Asks the hands of the most valuable indices, each at a count close to its index; more often those that were missed.
 */
final class IndexDrill implements Drill.Subject {
    private static final double AGAIN = 0.35;

    /** How many counts on each side of an index are asked. */
    private static final int NEAR = 3;

    private final Terminal terminal;
    private final Rules rules;
    private final Count count;
    private final Random random;
    private final Chart chart;
    private final Indices indices;
    private final List<Spot> spots = new ArrayList<>();
    private final Set<Spot> missed = new LinkedHashSet<>();
    private final Set<Spot> everMissed = new LinkedHashSet<>();
    private Spot spot;
    private int counted;

    private record Spot(IndexPlay play, Table table) {}

    IndexDrill(Terminal terminal, Rules rules, Count count, Random random) {
        this.terminal = terminal;
        this.rules = rules;
        this.count = count;
        this.random = random;
        chart = Analysis.basicStrategy(rules);
        indices = count.indices(rules).top(IndicesCommand.USUAL);
        Spots dealer = new Spots(rules);
        for (IndexPlay play : indices.plays()) {
            dealer.deal(play.isInsurance() ? "hard 18" : play.hand(), play.dealer(), 0)
                    .map(table -> new Spot(play, play.isInsurance() ? table : Spots.pastInsurance(table)))
                    // Two cards that surrender at any count say nothing of an index for three.
                    .filter(dealt -> action(dealt, play.index()) != action(dealt, play.index() - 1))
                    .ifPresent(spots::add);
        }
        if (spots.isEmpty()) {
            throw new BlackjackException(INVALID, "These rules and this count leave no index play to ask about.");
        }
        spot = spots.get(spots.size() - 1);
    }

    @Override
    public List<String> introduction() {
        return Stream.concat(
                        RulesCommand.heading(rules, terminal.style()).stream(),
                        Stream.of("Play by the indices of " + CountText.name(count)
                                + ", as the command indices lists them."))
                .toList();
    }

    @Override
    public void showNext() {
        List<Spot> choices = new ArrayList<>(
                missed.stream().anyMatch(due -> !due.equals(spot)) && random.nextDouble() < AGAIN ? missed : spots);
        if (choices.size() > 1) {
            choices.remove(spot);
        }
        spot = choices.get(random.nextInt(choices.size()));
        counted = spot.play.index() - NEAR + random.nextInt(2 * NEAR);
        terminal.say(TableText.of(spot.table.view(), terminal.style()));
        terminal.say("With these cards, the " + CountText.kind(count) + " is " + Words.signed(counted) + ".");
    }

    @Override
    public String question() {
        return Prompts.of(spot.table.view(), Chips.ZERO, terminal.style());
    }

    @Override
    public List<String> completions() {
        return spot.table.view().actions().stream().map(Action::toString).toList();
    }

    @Override
    public boolean isRight(String line) {
        boolean right = Spots.answer(line, spot.table) == action(spot, counted);
        missed.remove(spot);
        if (!right) {
            missed.add(spot);
            everMissed.add(spot);
            terminal.say(terminal.style()
                    .paint(Style.Colour.YELLOW, "No, " + action(spot, counted) + ". For " + rule(spot) + "."));
        }
        return right;
    }

    @Override
    public List<String> toStudy() {
        return everMissed.isEmpty()
                ? List.of("Nothing to study here. Try other rules, or drill count.")
                : Stream.concat(
                                Stream.of("To study, the most valuable first:"),
                                spots.stream().filter(everMissed::contains).map(known -> "  " + rule(known)))
                        .toList();
    }

    private String rule(Spot about) {
        int index = about.play.index();
        return Grades.spot(Decision.of(about.table.view())) + ": " + action(about, index) + " from "
                + Words.signed(index) + " up, and " + action(about, index - 1) + " below";
    }

    private Action action(Spot about, int at) {
        return indices.decide(chart, Decision.of(about.table.view()), at);
    }
}
