package io.blackjack.table;

import io.blackjack.Messages;
import io.blackjack.internal.Json;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.scoring.Score;
import io.blackjack.text.Narrator;
import java.util.List;
import java.util.Optional;

/** The JSON form of views and events. Other programs rely on these names: add fields, but never rename one. */
final class TableJson {
    static final TableJson ENGLISH = new TableJson(Messages.english());

    private final Messages words;
    private final Narrator narrator;

    /** Only the sentences follow the language. */
    TableJson(Messages words) {
        this.words = words;
        narrator = Narrator.of(words);
    }

    Json of(TableView view, List<Event> events) {
        return of(view).with("events", Lists.map(events, this::of));
    }

    Json of(TableView view) {
        Json prices = new Json();
        view.turn()
                .ifPresent(turn -> turn.actions()
                        .forEach(action ->
                                prices.with(action.toString(), turn.cost(action).toBigDecimal())));
        return new Json()
                .with("version", view.version())
                .with("round", view.round())
                .with("rules", view.rules())
                .with("phase", view.phase())
                .with("turn", view.turn().map(this::of))
                .with("actions", view.actions())
                .with("dealer", of(view.dealer()))
                .with("seats", Lists.map(view.seats(), this::of))
                .with("shoe", new Json().with("remaining", view.remaining()).with("shuffleDue", view.isShuffleDue()))
                .with("prices", prices)
                .with("evenMoney", view.turn().filter(Turn::isEvenMoney).isPresent())
                .with("canDeal", view.canDeal())
                .with("text", view.turn().map(turn -> narrator.ask(view)))
                .withWritten("house", view.rules().toJson(words));
    }

    Json of(Turn turn) {
        return new Json()
                .with("player", turn.player())
                .with("hand", turn.handIndex())
                .with("id", turn.id());
    }

    Json of(DealerView dealer) {
        return new Json()
                .with("cards", dealer.cards())
                .with("hidden", dealer.hidden())
                .with("total", dealer.score().total())
                .with("soft", dealer.score().isSoft())
                .with("blackjack", dealer.isBlackjack());
    }

    Json of(SeatView seat) {
        return new Json()
                .with("player", seat.player())
                .with("place", seat.place())
                .with("chips", seat.chips().toBigDecimal())
                .with("credit", seat.credit().toBigDecimal())
                .with("nextBet", seat.nextBet().toBigDecimal())
                .with("nextBets", Lists.map(seat.nextBets(), Chips::toBigDecimal))
                .with("standingBet", seat.standingBet().toBigDecimal())
                .with("standingBets", Lists.map(seat.standingBets(), Chips::toBigDecimal))
                .with("insurance", seat.insurance().toBigDecimal())
                .withEachWritten("sideBets", seat.sideBets())
                .withEachWritten("nextSideBets", seat.nextSideBets())
                .with("leaving", seat.isLeaving())
                .with("away", seat.isAway())
                .with("outcome", seat.outcome())
                .with("net", seat.net().map(Chips::toBigDecimal))
                .with("hands", Lists.map(seat.hands(), this::of));
    }

    Json of(HandView hand) {
        return new Json()
                .with("cards", hand.cards())
                .with("total", hand.score().total())
                .with("soft", hand.score().isSoft())
                .with("bet", hand.bet().toBigDecimal())
                .with("free", hand.free().toBigDecimal())
                .with("spot", hand.spot())
                .with("doubled", hand.isDoubled())
                .with("split", hand.isSplit())
                .with("surrendered", hand.isSurrendered())
                .with("blackjack", hand.isBlackjack())
                .with("ended", hand.isEnded())
                .with("outcome", hand.outcome())
                .with("reason", hand.reason())
                .with("bonus", hand.bonus())
                .with("net", hand.net().map(Chips::toBigDecimal))
                .with("text", narrator.result(hand.seat(), hand.index(), hand.dealer()));
    }

    Json of(Event event) {
        return new Json()
                .with("kind", event.kind())
                .with("player", event.player())
                .with("place", event.seat().map(SeatView::place))
                .with("hand", event.hand().isPresent() ? event.hand().getAsInt() : Optional.empty())
                .with("card", event.card())
                .with("total", event.total().map(Score::total))
                .with("action", event.action())
                .with("forcedBy", event.forcedBy())
                .with("reason", event.reason())
                .with("name", event.sideBet().map(SideStake::name))
                .with("line", event.sideBet().flatMap(SideStake::line))
                .with("amount", event.amount().map(Chips::toBigDecimal))
                .with("chips", event.chips().toBigDecimal())
                .with("net", event.net().map(Chips::toBigDecimal))
                .with("text", narrator.tell(event));
    }
}
