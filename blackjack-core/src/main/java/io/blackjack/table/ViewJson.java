package io.blackjack.table;

import io.blackjack.internal.Json;

/** The JSON form of a view. Other programs rely on these names: add fields, but never rename one. */
final class ViewJson {
    private ViewJson() {}

    static Json of(TableView view) {
        return new Json()
                .with("version", view.version())
                .with("round", view.round())
                .with("rules", view.rules())
                .with("phase", view.phase())
                .with("turn", view.turn().map(ViewJson::of))
                .with("actions", view.actions())
                .with("dealer", of(view.dealer()))
                .with("seats", view.seats().stream().map(ViewJson::of).toList())
                .with("shoe", new Json().with("remaining", view.remaining()).with("shuffleDue", view.isShuffleDue()));
    }

    static Json of(Turn turn) {
        return new Json()
                .with("player", turn.player())
                .with("hand", turn.handIndex())
                .with("id", turn.id());
    }

    static Json of(DealerView dealer) {
        return new Json()
                .with("cards", dealer.cards())
                .with("hidden", dealer.hidden())
                .with("total", dealer.score().total())
                .with("soft", dealer.score().isSoft());
    }

    static Json of(SeatView seat) {
        return new Json()
                .with("player", seat.player())
                .with("chips", seat.chips())
                .with("nextBet", seat.nextBet())
                .with("insurance", seat.insurance())
                .with("net", seat.net())
                .with("hands", seat.hands().stream().map(ViewJson::of).toList());
    }

    static Json of(HandView hand) {
        return new Json()
                .with("cards", hand.cards())
                .with("total", hand.score().total())
                .with("soft", hand.score().isSoft())
                .with("bet", hand.bet())
                .with("outcome", hand.outcome())
                .with("reason", hand.reason())
                .with("net", hand.net());
    }
}
