package io.blackjack.table.save;

import io.blackjack.cards.Cards;
import io.blackjack.engine.Hand;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.LaterRules;
import io.blackjack.rules.Chips;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.Rules;
import io.blackjack.table.game.Absence;
import io.blackjack.table.game.NextBets;
import io.blackjack.table.game.Seat;
import io.blackjack.table.game.Shoe;
import io.blackjack.table.game.TableState;
import io.blackjack.table.game.VisibleState;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes a table's fields, in the order in which {@link SaveReader} expects them. A field that came after format 1 is
 * left out while it has its usual value, so that a save takes the lowest format that holds it.
 */
public final class SaveWriter {
    /** Format 1 names each of the first so many keys of the rules, and knows no others. */
    private static final int KEYS_OF_FORMAT_1 = 16;

    private static final Map<String, String> USUAL_VALUES = Rules.casino().toMap();

    private final List<String> lines = new ArrayList<>();
    private int format = 1;

    private SaveWriter() {}

    public static String write(TableState state) {
        SaveWriter writer = new SaveWriter();
        writer.addTable(state);
        return Envelope.seal(writer.format, writer.lines);
    }

    private void addTable(TableState state) {
        VisibleState visible = state.visible();
        Shoe shoe = state.shoe();
        addRules(state.rules());
        add("version", visible.version());
        add("round", visible.round());
        add("phase", visible.phase());
        add("turn", visible.turnId());
        add("void", visible.dealer().voided());
        add("seed", shoe.seed().toHex());
        if (shoe.number() == Shoe.BEFORE_THE_FIRST) {
            format = 3;
            add("shoe", SaveReader.NO_SHOE_YET);
        } else {
            add("shoe", shoe.number());
        }
        add("top", Cards.format(shoe.top()));
        add("refilled", shoe.refilled());
        add("dealt", state.dealt());
        add("dealer", Cards.format(state.dealerCards()));
        if (visible.placesChosen()) {
            format = Math.max(format, 2);
            add("placed", true);
        }
        for (Seat seat : state.seats()) {
            addSeat(SavedSeat.of(seat), visible.placesChosen());
        }
    }

    private void addRules(Rules rules) {
        List<String> items = new ArrayList<>();
        Map<String, String> values = rules.toMap();
        values.forEach((key, value) -> {
            if (items.size() < KEYS_OF_FORMAT_1 || !value.equals(USUAL_VALUES.get(key))) {
                items.add(key + "=" + value);
            }
        });
        if (LaterRules.anyIn(values)) {
            format = 3;
        } else if (items.size() > KEYS_OF_FORMAT_1 || rules.doubling() == DoubleRule.HARD_8_TO_11) {
            format = 2;
        }
        add("rules", String.join(",", items));
    }

    private void addSeat(SavedSeat seat, boolean placesChosen) {
        add("seat", SaveLines.encoded(seat.player()));
        if (placesChosen) {
            add("place", seat.place());
        }
        add("chips", seat.chips());
        add("next-bet", amountsOrZero(seat.nextBets()));
        if (seat.nextBets().withdrawn()) {
            add(SaveReader.WITHDRAWN, true);
        }
        seat.nextBets().sideBets().forEach((name, amount) -> add("next-side", name + " " + amount));
        addAbsence(seat.absence());
        for (int index = 0; index < seat.spots().size(); index++) {
            SavedSpot spot = seat.spots().get(index);
            add("bet", spot.bet());
            spot.sideBets().forEach((name, amount) -> add("side", name + " " + amount));
            add("insurance", lowerCase(spot.insurance()));
            // This field of the seat has stood among those of its first spot since there was only one.
            if (index == 0) {
                add("leaving", seat.leaving());
            }
            addHands(spot);
        }
    }

    private void addAbsence(Absence absence) {
        if (!absence.equals(Absence.NONE)) {
            format = 3;
            add("away", absence.away());
            add("last-bet", amountsOrZero(absence.lastBets()));
            absence.lastBets().sideBets().forEach((name, amount) -> add("last-side", name + " " + amount));
        }
    }

    private static String amountsOrZero(NextBets bets) {
        return bets.hasBet() ? String.join("+", ImmutableList.map(bets.amounts(), Chips::toString)) : "0";
    }

    private void addHands(SavedSpot spot) {
        for (Hand hand : spot.hands()) {
            add("hand", Cards.format(hand.cards()));
            add("status", lowerCase(hand.status()));
            if (hand.freeSplit()) {
                add("free-split", true);
            }
            if (hand.freeDouble()) {
                add("free-double", true);
            }
        }
        if (!spot.splits().equals(SavedSpot.usualSplits(spot.hands()))) {
            add(SaveReader.SPLITS, String.join(" ", ImmutableList.map(spot.splits(), String::valueOf)));
        }
    }

    private void add(String name, Object value) {
        lines.add((name + " " + value).trim());
    }

    private static String lowerCase(Enum<?> member) {
        return member.name().toLowerCase(Locale.ROOT);
    }
}
