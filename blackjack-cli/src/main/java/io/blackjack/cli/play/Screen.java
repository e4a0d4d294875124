package io.blackjack.cli.play;

import io.blackjack.Messages;
import io.blackjack.cli.io.Terminal;
import io.blackjack.cli.io.TerminalStyle;
import io.blackjack.cli.io.TerminalStyle.Colour;
import io.blackjack.cli.text.Shortcuts;
import io.blackjack.cli.text.TableText;
import io.blackjack.history.PlayerStats;
import io.blackjack.history.Stats;
import io.blackjack.rules.Chips;
import io.blackjack.rules.DealerRule;
import io.blackjack.rules.Outcome;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.Event.Kind;
import io.blackjack.table.SeatView;
import io.blackjack.table.SideStake;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import io.blackjack.text.Narrator;
import io.blackjack.text.TableBoard;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shows a game to people. After a move it prints the narrator's sentences for what was done, then the hands. A
 * finished round of one hand ends in a sentence, and any other in the narrator's board, which fits one screen.
 */
final class Screen {
    /** These events are not told before the hands. Results are worded from the view, and departures come last. */
    private static final Set<Kind> SHOWN_AFTER_THE_HANDS =
            EnumSet.of(Kind.HAND_SETTLED, Kind.INSURANCE_SETTLED, Kind.SIDE_BET_SETTLED, Kind.LEFT);

    private static final Set<Kind> DONE_FOR_ALL = EnumSet.of(Kind.BET_PLACED, Kind.SIDE_BET_PLACED, Kind.CHIPS_ADDED);

    private final Terminal terminal;
    private final TerminalStyle style;
    private final Messages words;
    private final Narrator narrator;

    Screen(Terminal terminal) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.words = style.words();
        this.narrator = style.narrator();
    }

    void showWelcome(Rules rules, boolean isResumed) {
        terminal.printWrapped(rules.describe(words));
        if (rules.dealer() == DealerRule.NEVER_DRAWS) {
            terminal.printWrapped(words.text("console.welcome.try-casino"));
        }
        String commands = words.text("console.welcome.commands", Map.of("quit", Shortcuts.quit(words)));
        terminal.printWrapped(isResumed ? words.text("console.welcome.resumed") + " " + commands : commands);
    }

    /** Shows what the latest moves did, given the view before them and the table after them. */
    void showChange(TableView before, Table table) {
        TableView view = table.view();
        boolean wasDealt = view.round() > before.round();
        if (wasDealt) {
            showRoundHeading(view);
        }
        Predicate<Event> isObvious = event -> wasDealt && isObviousAfterADeal(event, view.rules());
        narrate(table, event -> !SHOWN_AFTER_THE_HANDS.contains(event.kind()) && !isObvious.test(event));
        if (hasNewCards(before, view)) {
            // A round that has just finished still has the hands of players who left at its end.
            showTable(table.finishedRounds().stream().findFirst().orElse(view));
        }
        narrate(table, event -> event.kind() == Kind.LEFT);
    }

    /** Says whether a change has dealt a round or moved one on. */
    static boolean hasNewCards(TableView before, TableView after) {
        return after.round() > before.round()
                || !after.turn().map(Turn::id).equals(before.turn().map(Turn::id));
    }

    void showRoundHeading(TableView view) {
        terminal.println("");
        terminal.println(style.bold(words.text("console.round", Map.of("round", view.round()))));
    }

    /** Shows the hands and, if the round is finished, the result of each. */
    void showTable(TableView view) {
        List<SeatView> played =
                view.seats().stream().filter(seat -> !seat.hands().isEmpty()).toList();
        if (view.phase().isInRound()) {
            terminal.println(TableText.of(view, style));
        } else if (played.size() == 1 && played.get(0).hands().size() == 1) {
            terminal.println(TableText.of(view, style));
            Colour colour = colour(played.get(0).hands().get(0).outcome().orElseThrow());
            terminal.printWrapped(
                    colour, narrator.result(played.get(0), 0, view.dealer()).orElseThrow());
        } else {
            showBoard(view);
        }
    }

    /** Shows, at the end of a game, how each player did in the rounds of this run. */
    void showSummary(Stats stats, TableView view) {
        String key = stats.rounds() == 0 ? "console.no-rounds" : "console.farewell.rounds";
        terminal.println("");
        terminal.printWrapped(
                words.text("console.farewell.thanks") + " " + words.text(key, Map.of("count", stats.rounds())));
        for (PlayerStats player : stats.players()) {
            String chipsLeft = view.seat(player.player())
                    .filter(seat -> view.rules().hasBets())
                    .map(seat -> " " + words.text("console.farewell.chips", Map.of("amount", seat.chips())))
                    .orElse("");
            terminal.printWrapped(narrator.sumUp(player) + chipsLeft);
        }
    }

    void showOpenRoundNotice(boolean isSaved) {
        terminal.printWrapped(words.text(isSaved ? "console.farewell.round-saved" : "console.farewell.round-dropped"));
    }

    private void narrate(Table table, Predicate<Event> wanted) {
        List<Event> events = table.events().stream().filter(wanted).toList();
        toldOnce(events).map(List::of).orElseGet(() -> narrator.tell(events)).forEach(terminal::printWrapped);
    }

    /** Returns one sentence for a move that did the same for several players, on one spot each. */
    private Optional<String> toldOnce(List<Event> events) {
        Function<Event, List<?>> deed =
                event -> List.of(event.kind(), amountOf(event), event.sideBet().map(SideStake::name));
        List<String> players = events.stream()
                .filter(event ->
                        DONE_FOR_ALL.contains(event.kind()) && amountOf(event).isPositive())
                .map(event -> event.seat().orElseThrow())
                .filter(seat -> seat.nextBets().size() <= 1)
                .map(SeatView::player)
                .distinct()
                .toList();
        if (players.size() < 2
                || players.size() < events.size()
                || events.stream().map(deed).distinct().count() > 1) {
            return Optional.empty();
        }
        Event first = events.get(0);
        String sideBet = first.sideBet()
                .map(side -> TableText.sideBetName(side.name(), words))
                .orElse("");
        return Optional.of(words.text(
                "console.each." + first.kind(),
                Map.of("amount", amountOf(first), "players", words.allOf(players), "sideBet", sideBet)));
    }

    private static Chips amountOf(Event event) {
        return event.amount().orElse(event.chips());
    }

    /** A row has the colour of its outcome, so its cards have none of their own. */
    private void showBoard(TableView view) {
        for (TableBoard.Row row :
                narrator.withCards(style::uncolouredCard).board(view).rows()) {
            terminal.printWrapped(row.outcome().map(Screen::colour).orElse(Colour.BOLD), row.text());
        }
    }

    /** The hands show a deal's cards and bets, and a shuffle is no news where there is one before every round. */
    private static boolean isObviousAfterADeal(Event event, Rules rules) {
        return event.card().isPresent()
                || event.kind() == Kind.BET_PLACED
                || event.kind() == Kind.SIDE_BET_PLACED
                || (event.kind() == Kind.SHUFFLED && rules.penetration() == 0);
    }

    private static Colour colour(Outcome outcome) {
        return switch (outcome) {
            case WIN -> Colour.GREEN;
            case LOSE -> Colour.RED;
            case DRAW -> Colour.YELLOW;
        };
    }
}
