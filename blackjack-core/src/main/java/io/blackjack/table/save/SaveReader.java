package io.blackjack.table.save;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Hand;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Rules;
import io.blackjack.table.Phase;
import io.blackjack.table.game.Absence;
import io.blackjack.table.game.DealerState;
import io.blackjack.table.game.Insurance;
import io.blackjack.table.game.NextBets;
import io.blackjack.table.game.SeatNames;
import io.blackjack.table.game.Shoe;
import io.blackjack.table.game.TableState;
import io.blackjack.table.game.VisibleState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads what {@link SaveWriter} wrote, in this release or an earlier one. */
public final class SaveReader {
    static final String WITHDRAWN = Envelope.OPTIONAL_FIELD + "withdrawn";
    static final String SPLITS = Envelope.OPTIONAL_FIELD + "splits";
    static final String NO_SHOE_YET = "none";

    private SaveReader() {}

    public static TableState read(String save, OwnRules own) {
        SaveLines lines = new SaveLines(Envelope.open(save));
        TableState table = tableWithoutSeats(lines, own);
        List<SavedSeat> seats = new ArrayList<>();
        while (!lines.isEmpty()) {
            seats.add(seat(lines, table.visible(), seats.size()));
        }
        Audit.check(table, seats);
        DealerState dealer = table.visible().dealer();
        TableState restored = table.withSeats(ImmutableList.map(seats, seat -> seat.restored(dealer)));
        Audit.checkAtRest(restored);
        return restored;
    }

    private static TableState tableWithoutSeats(SaveLines lines, OwnRules own) {
        Rules rules = lines.field("rules", text -> Rules.parse(text, own));
        long version = lines.count("version");
        long round = lines.count("round");
        Phase phase = lines.member("phase", Phase.class);
        long turnId = lines.count("turn");
        boolean voided = lines.flag("void");
        Shoe shoe = shoe(lines, rules);
        int dealt = lines.number("dealt", 0, shoe.size());
        List<Card> dealerCards = lines.field("dealer", Cards::parse);
        boolean placesChosen = lines.optionalFlag("placed");

        boolean secondIsHidden = phase.isInRound() && rules.hasHoleCard() && dealerCards.size() == 2;
        Card holeCard = secondIsHidden ? dealerCards.get(1) : null;
        List<Card> shown = secondIsHidden ? dealerCards.subList(0, 1) : dealerCards;
        Hand faceUp = voided ? Hand.forShow(rules, shown) : Hand.of(rules, shown, false);
        VisibleState visible = new VisibleState(
                version,
                round,
                turnId,
                new DealerState(rules, phase, faceUp, secondIsHidden, voided),
                ImmutableList.empty(),
                placesChosen,
                shoe.unseen(rules, dealt, holeCard),
                shoe.isShuffleDue(rules, dealt));
        return new TableState(visible, holeCard, shoe, dealt);
    }

    private static Shoe shoe(SaveLines lines, Rules rules) {
        Seed seed = lines.field("seed", Seed::parse);
        long number = lines.skip("shoe " + NO_SHOE_YET) ? Shoe.BEFORE_THE_FIRST : lines.count("shoe");
        List<Card> top = lines.field("top", Cards::parse);
        boolean refilled = lines.flag("refilled");
        return SaveLines.blaming("dealt", () -> Shoe.of(rules, seed, number, top, refilled));
    }

    private static SavedSeat seat(SaveLines lines, VisibleState table, int index) {
        String player = lines.field("seat", text -> SeatNames.storable(SaveLines.decoded(text)));
        int place =
                table.placesChosen() ? lines.number("place", 1, table.rules().seats()) : index + 1;
        Chips chips = lines.amount("chips");
        List<Chips> amounts = lines.amountsOrZero("next-bet");
        boolean withdrawn = lines.optionalFlag(WITHDRAWN);
        NextBets nextBets = new NextBets(ImmutableList.copyOf(amounts), withdrawn, lines.namedAmounts("next-side"));
        Absence absence = lines.isNext("away") ? absence(lines) : Absence.NONE;
        List<SavedSpot> spots = new ArrayList<>();
        boolean leaving = false;
        do {
            Chips bet = lines.amount("bet");
            Map<String, Chips> sideBets = lines.namedAmounts("side");
            Insurance.Status insurance = lines.member("insurance", Insurance.Status.class);
            if (spots.isEmpty()) {
                leaving = lines.flag("leaving");
            }
            List<Hand> hands = hands(lines, table.rules());
            spots.add(new SavedSpot(bet, sideBets, insurance, hands, splits(lines, hands)));
        } while (lines.isNext("bet"));
        return new SavedSeat(player, place, chips, nextBets, leaving, absence, spots);
    }

    private static Absence absence(SaveLines lines) {
        return new Absence(
                lines.flag("away"),
                new NextBets(
                        ImmutableList.copyOf(lines.amountsOrZero("last-bet")), false, lines.namedAmounts("last-side")));
    }

    private static List<Hand> hands(SaveLines lines, Rules rules) {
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

    private static List<Integer> splits(SaveLines lines, List<Hand> hands) {
        return lines.isNext(SPLITS)
                ? lines.field(SPLITS, text -> ImmutableList.map(List.of(text.split(" ", -1)), Integer::valueOf))
                : SavedSpot.usualSplits(hands);
    }
}
