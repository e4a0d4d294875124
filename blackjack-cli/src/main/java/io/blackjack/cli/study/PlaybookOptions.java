package io.blackjack.cli.study;

import io.blackjack.rules.Rules;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that bring a user's own chart and index plays. */
public final class PlaybookOptions {
    @Option(names = "--chart", paramLabel = "FILE", description = "Go by this chart. Default: basic strategy.")
    @Nullable
    Path chart;

    @Option(
            names = "--indices",
            paramLabel = "FILE",
            description = "Go by these index plays. The word computed means all that gain.")
    @Nullable
    Path indices;

    public boolean isAnyGiven() {
        return chart != null || hasIndices();
    }

    public boolean hasIndices() {
        return indices != null;
    }

    boolean hasIndexFile() {
        return indices != null && !indices.toString().equalsIgnoreCase("computed");
    }

    /** Reads the files or refuses them, and warns of what had to be filled in, skipped or taken for granted. */
    public Playbook read(Rules rules, Consumer<String> warnings) {
        Optional<Playbook.OwnFile> indexFile =
                Optional.ofNullable(indices).filter(file -> hasIndexFile()).map(Playbook.OwnFile::read);
        int computedPlays = hasIndices() ? Integer.MAX_VALUE : Playbook.PLAYS_TO_LEARN;
        return new Playbook(
                rules,
                new Playbook.Sources(Optional.ofNullable(chart).map(Playbook.OwnFile::read), indexFile, computedPlays),
                warnings);
    }
}
