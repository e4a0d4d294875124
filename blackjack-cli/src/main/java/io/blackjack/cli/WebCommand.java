package io.blackjack.cli;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** The launcher runs the server itself. This puts it in the help, and answers those who run the jar. */
@Command(name = "web", description = "Serve the games to browsers: web [--host H] [--port N] [--db FILE].")
final class WebCommand extends Subcommand {
    @Unmatched
    List<String> serverOptions = new ArrayList<>();

    @Override
    public void run() {
        throw new BlackjackException(
                INVALID,
                "The web server is a program of its own. Run ./blackjack web in the project's folder, or java -jar"
                        + " blackjack-web-servlet/target/blackjack-web.jar.");
    }
}
