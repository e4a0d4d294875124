package io.blackjack.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.blackjack.BlackjackException;
import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.history.SeatRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.text.Narrator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Watches one table through its public face, keeps its own books from the events, and checks every law. */
final class Invariants {
    private final Map<String, Chips> chips = new HashMap<>();
    private final Map<String, Chips> credit = new HashMap<>();
    private final Map<String, Chips> staked = new HashMap<>();
    private final Map<String, Chips> won = new HashMap<>();
    private final List<Card> seenInRound = new ArrayList<>();
    private final Map<Card, Integer> copiesSeen = new HashMap<>();
    private final Map<String, List<String>> taken = new HashMap<>();
    private final int restoreEvery;
    private Pile unseen;
    private int decisions;

    /** Saving and restoring takes four fifths of the time, so a long run tries it only once in so many changes. */
    Invariants(Table opened, int restoreEvery) {
        this.restoreEvery = restoreEvery;
        unseen = opened.rules().shoe();
    }

    void check(Table before, Move move, Table after) {
        assertTrue(after.version() > before.version(), "the version rises");
        if (after.view().round() > before.view().round()) {
            seenInRound.clear();
            won.clear();
            taken.clear();
            decisions = 0;
        }
        after.events().forEach(event -> book(after, event));
        creditFallsByWhatIsDrawn(move, after);
        chipsAreConserved(after.view());
        cardsAreConserved(after.view());
        theRoundEnds(after);
        exactlyTheListedActionsAreAccepted(after);
        assertEquals(after.view().canDeal(), isAccepted(after, Move.deal()), "a deal is accepted as the view says");
        assertEquals(
                after.events().stream().anyMatch(event -> event.kind() == Event.Kind.HAND_SETTLED) ? 1 : 0,
                after.finishedRounds().size());
        after.finishedRounds().forEach(this::theRecordTellsWhatWasPlayed);
        if (after.version() % restoreEvery == 0) {
            assertEquals(move, Move.parse(move.toString()));
            everythingCanBeTold(after);
            anImaginedTableLooksTheSame(after);
            restoringGivesTheSameFuture(before, move, after);
        }
    }

    void checkOtherRules(Table table) {
        decisions = 0;
        assertTrue(table.events().stream().allMatch(event -> event.chips().isZero()), "other rules move no chip");
        won.clear();
        seenInRound.clear();
        copiesSeen.clear();
        unseen = table.rules().shoe();
        chipsAreConserved(table.view());
        cardsAreConserved(table.view());
        anImaginedTableLooksTheSame(table);
        restoredWhole(table);
    }

    private void creditFallsByWhatIsDrawn(Move move, Table after) {
        if (move.kind() == Move.Kind.CREDIT) {
            credit.put(move.player().orElseThrow(), move.amount().orElseThrow());
        }
        for (Event event : after.events()) {
            if (event.kind() == Event.Kind.CHIPS_ADDED && move.kind() != Move.Kind.ADD_CHIPS) {
                credit.merge(event.player().orElseThrow(), event.chips().negated(), Chips::plus);
            }
        }
        for (SeatView seat : after.view().seats()) {
            assertEquals(credit.getOrDefault(seat.player(), Chips.ZERO), seat.credit(), "the credit that is left");
            assertTrue(!seat.credit().isNegative(), "nobody draws more than their credit");
        }
    }

    private void book(Table table, Event event) {
        String player = event.player().orElse("");
        assertTrue(!chips.merge(player, event.chips(), Chips::plus).isNegative(), "chips come before their stake");
        event.action()
                .ifPresent(action -> taken.computeIfAbsent(player, name -> new ArrayList<>())
                        .add(action + " " + event.hand().getAsInt()));
        switch (event.kind()) {
            case BET_STAKED, SIDE_BET_STAKED, ACTION_TAKEN ->
                staked.merge(player, event.chips().negated(), Chips::plus);
            case HAND_SETTLED, INSURANCE_SETTLED, SIDE_BET_SETTLED -> {
                staked.merge(player, event.net().orElseThrow().minus(event.chips()), Chips::plus);
                won.merge(player, event.net().orElseThrow(), Chips::plus);
            }
            case LEFT -> {
                assertEquals(Chips.ZERO, chips.remove(player), "a player leaves with all their chips");
                assertEquals(Chips.ZERO, staked.getOrDefault(player, Chips.ZERO), "and with no stake open");
                won.remove(player);
            }
            case SHUFFLED -> {
                assertTrue(!table.rules().isInfinite(), "an infinite deck is never shuffled");
                copiesSeen.clear();
                unseen = table.rules().shoe();
                seenInRound.forEach(card -> see(table, card));
            }
            case CARD_DEALT, HOLE_CARD_TURNED -> {
                seenInRound.add(event.card().orElseThrow());
                see(table, event.card().orElseThrow());
            }
            default -> {}
        }
    }

    private void see(Table table, Card card) {
        if (table.rules().isInfinite()) {
            assertTrue(table.rules().shoe().count(card) > 0, "the card is one of the deck's");
            return;
        }
        assertTrue(
                copiesSeen.merge(card, 1, Integer::sum) <= table.rules().shoe().count(card), "no card is dealt twice");
        unseen = unseen.minus(card);
    }

