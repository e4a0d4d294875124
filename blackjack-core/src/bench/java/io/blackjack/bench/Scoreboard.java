package io.blackjack.bench;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints the results. A ratio is of the figures as printed: above 1 is faster for a rate, and slower for a time. */
record Scoreboard(Side tree, Side revision) {
    private static final String FIGURES = "%-28s %9s %9s  %-24s %11s %14s%n";
    private static final String MULTIPLES = "%-46s %-34s %s%n";
    private static final String NONE = "-";

    void print(List<Workload> workloads) {
        for (Sample.Unit unit : Sample.Unit.values()) {
            printFigures(
                    unit,
                    workloads.stream()
                            .map(Workload::name)
                            .filter(name -> samples(name).anyMatch(sample -> sample.unit() == unit))
                            .toList());
        }
        printMultiples(
                workloads.stream().filter(each -> each.yardstick().isPresent()).toList());
        workloads.stream()
                .filter(each -> samples(each.name()).findAny().isEmpty())
                .forEach(
                        each -> System.out.printf("%n%s: both sides refuse the rules %s%n", each.name(), each.rules()));
    }

    private void printFigures(Sample.Unit unit, List<String> names) {
        if (!names.isEmpty()) {
            System.out.printf(
                    "%n" + FIGURES, unit.words, "tree", "revision", "tree / revision", "tree bytes", "revision bytes");
        }
        for (String name : names) {
            List<Sample> ours = tree.samples(name);
            List<Sample> theirs = revision.samples(name);
            System.out.printf(
                    FIGURES,
                    name,
                    median(ours, Sample::figure),
                    median(theirs, Sample::figure),
                    ratio(ours, theirs),
                    median(ours, Sample::bytes),
                    median(theirs, Sample::bytes));
        }
    }

    private void printMultiples(List<Workload> workloads) {
        if (!workloads.isEmpty()) {
            System.out.printf("%n" + MULTIPLES, "workload / yardstick", "tree", "revision");
        }
        for (Workload workload : workloads) {
            String name = workload.name();
            String yardstick = workload.yardstick().orElseThrow();
            System.out.printf(
                    MULTIPLES,
                    name + " / " + yardstick,
                    ratio(tree.samples(name), tree.samples(yardstick)),
                    ratio(revision.samples(name), revision.samples(yardstick)));
        }
    }

    private Stream<Sample> samples(String name) {
        return Stream.concat(tree.samples(name).stream(), revision.samples(name).stream());
    }

    private static String median(List<Sample> samples, ToDoubleFunction<Sample> measure) {
        double[] values = samples.stream()
                .mapToDouble(measure)
                .filter(value -> value > 0)
                .sorted()
                .toArray();
        return values.length == 0 ? NONE : rounded(values[values.length / 2]);
    }

    private static String ratio(List<Sample> above, List<Sample> below) {
        if (above.isEmpty() || below.isEmpty()) {
            return NONE;
        }
        double[] ratios = IntStream.range(0, above.size())
                .mapToDouble(turn -> above.get(turn).figure() / below.get(turn).figure())
                .sorted()
                .toArray();
        int quarter = ratios.length / 4;
        return rounded(ratios[ratios.length / 2]) + " (" + rounded(ratios[quarter]) + " to "
                + rounded(ratios[ratios.length - 1 - quarter]) + ")";
    }

    private static String rounded(double value) {
        return new BigDecimal(String.format(Locale.ROOT, "%.2e", value)).toPlainString();
    }
}
