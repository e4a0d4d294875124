package examples;

import io.blackjack.cards.Rank;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.Report;
import io.blackjack.simulation.Simulation;
import io.blackjack.strategy.Decision;
import io.blackjack.strategy.PlayerStrategy;
import java.util.Set;

/** Three rules of thumb, measured against basic strategy. */
public final class Student implements PlayerStrategy {
    private static final Set<Rank> ALWAYS_SPLIT = Set.of(Rank.ACE, Rank.EIGHT);

    private Student() {}

    @Override
    public Action play(Decision decision) {
        int total = decision.score().total();
        int dealer = decision.upCardTotal();
        if (decision.actions().contains(Action.SPLIT)
                && ALWAYS_SPLIT.contains(decision.cards().get(0).rank())) {
            return Action.SPLIT;
        }
        if (decision.actions().contains(Action.DOUBLE) && (total == 10 || total == 11) && dealer < total) {
            return Action.DOUBLE;
        }
        int enough = decision.score().isSoft() ? 18 : dealer <= 6 ? 12 : 17;
        return total < enough ? Action.HIT : Action.STAND;
    }

    public static void main(String[] args) {
        Simulation simulation = Simulation.of(Rules.casino()).withRounds(2_000_000);
        show("Basic strategy", simulation.run());
        show("Rules of thumb", simulation.withStrategy(Student::new).run());
    }

    private static void show(String name, Report report) {
        System.out.printf("%s: %+.2f%% +/- %.2f%%%n", name, 100 * report.ev(), 100 * report.standardError());
    }
}
