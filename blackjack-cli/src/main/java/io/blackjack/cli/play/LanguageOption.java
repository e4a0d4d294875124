package io.blackjack.cli.play;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Messages;
import java.util.Locale;
import picocli.CommandLine.Option;

/** The option {@code --lang}, which chooses one of the bundled languages. */
final class LanguageOption {
    @Option(names = "--lang", paramLabel = "L", description = "The language: en, de, es or ru. Default: en.")
    String language = "en";

    /** Takes a code such as de, with any region as in es-MX or de_DE.UTF-8, or the language's name. */
    Locale chosen() {
        String typed = language.strip();
        Locale tagged = Locale.forLanguageTag(typed.replaceFirst("\\..*", "").replace('_', '-'));
        for (Locale bundled : Messages.bundled()) {
            if (bundled.getLanguage().equals(tagged.getLanguage())) {
                return tagged;
            }
        }
        return Messages.bundled().stream()
                .filter(bundled -> typed.equalsIgnoreCase(bundled.getDisplayLanguage(Locale.ENGLISH))
                        || typed.equalsIgnoreCase(bundled.getDisplayLanguage(bundled)))
                .findFirst()
                .orElseThrow(() -> new BlackjackException(
                        INVALID,
                        "The language \"{text}\" is not bundled. Choose {choices or}. For another, translate what"
                                + " blackjack messages prints, and play with --messages FILE.",
                        language,
                        Messages.bundled()));
    }
}
