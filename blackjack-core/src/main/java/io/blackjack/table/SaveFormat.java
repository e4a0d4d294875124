package io.blackjack.table;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Hand;
import io.blackjack.internal.ImmutableList;
import io.blackjack.rules.Chips;
import io.blackjack.rules.DoubleRule;
import io.blackjack.rules.OwnRules;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The fields of a save, one to a line and in a fixed order. Every later release must read what this one writes. A field
 * that came after format 1 is left out while it has its usual value, so that older releases read all that they can.
 */
final class SaveFormat {
    /** Format 1 names each of these, and knows no others. */
    private static final int FIRST_KEYS = 16;

    private static final Map<String, String> USUAL = Rules.casino().toMap();
    private static final String WITHDRAWN = Envelope.ASIDE + "withdrawn";
    private static final String SPLITS = Envelope.ASIDE + "splits";

    private final List<String> lines = new ArrayList<>();
    private int format = 1;

    private SaveFormat() {}

    static String write(State state) {
        SaveFormat save = new SaveFormat();
        save.add(state);
        return Envelope.seal(save.format, save.lines);
    }

    static State read(String save, OwnRules own) {
        State state = state(new SaveLines(Envelope.open(save)), own);
        Audit.check(state);
        return state.phase() == Phase.FINISHED
                ? state.withSeats(ImmutableList.map(state.seats(), seat -> seat.settled(state.scene())))
                : state;
    }

    private void add(State state) {
        Shoe shoe = state.shoe();
        add("rules", keys(state.rules()));
        add("version", state.version());
        add("round", state.round());
        add("phase", state.phase());
        add("turn", state.turnId());
        add("void", state.scene().voided());
        add("seed", shoe.seed().toHex());
        add("shoe", shoe.number());
        add("top", Cards.format(shoe.top()));
        add("refilled", shoe.refilled());
        add("dealt", state.dealt());
        add("dealer", Cards.format(state.dealer().cards()));
        if (state.placed()) {
            format = 2;
            add("placed", true);
        }
        state.seats().forEach(seat -> add(seat, state.placed()));
    }

    private static State state(SaveLines lines, OwnRules own) {
        Rules rules = lines.field("rules", text -> Rules.parse(text, own));
        long version = lines.count("version");
        long round = lines.count("round");
        Phase phase = lines.member("phase", Phase.class);
        long turnId = lines.count("turn");
        boolean voided = lines.flag("void");
        Seed seed = lines.field("seed", Seed::parse);
        long number = lines.count("shoe");
        List<Card> top = lines.field("top", Cards::parse);
        boolean refilled = lines.flag("refilled");
        Shoe shoe = SaveLines.reading("dealt", () -> Shoe.of(rules, seed, number, top, refilled));
        int dealt = lines.number("dealt", 0, shoe.size());
        List<Card> dealer = lines.field("dealer", Cards::parse);
        Card hole = phase.isInRound() && rules.hasHoleCard() && dealer.size() == 2 ? dealer.get(1) : null;
        Hand faceUp = Hand.of(rules, hole == null ? dealer : dealer.subList(0, 1), false);
        Scene scene = new Scene(rules, phase, faceUp, hole != null, voided);
        boolean placed = lines.isNext("placed") && lines.flag("placed");
        List<Seat> seats = new ArrayList<>();
        while (!lines.isEmpty()) {
            seats.add(seat(lines, rules, placed ? 0 : seats.size() + 1));
        }
        return new State(
                version, round, turnId, scene, hole, shoe, dealt, shoe.unseen(dealt, hole), placed, List.copyOf(seats));
    }

    private void add(Seat seat, boolean placed) {
        add("seat", SaveLines.encoded(seat.player()));
        if (placed) {
            add("place", seat.place());
        }
        add("chips", seat.chips());
        add("next-bet", seat.next().main());
        if (seat.next().withdrawn()) {
            add(WITHDRAWN, true);
        }
        seat.next().sides().forEach((name, amount) -> add("next-side", name + " " + amount));
        add("bet", seat.bet());
        seat.staked().sides().forEach((name, amount) -> add("side", name + " " + amount));
        add("insurance", lowerCase(seat.insurance()));
        add("leaving", seat.leaving());
        for (Hand hand : seat.hands()) {
            add("hand", Cards.format(hand.cards()));
            add("status", lowerCase(hand.status()));
        }
        if (!seat.splits().equals(usualSplits(seat.hands()))) {
            add(SPLITS, String.join(" ", ImmutableList.map(seat.splits(), String::valueOf)));
        }
    }

    /** The position is 0 where the save names the place. */
    private static Seat seat(SaveLines lines, Rules rules, int position) {
        String player = lines.field("seat", text -> Seating.storedName(SaveLines.decoded(text)));
        int place = position > 0 ? position : lines.number("place", 1, rules.seats());
        Chips chips = lines.amount("chips");
        Bets next = new Bets(
                lines.amount("next-bet"), lines.isNext(WITHDRAWN) && lines.flag(WITHDRAWN), lines.amounts("next-side"));
        Bets staked = new Bets(lines.amount("bet"), false, lines.amounts("side"));
        Seat.Insurance insurance = lines.member("insurance", Seat.Insurance.class);
        boolean leaving = lines.flag("leaving");
        List<Hand> hands = new ArrayList<>();
        while (lines.isNext("hand")) {
            List<Card> cards = lines.field("hand", Cards::parse);
            Hand.Status status = lines.member("status", Hand.Status.class);
            hands.add(Hand.of(rules, cards, !hands.isEmpty() || lines.isNext("hand"))
                    .with(status));
        }
        List<Integer> splits = lines.isNext(SPLITS)
                ? lines.field(SPLITS, text -> ImmutableList.map(List.of(text.split(" ", -1)), Integer::valueOf))
                : usualSplits(hands);
        return new Seat(
                player, place, chips, next, staked, insurance, List.copyOf(hands), splits, Takings.UNSETTLED, leaving);
    }

    private static List<Integer> usualSplits(List<Hand> hands) {
        return Collections.nCopies(Math.max(0, hands.size() - 1), 0);
    }

    private String keys(Rules rules) {
        List<String> items = new ArrayList<>();
        rules.toMap().forEach((key, value) -> {
            if (items.size() < FIRST_KEYS || !value.equals(USUAL.get(key))) {
                items.add(key + "=" + value);
            }
        });
        format = items.size() > FIRST_KEYS || rules.doubling() == DoubleRule.HARD_8_TO_11 ? 2 : format;
        return String.join(",", items);
    }

    private void add(String name, Object value) {
        lines.add((name + " " + value).trim());
    }

    private static String lowerCase(Enum<?> member) {
        return member.name().toLowerCase(Locale.ROOT);
    }
}
