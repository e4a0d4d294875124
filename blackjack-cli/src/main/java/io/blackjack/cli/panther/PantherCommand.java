package io.blackjack.cli.panther;

import io.blackjack.cli.io.Dialogue;
import io.blackjack.cli.io.GameStore;
import io.blackjack.cli.io.SaveOptions;
import io.blackjack.cli.io.Saves;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TypedText;
import io.blackjack.lastpanther.ScoreSheet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The command {@code panther}. It resumes or starts a score sheet, which a {@link Scorekeeper} then keeps. */
@Command(name = "panther", description = "Keep the score of Last Panther (Black 7).")
public final class PantherCommand extends Subcommand {
    @Option(names = "--players", paramLabel = "Ada,Bo,Cy", description = "3 to 8 names. Without them, it asks.")
    @Nullable
    String players;

    @Mixin
    SaveOptions saveOptions = new SaveOptions();

    @Override
    public void run() {
        try (Saves<ScoreSheet> saves = saveOptions.open(
                terminal(),
                stateFolder().resolve("sheets"),
                style().isTerminal(),
                "blackjack panther",
                ScoreSheet::restore)) {
            Optional<ScoreSheet> saved = saves.load();
            saves.earlierGameNotice().ifPresent(terminal()::printWrapped);
            if (saved.isPresent() && players != null) {
                requireSamePlayers(saved.get(), players);
            }
            saved.or(this::newSheet).ifPresent(sheet -> new Scorekeeper(terminal(), saves, sheet).keepScore());
        }
    }

    /** Returns a sheet for the players of {@code --players}, or else asks who they are. The user may quit instead. */
    private Optional<ScoreSheet> newSheet() {
        if (players != null) {
            return Optional.of(sheetFor(players));
        }
        PlayerSetup setup = new PlayerSetup();
        terminal().converse(setup);
        return setup.sheet;
    }

    private static void requireSamePlayers(ScoreSheet saved, String players) {
        String savedPlayers = String.join(",", saved.players());
        if (!String.join(",", sheetFor(players).players()).equalsIgnoreCase(savedPlayers)) {
            throw GameStore.mismatch("--players", players, savedPlayers);
        }
    }

    /** One name is no game, so without commas each word is a player. */
    private static ScoreSheet sheetFor(String names) {
        return ScoreSheet.of(
                names.contains(",")
                        ? TypedText.splitNames(names)
                        : List.of(names.strip().split("[\\s\\h]+", -1)));
    }

    /** Asks for the players' names until they are accepted or the user quits. */
    private static final class PlayerSetup implements Dialogue {
        private Optional<ScoreSheet> sheet = Optional.empty();

        @Override
        public Optional<String> question() {
            return Optional.of("Who is playing? Type 3 to 8 names, such as Ada Bo Cy, or quit (q).");
        }

        @Override
        public boolean handle(String line) {
            if (line.isEmpty() || TypedText.isHelp(line)) {
                return true;
            }
            sheet = TypedText.isQuit(line) ? Optional.empty() : Optional.of(sheetFor(line));
            return false;
        }
    }
}