    private void chipsAreConserved(TableView view) {
        assertEquals(Chips.ZERO, chips.getOrDefault("", Chips.ZERO), "only a seat's events move chips");
        for (SeatView seat : view.seats()) {
            assertEquals(chips.get(seat.player()), seat.chips(), "the events add up to the seat's chips");
            assertTrue(!seat.chips().isNegative(), "nobody is in debt");
            Chips onTable = Stream.concat(
                            seat.hands().stream().map(HandView::bet),
                            seat.sideBets().stream().map(SideStake::stake))
                    .reduce(seat.insurance(), Chips::plus);
            assertEquals(
                    view.phase().isInRound() ? onTable : Chips.ZERO,
                    staked.getOrDefault(seat.player(), Chips.ZERO),
                    "what was paid is what is staked");
            seat.hands()
                    .forEach(hand -> assertTrue(
                            hand.net()
                                    .map(net -> !net.plus(hand.bet()).isNegative())
                                    .orElse(true),
                            "a hand loses only what was paid for it"));
            assertEquals(won.get(seat.player()), seat.net().orElse(null), "the settlements add up to the net");
        }
    }

    private void cardsAreConserved(TableView view) {
        boolean fresh = view.isShuffleDue() && !view.phase().isInRound();
        assertEquals(fresh ? view.rules().shoe() : unseen, view.unseen(), "the unseen cards");
        int hidden = view.rules().isInfinite() ? 0 : view.dealer().hidden();
        assertEquals(unseen.total(), view.remaining() + hidden, "every card is somewhere");
        List<Card> dealt = new ArrayList<>(seenInRound);
        assertTrue(view.dealer().cards().stream().allMatch(dealt::remove), "the dealer's cards were dealt");
        for (SeatView seat : view.seats()) {
            seat.hands().forEach(hand -> assertTrue(hand.cards().stream().allMatch(dealt::remove), "and the hands'"));
        }
    }

    /** Every decision takes a card, ends one of at most 4 hands on a spot, or answers that spot's offer. */
    private void theRoundEnds(Table table) {
        decisions += (int) table.events().stream()
                .filter(event -> event.action().isPresent())
                .count();
        int spots = 7 * table.rules().spots();
        int cards =
                table.rules().isInfinite() ? 64 * 4 * spots : 52 * table.rules().decks();
        assertTrue(decisions <= cards + 4 * spots + spots + 1, "the round ends");
        int fewest = table.rules().standFrom().isPresent() ? 1 : 2;
        assertEquals(table.view().phase().isInRound(), table.view().actions().size() >= fewest, "a turn has a choice");
    }

    private static void exactlyTheListedActionsAreAccepted(Table table) {
        String turn = table.view().turn().map(Turn::player).orElse("");
        for (SeatView seat : table.view().seats()) {
            // Refusals are slow, so those who may not act at all try one action each, a different one each time.
            Action[] all = Action.values();
            Action[] tried =
                    seat.player().equals(turn) ? all : new Action[] {all[(int) (table.version() % all.length)]};
            for (Action action : tried) {
                if (seat.player().equals(turn) && table.view().actions().contains(action)) {
                    assertTrue(table.play(turn, action).version() > table.version());
                } else {
                    assertThrows(BlackjackException.class, () -> table.play(seat.player(), action));
                }
            }
        }
    }

    private static boolean isAccepted(Table table, Move move) {
        try {
            return table.apply(move).version() > table.version();
        } catch (BlackjackException refused) {
            return false;
        }
    }

    private void theRecordTellsWhatWasPlayed(TableView finished) {
        RoundRecord record = RoundRecord.of(finished);
        assertEquals(record, RoundRecord.parse(record.toJson()));
        for (SeatRecord seat : record.seats()) {
            if (seat.hands().get(0).reason() != Reason.VOID) {
                assertEquals(
                        taken.getOrDefault(seat.player(), List.of()),
                        seat.decisions().stream()
                                .map(choice -> choice.action() + " " + choice.hand())
                                .toList());
            }
        }
    }

    private static void everythingCanBeTold(Table table) {
        List<String> sentences = new ArrayList<>(Narrator.plain().tell(table.events()));
        table.events().forEach(event -> sentences.add(Narrator.plain().tell(event)));
        sentences.add(Narrator.plain().ask(table.view()));
        sentences.forEach(sentence -> assertTrue(sentence.matches("[A-Z](?!.*(null|Optional)).*[.?]"), sentence));
        Narrator.plain()
                .board(table.view())
                .rows()
                .forEach(row -> assertTrue(row.text().matches("[A-Z](?!.*(null|Optional)).*"), row.text()));
    }

    private static void anImaginedTableLooksTheSame(Table table) {
        Table imagined = Table.imagine(table.view(), Seed.of(table.version()));
        assertEquals(table.view(), imagined.view());
        assertEquals(table.view().unseen(), imagined.view().unseen());
        restoredWhole(imagined);
    }

    private static void restoringGivesTheSameFuture(Table before, Move move, Table after) {
        Table restored = restoredWhole(before);
        Table replayed = restored.apply(move);
        assertEquals(after, replayed);
        assertEquals(after.events(), replayed.events());
        assertEquals(after.finishedRounds(), replayed.finishedRounds());
        assertEquals(after.save(), replayed.save());
    }

    private static Table restoredWhole(Table table) {
        String save = table.save();
        assertTrue(save.length() < 8000, "a save is short");
        Table restored = Table.restore(save, RandomRules.CUSTOM);
        assertEquals(table, restored);
        assertEquals(List.of(), restored.events());
        assertEquals(save, restored.save());
        assertEquals(table.turnToken(), restored.turnToken());
        assertEquals(decisions(table), decisions(restored), "a restored table has the very record");
        return restored;
    }

    private static List<List<TakenDecision>> decisions(Table table) {
        return table.view().seats().stream().map(SeatView::decisions).toList();
    }
}
