package io.blackjack.cli;

import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SurrenderRule;
import io.blackjack.table.Phase;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tells a person what they can type. */
final class Questions {
    private Questions() {}

    static String inRound(TableView view, Turn turn, Style style) {
        List<String> choices = turn.actions().stream()
                .map(action -> action + " (" + style.bold(Request.letter(action)) + ")")
                .toList();
        String question = Words.list(choices, "or") + "?";
        if (view.phase() == Phase.INSURANCE) {
            String offer = turn.isEvenMoney() ? ", which makes your blackjack even money" : "";
            return turn.player() + ", insurance costs " + turn.cost(Action.INSURE) + offer + ": " + question;
        }
        String hand = turn.seat().hands().size() > 1 ? "hand " + (turn.handIndex() + 1) + " has " : "you have ";
        return turn.player() + ", " + hand + turn.hand().score() + ": " + question;
    }

    static String betweenRounds(TableView view, Map<String, Chips> bets, Chips buyIn) {
        Rules rules = view.rules();
        if (view.seats().isEmpty()) {
            return "The table is empty. Type join and a name, or quit (q).";
        }
        if (!rules.hasBets()) {
            return "Press Enter for a new game, or quit (q).";
        }
        List<String> lines = new ArrayList<>();
        lines.add(Words.list(
                        view.seats().stream()
                                .map(seat -> seat.player() + " has " + Words.chips(seat.chips()))
                                .toList(),
                        "and")
                + ".");
        List<SeatView> broke = view.seats().stream()
                .filter(seat -> seat.chips().isLessThan(rules.minBet()))
                .toList();
        String buy = "buy " + Collections.max(List.of(buyIn, rules.minBet()));
        if (broke.size() == view.seats().size()) {
            lines.add("That is too few to bet. Type " + buy + " for more chips, or quit (q).");
        } else {
            broke.forEach(seat ->
                    lines.add(seat.player() + " has too few to bet. Type " + buy + " " + seat.player() + " for more."));
            String range = "Type a bet from " + rules.minBet() + " to " + rules.maxBet();
            lines.add(range + (bets.isEmpty() ? "" : ", press Enter to bet " + inWords(bets, view)) + ", or quit (q).");
        }
        return String.join(System.lineSeparator(), lines);
    }

    static List<String> help(Rules rules) {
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
        if (rules.surrender() != SurrenderRule.NONE) {
            lines.add("  surrender, r         give up the hand for half the bet back");
        }
        if (rules.offersInsurance()) {
            lines.add("  insure, i            bet that the dealer has a blackjack; decline, n does not");
        }
        lines.add("  hint                 show what each choice is worth");
        if (rules.hasBets()) {
            lines.add("  25                   bet that much for everyone, and deal");
            lines.add("  Enter                deal again, with the same bets unless you have set new ones");
            lines.add("  bet AMOUNT [PLAYER]  set a bet without dealing; 0 sits out");
            lines.add("  deal                 deal to those who have set a bet");
            lines.add("  buy AMOUNT [PLAYER]  get more chips");
        } else {
            lines.add("  Enter, deal          start a new game");
        }
        lines.add("  join PLAYER          seat another player");
        lines.add("  leave PLAYER         give up a seat");
        lines.add("  quit, q              stop");
        return lines;
    }

    private static String inWords(Map<String, Chips> bets, TableView view) {
        if (bets.size() == view.seats().size() && Set.copyOf(bets.values()).size() == 1) {
            return bets.values().iterator().next() + (bets.size() > 1 ? " each" : "");
        }
        return Words.list(
                bets.entrySet().stream()
                        .map(bet -> bet.getValue() + " for " + bet.getKey())
                        .toList(),
                "and");
    }
}
