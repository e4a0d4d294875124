package io.blackjack.cli.play;

import static io.blackjack.rules.Action.DOUBLE;
import static io.blackjack.rules.Action.HIT;
import static io.blackjack.rules.Action.INSURE;
import static io.blackjack.rules.Action.SPLIT;
import static io.blackjack.rules.Action.STAND;
import static io.blackjack.rules.Action.SURRENDER;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Words;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.rules.SurrenderRule;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;

/** Tells a person what they can type. */
final class Prompts {
    private Prompts() {}

    static String of(TableView view, Chips buyIn, Style style) {
        return view.phase().isInRound()
                ? style.prose(style.narrator()
                        .withActions(action -> action + " (" + style.bold(letter(action)) + ")")
                        .ask(view))
                : betweenRounds(view, buyIn).stream()
                        .map(style::prose)
                        .collect(Collectors.joining(System.lineSeparator()));
    }

    private static String letter(Action action) {
        return switch (action) {
            case SPLIT -> "p";
            case SURRENDER -> "r";
            case DECLINE -> "n";
            case HIT, STAND, DOUBLE, INSURE -> action.toString().substring(0, 1);
        };
    }

    private static List<String> betweenRounds(TableView view, Chips buyIn) {
        Rules rules = view.rules();
        if (view.seats().isEmpty()) {
            return List.of("The table is empty. Type join and a name, or quit (q).");
        }
        if (!rules.hasBets()) {
            return List.of("Press Enter for a new game, or quit (q).");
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
            lines.add(range + standingBets(view) + ", or quit (q).");
        }
        return lines;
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
                        + Words.list(List.copyOf(rules.sideBets().keySet()), "or"));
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

    private static String standingBets(TableView view) {
        List<SeatView> betting = view.seats().stream()
                .filter(seat -> seat.standingBet().isPositive())
                .toList();
        if (betting.isEmpty()) {
            return "";
        }
        boolean alike =
                view.seats().stream().map(SeatView::standingBet).distinct().count() == 1;
        List<String> bets = betting.stream()
                .map(seat -> seat.standingBet() + " for " + seat.player())
                .toList();
        return ", press Enter to bet "
                + (alike ? betting.get(0).standingBet() + (bets.size() > 1 ? " each" : "") : Words.list(bets, "and"));
    }
}
