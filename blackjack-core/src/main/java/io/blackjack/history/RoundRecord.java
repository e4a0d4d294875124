package io.blackjack.history;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import io.blackjack.internal.stored.JsonFields;
import io.blackjack.table.Phase;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;

/** A finished round with its cards, decisions and results. It holds no secret, so it may be shown and logged. */
public final class RoundRecord {
    /** This is far above the length of the longest record that seven seats can make. */
    private static final int LONGEST = 1 << 20;

    /** Format 2 added spots and free stakes. */
    private static final int FORMAT = 2;

    private final String rules;
    private final long round;
    private final List<Card> dealerCards;
    private final List<Card> upCards;
    private final int dealerTotal;
    private final List<SeatRecord> seats;

    private RoundRecord(TableView view) {

        rules = view.rules().toString();
        round = view.round();
        dealerCards = view.dealer().cards();
        upCards = dealerCards.subList(0, view.rules().upCards());
        dealerTotal = view.dealer().score().total();
        seats = view.seats().stream()
                .filter(seat -> !seat.hands().isEmpty())
                .map(SeatRecord::new)
                .collect(Lists.toList());
    }

    private RoundRecord(JsonFields json) {
        json.whole("format", 1, FORMAT);
        rules = json.text("rules");
        round = json.count("round");
        JsonFields dealer = json.object("dealer");
        dealerCards = HandRecord.cards(dealer);
        upCards = dealer.has("upCards") ? dealer.texts("upCards", Card::parse) : dealerCards.subList(0, 1);
        dealerTotal = HandRecord.total(dealer);
        seats = json.objects("seats", SeatRecord::new);
    }

    /**
     * Records a round.
     *
     * @param finished one of {@link Table#finishedRounds()}; or a table's view between rounds, also after restoring,
     *     which lacks the players who have left
     * @return its record
     * @throws BlackjackException {@code ILLEGAL_ACTION} if the view shows no finished round
     */
    public static RoundRecord of(TableView finished) {
        if (finished.phase() != Phase.FINISHED) {
            throw new BlackjackException(
                    ILLEGAL_ACTION, "Only a finished round has a record, and the phase is {phase}.", finished.phase());
        }
        return new RoundRecord(finished);
    }

    /**
     * Reads what {@link #toJson()} wrote, in this release or an earlier one.
     *
     * @param json one record
     * @return an equal record
     * @throws BlackjackException {@code DAMAGED_SAVE} or {@code NEWER_SAVE}
     */
    public static RoundRecord parse(String json) {
        return JsonFields.readStored("record", json, LONGEST, FORMAT, RoundRecord::new);
    }

    /** {@return the table's rules in their notation, since rules with functions of your own cannot be read alone} */
    public String rules() {
        return rules;
    }

    /** {@return which of its table's rounds it was, from 1} */
    public long round() {
        return round;
    }

    /** {@return the dealer's cards in the order dealt} */
    public List<Card> dealerCards() {
        return dealerCards;
    }

    /** {@return those of the dealer's cards that lay face up while the players decided: none, one or two} */
    public List<Card> upCards() {
        return upCards;
    }

    /** {@return the total of the dealer's cards} */
    public int dealerTotal() {
        return dealerTotal;
    }

    /** {@return the seats that were dealt in, in their order} */
    public List<SeatRecord> seats() {
        return seats;
    }

    /** {@return one line of ASCII JSON; later releases may add fields} */
    public String toJson() {
        return new Json()
                .with("format", FORMAT)
                .with("round", round)
                .with("rules", rules)
                .with(
                        "dealer",
                        new Json()
                                .with("cards", dealerCards)
                                .with("upCards", upCards)
                                .with("total", dealerTotal))
                .with("seats", Lists.map(seats, SeatRecord::json))
                .toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof RoundRecord record && toJson().equals(record.toJson());
    }

    @Override
    public int hashCode() {
        return toJson().hashCode();
    }

    /** {@return the same as {@link #toJson()}} */
    @Override
    public String toString() {
        return toJson();
    }
}
