package io.blackjack.cli.play;

import io.blackjack.Messages;
import io.blackjack.cli.io.Subcommand;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The command {@code messages}, which prints a catalogue to be edited and given to {@code play --messages}. */
@Command(name = "messages", description = "Print all that a player reads and types, to reword or translate.")
public final class MessagesCommand extends Subcommand {
    @Mixin
    LanguageOption language = new LanguageOption();

    @Override
    public void run() {
        terminal().println(Messages.catalogue(language.chosen()).lines().toList());
    }
}
