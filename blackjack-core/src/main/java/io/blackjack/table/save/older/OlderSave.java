package io.blackjack.table.save.older;

import static io.blackjack.table.save.Envelope.require;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Hand;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.Plausibility;
import io.blackjack.table.save.SaveLines;
import io.blackjack.table.save.SaveReader;
import io.blackjack.table.save.SavedSeat;
import io.blackjack.table.save.SavedTable;
import io.blackjack.table.seats.Absence;
import io.blackjack.table.seats.BetLimits;
import io.blackjack.table.seats.Insurance;
import io.blackjack.table.seats.NextBets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Reads the fields of formats 1 to 3. Each of those only added fields, and leaves out those with their usual value. */
public final class OlderSave {
    private final SaveLines lines;
    private final Rules rules;
    private final List<SavedSeat> seats = new ArrayList<>();
    private final List<OlderSeat> dealtIn = new ArrayList<>();

    private OlderSave(SaveLines lines, Rules rules) {
        this.lines = lines;
        this.rules = rules;
    }

    /** Returns the table as today's format holds it. The function replays a table's round, or refuses it. */
    public static SavedTable read(SaveLines lines, OwnRules own, Function<SavedTable, Layout.WithChips> replay) {
        return new OlderSave(lines, lines.field("rules", text -> Rules.parse(text, own))).table(replay);
    }

    private SavedTable table(Function<SavedTable, Layout.WithChips> replay) {
        long version = lines.count("version");
        long round = lines.count("round");
        String phase = lines.field("phase", text -> text);
        long turnId = lines.count("turn");
        boolean isVoid = lines.flag("void");
        DealtShoe shoe = SaveReader.shoe(lines, rules);
        List<Card> dealerCards = lines.field("dealer", Cards::parse);
        boolean placesChosen = lines.optionalFlag("placed");
        while (!lines.isEmpty()) {
            addSeat(placesChosen);
        }
        Map<String, List<Layout.Spot>> spots = new HashMap<>();
        dealtIn.forEach(seat -> spots.put(seat.player(), Lists.map(seat.spots(), OlderSpot::layout)));
        Layout layout = new Layout(phase, isVoid, dealerCards, spots);
        SavedTable table =
                new SavedTable(rules, version, round, turnId, placesChosen, seats, Optional.of(shoe), Optional.empty());
        require(layout.equals(Layout.BEFORE_THE_FIRST_DEAL) == (round == 0), Plausibility.WRONG_COUNTERS);
        return round == 0 ? table : new OlderRound(table, layout, dealtIn).inferred(replay);
    }

    private void addSeat(boolean placesChosen) {
        String player = lines.player("seat");
        int place = placesChosen ? lines.number("place", 1, rules.seats()) : seats.size() + 1;
        Chips chips = lines.amount("chips");
        require(rules.hasBets() || chips.isZero(), Plausibility.WRONG_STAKES);
        NextBets nextBets = new NextBets(
                lines.amountsOrZero("next-bet"), lines.optionalFlag("#+withdrawn"), lines.namedAmounts("next-side"));
        Absence absence = SaveReader.absence(lines);
        List<OlderSpot> spots = new ArrayList<>();
        boolean leaving = false;
        do {
            Chips bet = lines.amount("bet");
            Map<String, Chips> sideBets = lines.namedAmounts("side");
            Insurance.Status insurance = lines.member("insurance", Insurance.Status.class);
            // This field of the seat stands among those of its first spot.
            if (spots.isEmpty()) {
                leaving = lines.flag("leaving");
            }
            List<Hand> hands = hands();
            spots.add(new OlderSpot(new Layout.Spot(bet, sideBets, insurance, hands), splits(hands)));
        } while (lines.isNext("bet"));
        seats.add(new SavedSeat(player, place, chips, Chips.ZERO, nextBets, absence, leaving));

        // A player who sat the round out has one spot without hands.
        if (spots.size() > 1 || !spots.get(0).layout().equals(Layout.Spot.EMPTY)) {
            require(
                    spots.size() <= rules.spots() && spots.stream().allMatch(this::hasPossibleStakes),
                    Plausibility.WRONG_STAKES);
            require(spots.stream().allMatch(OlderSpot::isWellFormed), Plausibility.WRONG_PLAY);
            dealtIn.add(new OlderSeat(player, spots));
        }
    }

    private boolean hasPossibleStakes(OlderSpot spot) {
        Layout.Spot stakes = spot.layout();
        return BetLimits.isBet(rules, stakes.bet())
                && stakes.hands().size() <= rules.maxHands()
                && rules.sideBets().keySet().containsAll(stakes.sideBets().keySet())
                && stakes.sideBets().values().stream().allMatch(amount -> BetLimits.isSideBet(rules, amount));
    }

    private List<Hand> hands() {
        List<Hand> hands = new ArrayList<>();
        while (lines.isNext("hand")) {
            List<Card> cards = lines.field("hand", Cards::parse);
            Hand.Status status = lines.member("status", Hand.Status.class);
            boolean freeSplit = lines.optionalFlag("free-split");
            boolean freeDouble = lines.optionalFlag("free-double");
            boolean oneOfSeveral = !hands.isEmpty() || lines.isNext("hand");
            hands.add(Hand.of(rules, cards, oneOfSeveral).with(status).withFreeStakes(freeSplit, freeDouble));
        }
        return hands;
    }

    /** Unless a save says otherwise, each split was of the first hand. */
    private List<Integer> splits(List<Hand> hands) {
        return lines.isNext("#+splits")
                ? lines.field("#+splits", text -> Lists.map(List.of(text.split(" ", -1)), Integer::valueOf))
                : Collections.nCopies(Math.max(0, hands.size() - 1), 0);
    }
}
