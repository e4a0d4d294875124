package io.blackjack.table.save;

import io.blackjack.cards.Cards;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.seats.Absence;
import io.blackjack.table.seats.NextBets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Writes a table's fields, in the order in which {@link SaveReader} expects them. A flag is left out while false. */
public final class SaveWriter {
    private static final Map<String, String> CASINO = Rules.casino().toMap();

    private final List<String> lines = new ArrayList<>();

    private SaveWriter() {}

    public static String write(SavedTable table) {
        SaveWriter writer = new SaveWriter();
        writer.addTable(table);
        return Envelope.seal(writer.lines);
    }

    private void addTable(SavedTable table) {
        addRules(table.rules());
        add("version", table.version());
        add("round", table.round());
        add("turn", table.turnId());
        addFlag("placed", table.placesChosen());
        table.shoe().ifPresent(this::addShoe);
        table.seats().forEach(seat -> addSeat(seat, table.placesChosen()));
        table.inView().ifPresent(this::addRound);
    }

    /** Names no preset but {@code casino}, so that a save depends on no other. */
    private void addRules(Rules rules) {
        StringJoiner items = new StringJoiner(",").add("casino");
        rules.toMap().forEach((key, value) -> {
            if (!value.equals(CASINO.get(key))) {
                items.add(key + "=" + value);
            }
        });
        add("rules", items);
    }

    private void addShoe(DealtShoe at) {
        Shoe shoe = at.shoe();
        add("seed", shoe.seed().toHex());
        add("shoe", shoe.number() == Shoe.BEFORE_THE_FIRST ? SaveReader.NO_SHOE_YET : shoe.number());
        add("top", Cards.format(shoe.top()));
        addFlag("refilled", shoe.refilled());
        add("dealt", at.dealt());
    }

    private void addSeat(SavedSeat seat, boolean placesChosen) {
        add("seat", SaveLines.encoded(seat.player()));
        if (placesChosen) {
            add("place", seat.place());
        }
        add("chips", seat.chips());
        if (seat.credit().isPositive()) {
            add("credit", seat.credit());
        }
        addBets("next-", seat.nextBets());
        if (!seat.absence().equals(Absence.NONE)) {
            add("away", seat.absence().away());
            addBets("last-", seat.absence().lastBets());
        }
        addFlag("leaving", seat.leaving());
    }

    private void addBets(String prefix, NextBets bets) {
        add(prefix + "bet", bets.hasBet() ? String.join("+", Lists.map(bets.amounts(), Chips::toString)) : "0");
        addFlag("withdrawn", bets.withdrawn());
        bets.sideBets().forEach((name, amount) -> add(prefix + "side", name + " " + amount));
    }

    private void addRound(SavedRound round) {
        lines.add(SaveReader.DEAL);
        if (round.atTheDeal().shoe().isWhole()) {
            addShoe(round.atTheDeal());
        } else {
            add("cards", Cards.format(round.atTheDeal().shoe().top()));
        }
        for (Stake stake : round.stakes()) {
            add("stake", SaveLines.encoded(stake.player()));
            add("had", stake.funds());
            addBets("", stake.bets());
        }
        for (Step step : round.steps()) {
            switch (step.kind()) {
                case PLAY -> add("play", step.action().get());
                case TIMEOUT -> lines.add("timeout");
                case VOID -> lines.add("void");
                case CHANGE -> add("changed", String.join(" ", Lists.map(step.changed(), SaveWriter::text)));
            }
        }
    }

    private static String text(Holding held) {
        return held.stake() + ":" + held.funds() + (held.leaving() ? ":leaving" : "");
    }

    private void addFlag(String name, boolean isSet) {
        if (isSet) {
            add(name, true);
        }
    }

    private void add(String name, Object value) {
        lines.add((name + " " + value).trim());
    }
}
