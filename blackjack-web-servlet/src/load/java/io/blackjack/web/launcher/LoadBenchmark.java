package io.blackjack.web.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jetty.util.IO;

/** Lets the working tree's executable jar and a revision's take turns under load. Fails if a move fails or is lost. */
public final class LoadBenchmark {
    private static final int TURNS = 7;
    private static final Duration WARM_UP = Duration.ofSeconds(15);

    private LoadBenchmark() {}

    /** Takes the seconds that each side plays for, and the revision's jar. */
    public static void main(String[] args) throws Exception {
        Duration turn = Duration.ofSeconds(Integer.parseInt(args[0])).dividedBy(TURNS);
        Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "load");
        System.out.printf(
                "%d processors, Java %s, load average %.1f before the start%n",
                Runtime.getRuntime().availableProcessors(),
                Runtime.version(),
                ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
        Path ours = folder.resolve("tree");
        Path theirs = folder.resolve("revision");
        try (ServerProcess ourServer = start(Path.of("target/blackjack-web.jar"), ours);
                ServerProcess theirServer = start(Path.of(args[1]), theirs)) {
            assertThat(theirs.toFile().list())
                    .filteredOn(name -> name.endsWith(".jar"))
                    .as("the revision's jar alone")
                    .hasSize(1);
            LoadClients tree = new LoadClients(ourServer.client());
            LoadClients revision = new LoadClients(theirServer.client());
            DirectSqlite.fill(ours, tree.tables());
            DirectSqlite.fill(theirs, revision.tables());
            System.out.printf(
                    "bare SQLite commits: %,.0f a second%n", DirectSqlite.commitsPerSecond(ours, tree.tables()));
            tree.play(WARM_UP);
            revision.play(WARM_UP);
            compare(LoadClients.CLIENTS + " clients", tree, revision, side -> side.play(turn));
            compare(
                    "beside " + LoadClients.HINT_CLIENTS + " more that only ask for hints",
                    tree,
                    revision,
                    side -> side.playBesideHints(turn.dividedBy(2)));
            System.out.printf(
                    "beside %,d browsers that poll once a second%n  tree:     %s%n",
                    LoadClients.BROWSERS, tree.playBesidePolls(turn.multipliedBy(TURNS)));
            ourServer.errors().forEach(line -> System.out.println("tree: " + line));
            theirServer.errors().forEach(line -> System.out.println("revision: " + line));
        } finally {
            IO.delete(folder);
        }
    }

    /** A server process runs the jar that it finds in its folder, and otherwise copies the working tree's there. */
    private static ServerProcess start(Path jar, Path folder) throws IOException {
        Files.copy(jar, Files.createDirectory(folder).resolve(ServerProcess.JAR_NAME));
        return new ServerProcess(folder, List.of(), "--port", "0");
    }

    private static void compare(
            String title, LoadClients tree, LoadClients revision, Function<LoadClients, LoadSample> turn) {
        List<LoadSample> ours = new ArrayList<>();
        List<LoadSample> theirs = new ArrayList<>();
        for (int number = 0; number < TURNS; number++) {
            // Whoever goes second may share the machine with the other's compiler.
            if (number % 2 == 0) {
                ours.add(turn.apply(tree));
                theirs.add(turn.apply(revision));
            } else {
                theirs.add(turn.apply(revision));
                ours.add(turn.apply(tree));
            }
        }
        double[] ratios = IntStream.range(0, TURNS)
                .mapToDouble(number ->
                        ours.get(number).movesPerSecond() / theirs.get(number).movesPerSecond())
                .sorted()
                .toArray();
        System.out.printf(
                "%s, none failed or lost%n  tree:     %s%n  revision: %s%n"
                        + "  tree / revision, in moves a second: %.2f (%.2f to %.2f over %d turns)%n",
                title,
                LoadSample.sum(ours),
                LoadSample.sum(theirs),
                ratios[TURNS / 2],
                ratios[0],
                ratios[TURNS - 1],
                TURNS);
    }
}
