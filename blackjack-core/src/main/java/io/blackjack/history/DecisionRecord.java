package io.blackjack.history;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Json;
import io.blackjack.internal.JsonFields;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event.Cause;
import io.blackjack.table.game.TakenDecision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** A choice that a player made, or that a timeout or their leaving made for them. */
public final class DecisionRecord {
    private final int hand;
    private final int hands;
    private final List<Card> cards;
    private final boolean doubled;
    private final boolean free;
    private final Set<Action> actions;
    private final Action action;
    private final Chips bet;
    private final Optional<Cause> forcedBy;
    private final Optional<Pile> unseen;

    /** The hand is given by its index among all the seat's hands. */
    DecisionRecord(TakenDecision taken, int hand) {
        this.hand = hand;
        hands = taken.options().hands();
        cards = taken.options().hand().cards();
        doubled = taken.options().hand().isDoubled();
        free = taken.options().hand().freeSplit();
        actions = taken.offered();
        action = taken.action();
        bet = taken.options().bet();
        forcedBy = Optional.ofNullable(taken.forcedBy());
        unseen = Optional.ofNullable(taken.unseen());
    }

    /** The seat's record is asked for the bet if this one is too old to have it. */
    DecisionRecord(JsonFields json, Function<JsonFields, Chips> betOfOlderRecord) {
        hand = (int) json.whole("hand", 0, 11);
        hands = (int) json.whole("hands", 1, 4);
        cards = HandRecord.cards(json);
        doubled = json.has("doubled") && json.flag("doubled");
        free = json.has("free") && json.flag("free");
        action = Action.parse(json.text("action"));
        Set<Action> offered = EnumSet.of(action);
        offered.addAll(json.texts("actions", Action::parse));
        actions = Collections.unmodifiableSet(offered);
        bet = json.has("bet") ? Chips.of(json.number("bet")) : betOfOlderRecord.apply(json);
        forcedBy = json.has("forcedBy") ? Optional.of(json.member("forcedBy", Cause.values())) : Optional.empty();
        unseen = json.optionalText("unseen").map(DecisionRecord::readCopies);
    }

    /** {@return which of the seat's hands it was about, from 0} */
    public int hand() {
        return hand;
    }

    /** {@return how many hands its spot had then} */
    public int hands() {
        return hands;
    }

    /** {@return that hand's cards then} */
    public List<Card> cards() {
        return cards;
    }

    /** {@return whether the hand had been doubled, so that the choice was about rescue} */
    public boolean isDoubled() {
        return doubled;
    }

    /** {@return whether the hand's only stake was the house's, after a free split} */
    public boolean isFree() {
        return free;
    }

    /** {@return what was on offer, in the order of {@link Action}} */
    public Set<Action> actions() {
        return actions;
    }

    /** {@return what was chosen} */
    public Action action() {
        return action;
    }

    /** {@return the first bet on its spot} */
    public Chips bet() {
        return bet;
    }

    /** {@return why the table took it for the player; empty if they chose it, or the record is too old to tell} */
    public Optional<Cause> forcedBy() {
        return forcedBy;
    }

    /** {@return the cards that nobody had seen by then; empty in a record of release 0.3.0 or earlier} */
    public Optional<Pile> unseen() {
        return unseen;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof DecisionRecord decision && toString().equals(decision.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return this part of {@link RoundRecord#toJson()}} */
    @Override
    public String toString() {
        return json().toString();
    }

    Json json() {
        Json json = new Json().with("hand", hand).with("hands", hands).with("cards", cards);
        if (doubled) {
            json.with("doubled", true);
        }
        if (free) {
            json.with("free", true);
        }
        return json.with("actions", actions)
                .with("action", action)
                .with("bet", bet.toBigDecimal())
                .with("forcedBy", forcedBy)
                .with("unseen", unseen.map(DecisionRecord::writeCopies));
    }

    /** Writes a digit for each card of {@link Cards#deck()}: how many copies of it the pile has. */
    private static String writeCopies(Pile pile) {
        StringBuilder digits = new StringBuilder();
        Cards.deck().forEach(card -> digits.append(pile.count(card)));
        return digits.toString();
    }

    private static Pile readCopies(String digits) {
        if (digits.length() != Cards.deck().size() || !digits.chars().allMatch(digit -> digit >= '0' && digit <= '8')) {
            throw JsonFields.wrong("unseen", "a digit from 0 to 8 for each of the 52 cards");
        }
        List<Card> cards = new ArrayList<>();
        for (int index = 0; index < digits.length(); index++) {
            cards.addAll(
                    Collections.nCopies(digits.charAt(index) - '0', Cards.deck().get(index)));
        }
        return Pile.of(cards);
    }
}
