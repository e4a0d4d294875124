package io.blackjack.cli;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/**
 * A stand-in for the web server, which is another jar that the launcher script starts. This class puts the command in
 * the help, and tells anyone who runs it from the console's jar where to find the server.
 */
@Command(name = "web", description = "Serve the games to browsers: web [--host H] [--port N] [--db FILE].")
final class WebCommand extends Subcommand {
    /** Takes any options of the server, so that picocli does not refuse them first. */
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
