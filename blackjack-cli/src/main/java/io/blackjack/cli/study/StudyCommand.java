package io.blackjack.cli.study;

import io.blackjack.cli.io.Subcommand;
import io.blackjack.rules.Rules;
import picocli.CommandLine.Option;

/** A command that studies a table's rules. */
abstract class StudyCommand extends Subcommand {
    @Option(names = "--rules", paramLabel = "R", description = RULES_HELP + " Default: casino.")
    Rules rules = Rules.casino();

    final void introduceRules() {
        terminal().say(RulesCommand.heading(rules, terminal().style()));
    }
}
