package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TextFile;
import io.blackjack.cli.text.RulesText;
import io.blackjack.rules.Rules;
import io.blackjack.strategy.Chart;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The base class of the commands that work something out for a set of rules. They take the rules either after {@code
 * --rules} or as bare words.
 */
abstract class StudyCommand extends Subcommand {
    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    @Nullable
    Rules rulesOption;

    @Parameters(paramLabel = "R", description = "The same as --rules.")
    List<String> rulesWords = new ArrayList<>();

    private final Set<String> warningsGiven = new HashSet<>();

    final Rules rules() {
        String words = String.join(" ", rulesWords);
        if (rulesOption == null) {
            // With no words at all, this gives the preset casino.
            return Rules.parse(words);
        }
        if (!rulesWords.isEmpty()) {
            throw new BlackjackException(
                    INVALID,
                    "The rules are given twice: by --rules, and as \"{text}\". Put quotes around a value"
                            + " that has spaces.",
                    words);
        }
        return rulesOption;
    }

    /** Reads a user's chart, and warns of any rows that had to be filled in or skipped. */
    final Chart readChart(Path file, Rules rules) {
        return TextFile.parse(file, TextFile.read(file), text -> Chart.parse(text, rules, this::warnOnce));
    }

    /** Prints a warning to standard error, unless this run has printed the same one already. */
    final void warnOnce(String warning) {
        if (warningsGiven.add(warning)) {
            terminal().warn(style().wrap(warning));
        }
    }

    final void printRulesHeading() {
        terminal().println(RulesText.heading(rules(), style()));
    }
}
