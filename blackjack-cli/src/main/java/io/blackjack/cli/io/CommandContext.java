package io.blackjack.cli.io;

import java.nio.file.Path;
import org.slf4j.Logger;

/** What the root command provides to each {@link Subcommand}. */
public interface CommandContext {
    Terminal terminal();

    /** Returns the folder in which games are kept, which need not exist yet. */
    Path stateFolder();

    /** Returns the log for diagnostics, which drops everything unless {@code --verbose} was given. */
    Logger log();
}
