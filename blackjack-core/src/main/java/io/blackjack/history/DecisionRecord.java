package io.blackjack.history;

import io.blackjack.cards.Card;
import io.blackjack.internal.Json;
import io.blackjack.internal.JsonFields;
import io.blackjack.rules.Action;
import io.blackjack.table.game.TakenDecision;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** A choice that a player made, or that a timeout or their leaving made for them. */
public final class DecisionRecord {
    private final int hand;
    private final int hands;
    private final List<Card> cards;
    private final boolean doubled;
    private final boolean free;
    private final Set<Action> actions;
    private final Action action;

    private DecisionRecord(
            int hand, int hands, List<Card> cards, boolean doubled, boolean free, Set<Action> actions, Action action) {
        this.free = free;
        this.hand = hand;
        this.hands = hands;
        this.cards = List.copyOf(cards);
        this.doubled = doubled;
        this.action = action;
        Set<Action> offered = EnumSet.of(action);
        offered.addAll(actions);
        this.actions = Collections.unmodifiableSet(offered);
    }

    /** The hand is given by its index among all the seat's hands. */
    DecisionRecord(TakenDecision taken, int hand) {
        this(
                hand,
                taken.options().hands(),
                taken.options().hand().cards(),
                taken.options().hand().isDoubled(),
                taken.options().hand().freeSplit(),
                taken.offered(),
                taken.action());
    }

    DecisionRecord(JsonFields json) {
        this(
                (int) json.whole("hand", 0, 11),
                (int) json.whole("hands", 1, 4),
                HandRecord.cards(json),
                json.has("doubled") && json.flag("doubled"),
                json.has("free") && json.flag("free"),
                Set.copyOf(json.texts("actions", Action::parse)),
                Action.parse(json.text("action")));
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
        return json.with("actions", actions).with("action", action);
    }
}
