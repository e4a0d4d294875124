package io.blackjack.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import io.blackjack.BlackjackException;
import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** What must hold of any text that restores, once its checksum is mended. */
public final class RestoredTable {
    private RestoredTable() {}

    public static void check(String text) {
        Table table;
        try {
            table = Table.restore(Saves.mended(text), RandomRules.CUSTOM);
        } catch (BlackjackException refused) {
            return;
        }
        // From here on nothing may be refused.
        isSound(table);
        if (table.view().phase().isInRound()) {
            isSound(table.voidRound());
        }
        Table finished = new RandomPlay(text.length()).finishRound(table);
        isSound(finished);
        if (finished.view().canDeal()) {
            isSound(new RandomPlay(1).finishRound(finished.deal()));
        }
    }

    private static void isSound(Table table) {
        Rules rules = table.rules();
        TableView view = table.view();
        List<Card> cards = new ArrayList<>(view.dealer().cards());
        for (SeatView seat : view.seats()) {
            assertTrue(!seat.chips().isNegative() && seat.hands().size() <= rules.maxHands() * rules.spots());
            for (HandView hand : seat.hands()) {
                cards.addAll(hand.cards());
                Chips bet =
                        Chips.ofHundredths(hand.bet().plus(hand.free()).toHundredths() / (hand.isDoubled() ? 2 : 1));
                assertTrue(!bet.isLessThan(rules.minBet()) && !rules.maxBet().isLessThan(bet), "a stake is a bet");
            }
            assertTrue(!seat.bet().isLessThan(seat.insurance().times(2)), "insurance is at most half of the bets");
        }
        if (!rules.isInfinite()) {
            assertTrue(cards.stream().allMatch(card -> Collections.frequency(cards, card) <= rules.decks()));
            assertTrue(cards.size() + view.dealer().hidden() + view.remaining() <= 52 * rules.decks());
        }
        if (view.phase() == Phase.FINISHED) {
            assertEquals(
                    RoundRecord.of(view), RoundRecord.parse(RoundRecord.of(view).toJson()));
        }
        assertEquals(view, Table.imagine(view, Seed.of(1)).view());
        assertEquals(table, Table.restore(table.save(), RandomRules.CUSTOM));
    }
}
