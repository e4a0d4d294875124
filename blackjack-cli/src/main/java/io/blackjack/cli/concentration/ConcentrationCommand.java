package io.blackjack.cli.concentration;

import io.blackjack.cli.io.Subcommand;
import io.blackjack.concentration.Concentration;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command {@code concentration}. {@link ConcentrationPlay} plays the game. */
@Command(name = "concentration", description = "Find the pairs among face-down cards.")
public final class ConcentrationCommand extends Subcommand {
    @Option(names = "--pairs", paramLabel = "N", description = "From 2 to 32. Default: 8.")
    int pairs = Concentration.DEFAULT_PAIRS;

    @Option(names = "--seed", paramLabel = "N", description = "Lay the cards the same way each time.")
    @Nullable
    Long seed;

    @Override
    public void run() {
        new ConcentrationPlay(terminal(), pairs, seed == null ? new Random() : new Random(seed)).play();
    }
}
