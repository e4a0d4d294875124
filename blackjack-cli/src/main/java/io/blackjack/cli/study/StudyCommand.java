package io.blackjack.cli.study;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cli.io.Subcommand;
import io.blackjack.cli.io.TextFile;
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

/** A command that studies a table's rules. */
abstract class StudyCommand extends Subcommand {
    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    @Nullable
    Rules named;

    @Parameters(paramLabel = "R", description = "The same as --rules.")
    List<String> words = new ArrayList<>();

    private final Set<String> notes = new HashSet<>();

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

    /** What was filled in goes to standard error. */
    final Chart chart(Path file, Rules rules) {
        return TextFile.parse(file, TextFile.read(file), text -> Chart.parse(text, rules, this::note));
    }

    /** Warns once. */
    final void note(String note) {
        if (notes.add(note)) {
            terminal().warn(terminal().style().prose(note));
        }
    }

    final void introduceRules() {
        terminal().say(RulesCommand.heading(rules(), terminal().style()));
    }
}
