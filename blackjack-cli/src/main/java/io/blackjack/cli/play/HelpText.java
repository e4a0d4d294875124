package io.blackjack.cli.play;

import io.blackjack.cli.io.Phrases;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SurrenderRule;
import java.util.ArrayList;
import java.util.List;

/** The answer to {@code help} in a game. It lists only the commands that the rules have a use for. */
final class HelpText {
    private HelpText() {}

    static List<String> of(Rules rules) {
        List<String> lines = new ArrayList<>();
        lines.add("Get closer to 21 than the dealer without going over.");
        lines.add("  hit, h               take a card");
        lines.add("  stand, s             keep this total");
        if (rules.doubling() != DoubleRule.NONE) {
            lines.add("  double, d            double the bet for exactly one more card");
        }
        if (rules.maxHands() > 1) {
            lines.add("  split, p             play a pair as two hands");
        }
        if (rules.surrender() != SurrenderRule.NONE || rules.allowsRescue()) {
            lines.add("  surrender, r         give up the hand for half the bet back");
        }
        if (rules.offersInsurance()) {
            lines.add("  insure, i            bet on a dealer's blackjack; decline, n does not");
        }
        lines.add("  hint                 show what each choice is worth");
        if (rules.hasBets()) {
            lines.add("  25, half, all in     bet that much for everyone, and deal");
            lines.add("  Enter                deal again, with the same bets or any new ones");
            lines.add("  bet AMOUNT [PLAYER]  set a bet without dealing; 0 sits out");
            if (!rules.sideBets().isEmpty()) {
                lines.add("  side NAME AMOUNT     add a side bet: "
                        + Phrases.list(List.copyOf(rules.sideBets().keySet()), "or"));
            }
            lines.add("  deal                 deal to those who have set a bet");
            lines.add("  buy AMOUNT [PLAYER]  get more chips");
        } else {
            lines.add("  Enter, deal          start a new game");
        }
        lines.add("  join PLAYER          seat another player");
        lines.add("  leave PLAYER         give up a seat");
        lines.add("  rules, rules vegas   show the rules; or change tables between rounds");
        lines.add("  chart, count         show basic strategy; or the card count");
        lines.add("  stats, history       show this sitting's results; or its last rounds");
        lines.add("  mistakes             show the costliest mistakes so far");
        lines.add("  save FILE            keep the game in a file");
        lines.add("  quit, q              stop");
        return lines;
    }
}
