package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.OWN_RULE_FAILED;
import static io.blackjack.table.save.Envelope.require;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.Envelope;
import io.blackjack.table.save.Plausibility;
import io.blackjack.table.save.SaveLines;
import io.blackjack.table.save.SaveReader;
import io.blackjack.table.save.SavedTable;
import io.blackjack.table.save.Stake;
import io.blackjack.table.save.older.Layout;
import io.blackjack.table.save.older.OlderSave;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** Reads a save of any format, and refuses one whose round does not replay to a table that play could leave. */
final class Restoration {
    static final OwnRules NO_OWN_RULES = Rules.simple().own();

    private Restoration() {}

    static TableState of(String text, OwnRules own) {
        SaveLines lines = Envelope.open(text);
        SavedTable saved = lines.format() == Envelope.FORMAT
                ? SaveReader.read(lines, own)
                : OlderSave.read(lines, own, Restoration::layoutAfter);
        TableState table = replayed(saved, () -> Replay.of(saved));
        boolean isInRound = table.phase().isInRound();
        require(isInRound == (saved.turnId() != VisibleState.NO_TURN), Plausibility.WRONG_COUNTERS);
        require(
                isInRound ? saved.canBeInRound() && isAtRest(table) : saved.canBeBetweenRounds(),
                "it is not waiting for a decision that the round could reach");
        require(!saved.shoe().isPresent() || cardsWereDealt(table), Plausibility.WRONG_CARDS);
        return table;
    }

    private static TableState replayed(SavedTable saved, Supplier<TableState> replay) {
        Plausibility.check(saved);
        try {
            return replay.get();
        } catch (BlackjackException refusal) {
            throw refusal.code() == OWN_RULE_FAILED ? refusal : Envelope.damaged(Plausibility.WRONG_PLAY);
        }
    }

    /** A table is only ever saved with nothing left for the dealer to do. */
    private static boolean isAtRest(TableState table) {
        return Game.advance(table).state().seats().equals(table.seats());
    }

    private static boolean cardsWereDealt(TableState table) {
        List<Card> dealt = new ArrayList<>(table.shoe().cards(0, table.dealt()));
        return table.dealerCards().stream().allMatch(dealt::remove)
                && table.seats().stream().flatMap(seat -> seat.cards().stream()).allMatch(dealt::remove);
    }

    /** Replays what was inferred from an older save, and says how the cards then lie. */
    private static Layout.WithChips layoutAfter(SavedTable inferred) {
        TableState played = replayed(
                inferred, () -> Replay.play(inferred.rules(), inferred.inView().get()));
        Map<String, List<Layout.Spot>> spots = new HashMap<>();
        Map<String, Chips> chips = new HashMap<>();
        for (Seat seat : played.seats()) {
            spots.put(seat.player(), Lists.map(seat.spots(), Restoration::layoutOf));
            chips.put(seat.player(), seat.chips());
        }
        spots.remove(Stake.GONE);
        boolean isVoid = played.visible().dealer().voided();
        return new Layout.WithChips(new Layout(played.phase().toString(), isVoid, played.dealerCards(), spots), chips);
    }

    private static Layout.Spot layoutOf(Spot spot) {
        return new Layout.Spot(
                spot.bet(),
                spot.sideBetAmounts(),
                spot.insurance().status(),
                Lists.map(spot.hands(), StakedHand::hand));
    }
}
