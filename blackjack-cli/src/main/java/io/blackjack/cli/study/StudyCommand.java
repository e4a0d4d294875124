package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that studies a table's rules. */
abstract class StudyCommand extends Subcommand {
    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    @Nullable
    Rules named;

    @Parameters(paramLabel = "R", description = "The same as --rules.")
    List<String> words = new ArrayList<>();

    final Rules rules() {
        if (named != null && !words.isEmpty()) {
            throw new BlackjackException(
                    INVALID,
                    "The rules are given twice: by --rules, and as \"{text}\". Put quotes around a value"
                            + " that has spaces.",
                    String.join(" ", words));
        }
        return named == null ? Rules.parse(String.join(" ", words)) : named;
    }

    final void introduceRules() {
        terminal().say(RulesCommand.heading(rules(), terminal().style()));
    }
}
