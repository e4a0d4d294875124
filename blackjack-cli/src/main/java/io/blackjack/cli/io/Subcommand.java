package io.blackjack.cli.io;

import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import picocli.CommandLine.ParentCommand;

/**
 * The base class of every command. A command reports bad arguments or a bad file by throwing a {@code
 * BlackjackException}, which ends the program with that message and status 2.
 */
public abstract class Subcommand implements Runnable {
    protected static final String RULES_HELP = "Such as vegas,decks=2 or \"6D H17 DAS\". See blackjack rules.";

    /** Picocli sets this before it runs the command. */
    @ParentCommand
    @Nullable
    CommandContext context;

    protected final Terminal terminal() {
        return Objects.requireNonNull(context).terminal();
    }

    protected final TerminalStyle style() {
        return terminal().style();
    }

    protected final Path stateFolder() {
        return Objects.requireNonNull(context).stateFolder();
    }

    protected final Logger log() {
        return Objects.requireNonNull(context).log();
    }
}
