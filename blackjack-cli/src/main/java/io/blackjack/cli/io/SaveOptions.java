package io.blackjack.cli.io;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where a game or a score sheet is kept, and which one to go on with. */
public final class SaveOptions {
    @Option(names = "--save", paramLabel = "FILE", description = "Resume this file, and save each move in it.")
    @Nullable
    Path file;

    @Option(names = "--resume", description = "Go on from where you last stopped at a terminal.")
    boolean resume;

    /**
     * Opens and locks the file, if one was given.
     *
     * @param keptIn the folder for this kind of game
     * @param keepsUnasked whether a new game without a file goes into that folder
     * @param command what starts this kind of game, without the options of this class
     */
    public <T> Saves<T> open(
            Terminal terminal, Path keptIn, boolean keepsUnasked, String command, Function<String, T> parser) {
        if (resume && file != null) {
            throw new BlackjackException(INVALID, "--save resumes its own file, so give either that or --resume.");
        }
        Messages words = terminal.style().words();
        Optional<KeptGames> kept = Optional.of(new KeptGames(
                        keptIn,
                        folder -> terminal.warn(
                                terminal.style().wrap(words.text("console.cannot-keep", Map.of("folder", folder))))))
                .filter(games -> resume || (keepsUnasked && file == null));
        return new Saves<>(GameStore.of(file), kept, resume, parser, command, words);
    }
}
