package io.blackjack.cli.io;

import io.blackjack.BlackjackException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import picocli.CommandLine.ParentCommand;

/** What every command is given. It reports a wrong call or a bad file by throwing a {@link BlackjackException}. */
public abstract class Subcommand implements Runnable {
    protected static final String RULES_HELP = "Such as vegas,decks=2 or \"6D H17 DAS\". See blackjack rules.";

    @ParentCommand
    @Nullable
    Program program;

    protected final Terminal terminal() {
        return Objects.requireNonNull(program).terminal();
    }

    protected final Logger log() {
        return Objects.requireNonNull(program).log();
    }
}
