package io.blackjack.history;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Json;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.table.Event;
import io.blackjack.table.TakenDecision;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The form of a decision in a round's record. */
final class DecisionJson {
    private DecisionJson() {}

    static Json write(TakenDecision taken) {
        Json json = new Json()
                .with("hand", taken.hand())
                .with("hands", taken.hands())
                .with("cards", taken.cards());
        if (taken.isDoubled()) {
            json.with("doubled", true);
        }
        if (taken.isFree()) {
            json.with("free", true);
        }
        if (taken.isFreeDouble()) {
            json.with("freeDouble", true);
        }
        return json.with("actions", taken.actions())
                .with("action", taken.action())
                .with("bet", taken.bet().toBigDecimal())
                .with("forcedBy", taken.forcedBy())
                .with("unseen", taken.unseen().map(DecisionJson::writeCopies));
    }

    /** The seat's record is asked for the bet if the decision's is too old to have it. */
    static TakenDecision read(JsonFields json, Function<JsonFields, Chips> betOfOlderRecord) {
        Action action = Action.parse(json.text("action"));
        Set<Action> offered = EnumSet.of(action);
        offered.addAll(json.texts("actions", Action::parse));
        return new TakenDecision(
                (int) json.whole("hand", 0, 11),
                (int) json.whole("hands", 1, 4),
                HandRecord.cards(json),
                json.has("doubled") && json.flag("doubled"),
                json.has("free") && json.flag("free"),
                json.has("freeDouble") && json.flag("freeDouble"),
                Collections.unmodifiableSet(offered),
                action,
                json.has("bet") ? Chips.of(json.number("bet")) : betOfOlderRecord.apply(json),
                json.has("forcedBy") ? Optional.of(json.member("forcedBy", Event.Cause.values())) : Optional.empty(),
                json.optionalText("unseen").map(DecisionJson::readCopies));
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
