package io.blackjack.cli;

import io.blackjack.analysis.Analysis;
import io.blackjack.rules.DealerRule;
import io.blackjack.table.Event;
import io.blackjack.table.TableView;
import io.blackjack.table.Turn;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Play for people, in plain lines. */
final class HumanPlay implements Dialogue {
    private final Terminal terminal;
    private final Style style;
    private final Game game;
    private final Optional<Coach> coach;
    private final Ledger ledger = new Ledger();
    private final StandingBets bets = new StandingBets();

    HumanPlay(Terminal terminal, Game game, Optional<Coach> coach) {
        this.terminal = terminal;
        this.style = terminal.style();
        this.game = game;
        this.coach = coach;
    }

    void play(boolean resumed) {
        TableView view = game.view();
        terminal.say(style.prose(view.rules().describe()));
        if (view.rules().dealer() == DealerRule.NEVER_DRAWS) {
            terminal.say("For bets and a dealer who draws to 17, start with --rules casino.");
        }
        terminal.say((resumed ? "The saved game goes on. " : "") + "Type help for the commands, or quit (q) to stop.");
        if (view.round() > 0) {
            showRound(view);
            showTable(view);
        } else if (!view.rules().hasBets() && !view.seats().isEmpty()) {
            // There is nothing to ask first.
            show(view, game.deal(Map.of()));
        }
        terminal.converse(this);
        terminal.say("");
        terminal.say(ledger.summary(game.view()));
        coach.flatMap(Coach::summary).ifPresent(terminal::say);
        if (game.view().phase().isInRound()) {
            terminal.say(
                    game.isSaved()
                            ? "The open round is saved, and goes on next time."
                            : "The open round is not counted.");
        }
    }

    @Override
    public Optional<String> question() {
        TableView view = game.view();
        return Optional.of(view.turn()
                .map(turn -> Questions.inRound(view, turn, style))
                .orElseGet(() -> Questions.betweenRounds(view, bets.forNextDeal(view), game.buyIn())));
    }

    @Override
    public boolean answer(String line) {
        Request request = Request.parseTyped(line);
        TableView before = game.view();
        switch (request.verb()) {
            case QUIT -> {
                return false;
            }
            case HELP -> terminal.say(Questions.help(before.rules()));
            case HINT -> terminal.say(AdviceText.of(Analysis.advise(before), style));
            case AGAIN -> again(before);
            default -> {
                List<Event> events = game.apply(request);
                coach.flatMap(watching -> watching.review(before, request))
                        .ifPresent(remark -> terminal.say(style.paint(Style.Colour.YELLOW, style.prose(remark))));
                show(before, events);
            }
        }
        return true;
    }

    private void again(TableView view) {
        if (view.phase().isInRound()) {
            showTable(view);
        } else {
            show(view, game.deal(bets.forNextDeal(view)));
        }
    }

    private void show(TableView before, List<Event> events) {
        TableView view = game.view();
        boolean dealt = view.round() > before.round();
        boolean played =
                dealt || !view.turn().map(Turn::id).equals(before.turn().map(Turn::id));
        bets.note(events);
        ledger.note(events);
        if (dealt) {
            showRound(view);
        }
        terminal.say(Narration.of(events, view, dealt, style));
        if (played) {
            showTable(view);
        }
        terminal.say(Verdicts.ofEvents(events, view));
    }

    private void showRound(TableView view) {
        terminal.say("");
        terminal.say(style.bold("Round " + view.round()));
    }

    private void showTable(TableView view) {
        terminal.say(TableText.of(view, style));
        terminal.say(Verdicts.ofHands(view, style));
    }
}
