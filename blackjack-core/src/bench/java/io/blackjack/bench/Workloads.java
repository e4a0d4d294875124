package io.blackjack.bench;

import java.util.List;

/** Every workload, one to a line. What stands before the slash of a name is its group. */
final class Workloads {
    private static final List<Workload> ALL = List.of(
            new Workload("table/casino", "casino", Dealing::rounds),
            new Workload("table/penetration=0", "penetration=0", Dealing::rounds, "table/casino"),
            new Workload("save/casino", "casino", Dealing::savesAndRestores),
            new Workload("save/spanish-21", "spanish-21", Dealing::savesAndRestores),
            new Workload("analysis/casino", "casino", Analysing::whole),
            new Workload("analysis/hands=2", "hands=2", Analysing::whole, "analysis/casino"),
            new Workload("analysis/spanish-21", "spanish-21", Analysing::whole, "analysis/casino"),
            // Low cards against a 2 leave the most to count.
            new Workload("hint/T6-v-T", "casino", Analysing.hint("T 6", "T"), "analysis/casino"),
            new Workload("hint/A2-v-2", "casino", Analysing.hint("A 2", "2"), "analysis/casino"),
            new Workload("hint/AA-v-2,hands=1", "hands=1", Analysing.hint("A A", "2"), "analysis/casino"),
            new Workload("hint/22-v-2", "casino", Analysing.hint("2 2", "2"), "analysis/casino"),
            new Workload("simulate/casino", "casino", Simulating::flat),
            new Workload("simulate/penetration=0", "penetration=0", Simulating::flat, "simulate/casino"),
            new Workload("simulate/hi-lo", "casino", Simulating::hiLo, "simulate/casino"),
            new Workload("simulate/indices", "casino", Simulating::withIndices, "simulate/casino"),
            new Workload("simulate/spanish-21", "spanish-21", Simulating::flat, "simulate/casino"),
            new Workload("simulate/push-22", "push-22", Simulating::flat, "simulate/casino"),
            new Workload("simulate/pontoon", "pontoon", Simulating::flat, "simulate/casino"),
            new Workload("simulate/double-exposure", "double-exposure", Simulating::flat, "simulate/casino"),
            new Workload("simulate/infinite", "decks=infinite", Simulating::flat, "simulate/casino"),
            new Workload("simulate/spots=2", "spots=2", Simulating::onTwoSpots, "simulate/casino"),
            new Workload("simulate/values", "scoring=J:11/Q:12/K:13", Simulating::flat, "simulate/casino"),
            new Workload("simulate/scoring-by-ranks", "scoring=ban-luck", Simulating::flat, "simulate/casino"),
            new Workload("simulate/payout-by-ranks", "own-payout=five-cards", Simulating::flat, "simulate/casino"),
            new Workload("cold/casino", "casino", Launching::coldEdge),
            new Workload("cold/values", "scoring=J:11/Q:12/K:13", Launching::coldEdge, "cold/casino"),
            new Workload("cold/scoring-by-ranks", "scoring=ban-luck", Launching::coldEdge, "cold/casino"),
            new Workload("cold/payout-by-ranks", "own-payout=five-cards", Launching::coldEdge, "cold/casino"),
            new Workload("peer/npm", "casino", rules -> Launching.peer(), "simulate/casino"),
            new Workload("console/start", "simple", Launching.console("quit\n", "play")),
            new Workload("console/hint", "spanish-21", Launching.firstHint(), "console/start"),
            new Workload("first-hint/casino", "casino", Launching.firstHint()),
            new Workload("first-hint/pontoon", "pontoon", Launching.firstHint(), "first-hint/casino"),
            new Workload("first-hint/double-exposure", "double-exposure", Launching.firstHint(), "first-hint/casino"),
            new Workload("console/edge", "casino", Launching.console("", "edge"), "console/start"),
            new Workload("console/indices", "casino", Launching.console("", "indices"), "console/start"));

    private Workloads() {}

    /** Those with any of the names or in any of the groups, and their yardsticks. */
    static List<Workload> chosen(List<String> names) {
        List<Workload> asked =
                names.stream().flatMap(name -> called(name).stream()).toList();
        List<Workload> yardsticks = asked.stream()
                .flatMap(each -> each.yardstick().stream())
                .map(Workloads::named)
                .toList();
        return ALL.stream()
                .filter(each -> asked.contains(each) || yardsticks.contains(each))
                .toList();
    }

    static Workload named(String name) {
        return ALL.stream().filter(each -> each.name().equals(name)).findFirst().orElseThrow(() -> unknown(name));
    }

    private static List<Workload> called(String name) {
        List<Workload> group =
                ALL.stream().filter(each -> each.name().startsWith(name + "/")).toList();
        return group.isEmpty() ? List.of(named(name)) : group;
    }

    private static IllegalArgumentException unknown(String name) {
        return new IllegalArgumentException(
                "\"" + name + "\" is no revision, group or workload. Choose heap, web or from "
                        + ALL.stream().map(Workload::name).toList() + ".");
    }
}
