package io.blackjack.cli.play;

import io.blackjack.Messages;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.text.DecisionText;
import io.blackjack.cli.text.Shortcuts;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.SeatView;
import io.blackjack.table.TableView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Words the question that is printed before each line of a game. */
final class Prompts {
    private final TerminalStyle style;

    /** The lines of the last question, which are not printed again while they stay true. */
    private List<String> standing = List.of();

    Prompts(TerminalStyle style) {
        this.style = style;
    }

    /**
     * Returns what is new in the question. That is the pending decision in a round, and between rounds what is needed
     * for the next deal.
     *
     * @param toBuy the amount to suggest to a player who must buy chips
     */
    String next(TableView view, Chips toBuy) {
        List<String> before = standing;
        standing = view.phase().isInRound()
                ? List.of(DecisionText.question(view, style))
                : betweenRounds(view, toBuy, style.words()).stream()
                        .map(style::wrap)
                        .toList();
        return standing.stream()
                .filter(line -> !before.contains(line))
                .collect(Collectors.joining(System.lineSeparator()));
    }

    /** Has the next question printed whole, as it must be below new cards or new rules. */
    void startAfresh() {
        standing = List.of();
    }

    private static List<String> betweenRounds(TableView view, Chips toBuy, Messages words) {
        Rules rules = view.rules();
        String quit = Shortcuts.quit(words);
        if (view.seats().isEmpty()) {
            return List.of(words.text("console.ask.join", Map.of("quit", quit)));
        }
        List<String> lines = new ArrayList<>();
        view.seats().stream()
                .filter(SeatView::isAway)
                .forEach(seat -> lines.add(words.text("console.ask.away", Map.of("player", seat.player()))));
        List<SeatView> present =
                view.seats().stream().filter(seat -> !seat.isAway()).toList();
        if (present.isEmpty()) {
            return lines;
        }
        if (rules.hasBets()
                || view.seats().stream().anyMatch(seat -> seat.chips().isPositive())) {
            lines.add(chips(view.seats(), words));
        }
        if (!rules.hasBets()) {
            lines.add(words.text("console.ask.new-game", Map.of("quit", quit)));
            return lines;
        }
        List<SeatView> unableToBet = present.stream()
                .filter(seat -> seat.chips().isLessThan(rules.minBet()))
                .toList();
        if (unableToBet.size() == present.size()) {
            lines.add(words.text("console.ask.buy", Map.of("amount", toBuy, "quit", quit)));
            return lines;
        }
        for (SeatView seat : unableToBet) {
            lines.add(words.text("console.ask.buy-for-player", Map.of("amount", toBuy, "player", seat.player())));
        }
        lines.add(askForBets(view, words));
        return lines;
    }

    private static String chips(List<SeatView> seats, Messages words) {
        String key = seats.size() == 1 ? "console.chips" : "console.chips-of-player";
        List<String> each = seats.stream()
                .map(seat -> words.text(key, Map.of("player", seat.player(), "amount", seat.chips())))
                .toList();
        return seats.size() == 1 ? each.get(0) : words.text("console.chips-of-all", Map.of("chips", words.allOf(each)));
    }

    /** Also says what Enter would bet, such as "25", "10+25", "25 each" or "5 for Ada and 20 for Bo". */
    private static String askForBets(TableView view, Messages words) {
        Map<String, Object> values = new HashMap<>(
                Map.of("min", view.rules().minBet(), "max", view.rules().maxBet(), "quit", Shortcuts.quit(words)));
        List<SeatView> betting = view.seats().stream()
                .filter(seat -> seat.standingBet().isPositive())
                .toList();
        if (betting.isEmpty()) {
            return words.text("console.ask.bet", values);
        }
        SeatView first = betting.get(0);
        if (view.seats().stream().allMatch(seat -> seat.standingBets().equals(first.standingBets()))) {
            values.put("amount", standingBets(first, words));
            return words.text(betting.size() > 1 ? "console.ask.bet-or-same-each" : "console.ask.bet-or-same", values);
        }
        List<String> bets = betting.stream()
                .map(seat -> words.text(
                        "console.ask.bet-of-player",
                        Map.of("amount", standingBets(seat, words), "player", seat.player())))
                .toList();
        values.put("bets", words.allOf(bets));
        return words.text("console.ask.bet-or-these", values);
    }

    /** Returns a seat's standing bets as they are typed. A single one stays a number, for plural forms. */
    private static Object standingBets(SeatView seat, Messages words) {
        return seat.standingBets().size() == 1
                ? seat.standingBet()
                : seat.standingBets().stream().map(words::number).collect(Collectors.joining("+"));
    }
}
