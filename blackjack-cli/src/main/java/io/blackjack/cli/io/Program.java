package io.blackjack.cli.io;

import org.slf4j.Logger;

/** What the command line gives each of its commands. */
public interface Program {
    Terminal terminal();

    Logger log();
}
