package io.blackjack.cli.play;

import io.blackjack.cli.io.Phrases;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.text.DecisionText;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Words the question that is printed before each line of a game. */
final class Prompts {
    private Prompts() {}

    /**
     * Returns the pending decision in a round, and between rounds what is needed for the next deal.
     *
     * @param buyIn the amount to suggest to a player who must buy chips
     */
    static String of(TableView view, Chips buyIn, TerminalStyle style) {
        if (view.phase().isInRound()) {
            return DecisionText.question(view, style);
        }
        return betweenRounds(view, buyIn).stream().map(style::wrap).collect(Collectors.joining(System.lineSeparator()));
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
        lines.add(chipsOfEachPlayer(view));
        List<SeatView> unableToBet = view.seats().stream()
                .filter(seat -> seat.chips().isLessThan(rules.minBet()))
                .toList();
        String buyCommand = "buy " + Collections.max(List.of(buyIn, rules.minBet()));
        if (unableToBet.size() == view.seats().size()) {
            lines.add("That is too few to bet. Type " + buyCommand + " for more chips, or quit (q).");
            return lines;
        }
        for (SeatView seat : unableToBet) {
            lines.add(seat.player() + " has too few to bet. Type " + buyCommand + " " + seat.player() + " for more.");
        }
        String enter =
                standingBets(view).map(bets -> ", press Enter to bet " + bets).orElse("");
        lines.add("Type a bet from " + rules.minBet() + " to " + rules.maxBet() + enter + ", or quit (q).");
        return lines;
    }

    private static String chipsOfEachPlayer(TableView view) {
        List<String> clauses = view.seats().stream()
                .map(seat -> seat.player() + " has " + Phrases.chips(seat.chips()))
                .toList();
        return Phrases.list(clauses, "and") + ".";
    }

    /** Returns what Enter would bet, such as "25", "25 each" or "5 for Ada and 20 for Bo", if anything. */
    private static Optional<String> standingBets(TableView view) {
        List<SeatView> betting = view.seats().stream()
                .filter(seat -> seat.standingBet().isPositive())
                .toList();
        if (betting.isEmpty()) {
            return Optional.empty();
        }
        Chips firstBet = betting.get(0).standingBet();
        if (view.seats().stream().allMatch(seat -> seat.standingBet().equals(firstBet))) {
            return Optional.of(firstBet + (betting.size() > 1 ? " each" : ""));
        }
        List<String> bets = betting.stream()
                .map(seat -> seat.standingBet() + " for " + seat.player())
                .toList();
        return Optional.of(Phrases.list(bets, "and"));
    }
}
