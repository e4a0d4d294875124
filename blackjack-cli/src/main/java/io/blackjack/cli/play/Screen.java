package io.blackjack.cli.play;

import io.blackjack.cli.io.Style;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.Words;
import io.blackjack.history.PlayerStats;
import io.blackjack.history.Stats;
import io.blackjack.rules.Outcome;
import io.blackjack.table.Event;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.SeatView;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import io.blackjack.text.Narrator;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Lays the narrator's sentences around the hands: first what was done, then the table, then the results. */
final class Screen {
    private static final Set<Kind> AFTER_THE_TABLE =
            EnumSet.of(Kind.HAND_SETTLED, Kind.INSURANCE_SETTLED, Kind.SIDE_BET_SETTLED, Kind.LEFT);

    private final Terminal terminal;
    private final Style style;
    private final Narrator narrator;

    Screen(Terminal terminal) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.narrator = style.narrator();
    }

    void showChange(TableView before, Table table) {
        TableView view = table.view();
        boolean dealt = view.round() > before.round();
        if (dealt) {
            showRound(view);
        }
        tell(table, event -> !AFTER_THE_TABLE.contains(event.kind()) && !(dealt && isPlainToSee(event, view)));
        if (dealt || !view.turn().map(Turn::id).equals(before.turn().map(Turn::id))) {
            showTable(table.finishedRounds().stream().findFirst().orElse(view));
        }
        tell(table, event -> event.kind() == Kind.LEFT);
    }

    void showRound(TableView view) {
        terminal.say("");
        terminal.say(style.bold("Round " + view.round()));
    }

    void showTable(TableView view) {
        terminal.say(TableText.of(view, style));
        for (SeatView seat : view.seats()) {
            for (int index = 0; index < seat.hands().size(); index++) {
                Optional<Style.Colour> colour =
                        seat.hands().get(index).outcome().map(Screen::colour);
                narrator.result(seat, index, view.dealer())
                        .ifPresent(result -> terminal.say(style.paint(colour.orElseThrow(), style.prose(result))));
            }
        }
    }

    void showSummary(Stats stats, TableView view) {
        terminal.say("");
        terminal.say("Thanks for playing. " + (stats.rounds() == 0 ? "No round" : Words.count(stats.rounds(), "round"))
                + " finished.");
        for (PlayerStats player : stats.players()) {
            terminal.tell(narrator.sumUp(player)
                    + view.seat(player.player())
                            .filter(seat -> view.rules().hasBets())
                            .map(seat -> " That leaves " + Words.chips(seat.chips()) + ".")
                            .orElse(""));
        }
    }

    private void tell(Table table, Predicate<Event> wanted) {
        narrator.tell(table.events().stream().filter(wanted).toList()).forEach(terminal::tell);
    }

    /** Of a deal, the table shows the cards and the bets, and a shuffle before every round is no news. */
    private static boolean isPlainToSee(Event event, TableView view) {
        return event.card().isPresent()
                || event.kind() == Kind.BET_PLACED
                || event.kind() == Kind.SIDE_BET_PLACED
                || (event.kind() == Kind.SHUFFLED && view.rules().penetration() == 0);
    }

    private static Style.Colour colour(Outcome outcome) {
        return switch (outcome) {
            case WIN -> Style.Colour.GREEN;
            case LOSE -> Style.Colour.RED;
            case DRAW -> Style.Colour.YELLOW;
        };
    }
}
