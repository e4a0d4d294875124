package io.blackjack.history;

import io.blackjack.cards.Card;
import io.blackjack.internal.Json;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.table.HandView;
import java.util.List;
import java.util.Optional;

/** A settled hand. */
public final class HandRecord {
    private final List<Card> cards;
    private final int total;
    private final boolean blackjack;
    private final Chips bet;
    private final Reason reason;
    private final Optional<String> bonus;
    private final Chips net;
    private final int spot;
    private final Chips free;

    HandRecord(HandView hand) {
        spot = hand.spot();
        free = hand.free();
        cards = hand.cards();
        total = hand.score().total();
        blackjack = hand.isBlackjack();
        bet = hand.bet();
        reason = hand.reason().get();
        bonus = hand.bonus();
        net = hand.net().get();
    }

    HandRecord(JsonFields json) {
        spot = json.has("spot") ? (int) json.whole("spot", 1, 3) : 1;
        free = json.has("free") ? Chips.of(json.number("free")) : Chips.ZERO;
        cards = cards(json);
        total = total(json);
        blackjack = json.flag("blackjack");
        bet = Chips.of(json.number("bet"));
        reason = json.member("reason", Reason.values());
        bonus = json.optionalText("bonus");
        net = Chips.of(json.number("net"));
    }

    /** {@return the cards in the order dealt} */
    public List<Card> cards() {
        return cards;
    }

    /** {@return the total of the cards} */
    public int total() {
        return total;
    }

    /** {@return whether they are a blackjack} */
    public boolean isBlackjack() {
        return blackjack;
    }

    /** {@return which of the seat's spots it was on, from 1} */
    public int spot() {
        return spot;
    }

    /** {@return what the house had staked on it, for a free split or double} */
    public Chips free() {
        return free;
    }

    /** {@return what the player had staked on it, a double that was paid for included} */
    public Chips bet() {
        return bet;
    }

    /** {@return why it won, drew or lost} */
    public Reason reason() {
        return reason;
    }

    /** {@return its {@link HandView#bonus()}} */
    public Optional<String> bonus() {
        return bonus;
    }

    /** {@return its profit or loss} */
    public Chips net() {
        return net;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof HandRecord hand && toString().equals(hand.toString());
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
        return new Json()
                .with("cards", cards)
                .with("total", total)
                .with("blackjack", blackjack)
                .with("bet", bet.toBigDecimal())
                .with("reason", reason)
                .with("bonus", bonus)
                .with("net", net.toBigDecimal())
                .with("spot", spot)
                .with("free", free.toBigDecimal());
    }

    static List<Card> cards(JsonFields json) {
        List<Card> cards = json.texts("cards", Card::parse);
        if (cards.isEmpty()) {
            throw JsonFields.wrong("cards", "one card or more");
        }
        return cards;
    }

    static int total(JsonFields json) {
        return (int) json.whole("total", 0, Integer.MAX_VALUE);
    }
}
