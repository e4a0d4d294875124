package io.blackjack.cli.panther;

import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.Store;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.Words;
import io.blackjack.lastpanther.ScoreSheet;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "panther", description = "Keep the score of Last Panther (Black 7).")
public final class PantherCommand extends Subcommand {
    @Option(names = "--players", paramLabel = "Ada,Bo,Cy", description = "3 to 8 names. Without them, it asks.")
    @Nullable
    String players;

    @Option(names = "--save", paramLabel = "FILE", description = "Resume this file, and save each round in it.")
    @Nullable
    Path save;

    @Override
    public void run() {
        try (Store store = Store.of(save)) {
            Optional<ScoreSheet> saved = store.resume(ScoreSheet::restore);
            if (saved.isPresent() && players != null) {
                requireAgreement(saved.get(), players);
            }
            saved.or(() -> players == null ? askForPlayers() : Optional.of(ScoreSheet.of(Words.names(players))))
                    .ifPresent(sheet -> new Scorekeeper(terminal(), store, sheet).keepScore());
        }
    }

    private Optional<ScoreSheet> askForPlayers() {
        PlayerSetup setup = new PlayerSetup();
        terminal().converse(setup);
        return setup.sheet;
    }

    private static void requireAgreement(ScoreSheet saved, String players) {
        String known = String.join(",", saved.players());
        if (!String.join(",", ScoreSheet.of(Words.names(players)).players()).equalsIgnoreCase(known)) {
            throw Store.disagreement("--players", players, known);
        }
    }

    private static final class PlayerSetup implements Dialogue {
        private Optional<ScoreSheet> sheet = Optional.empty();

        @Override
        public Optional<String> question() {
            return Optional.of("Who is playing? Type 3 to 8 names with commas between, or quit (q).");
        }

        @Override
        public boolean answer(String line) {
            if (line.isEmpty() || Words.isHelp(line)) {
                return true;
            }
            sheet = Words.isQuit(line) ? Optional.empty() : Optional.of(ScoreSheet.of(Words.names(line)));
            return false;
        }
    }
}
