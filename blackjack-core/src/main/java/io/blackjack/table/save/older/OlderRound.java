package io.blackjack.table.save.older;

import static io.blackjack.table.save.Envelope.require;

import io.blackjack.cards.Card;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.DealtShoe;
import io.blackjack.engine.Shoe;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.save.Plausibility;
import io.blackjack.table.save.SavedRound;
import io.blackjack.table.save.SavedTable;
import io.blackjack.table.save.Stake;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Turns the layout of an older save into a round that replays to it. */
final class OlderRound {
    private final SavedTable table;
    private final Rules rules;
    private final DealtShoe now;
    private final Layout layout;
    private final List<OlderSeat> seats;

    /** Takes the table without its round, and the seats that were dealt in. */
    OlderRound(SavedTable table, Layout layout, List<OlderSeat> dealtIn) {
        require(!layout.dealerCards().isEmpty(), Plausibility.WRONG_PLAY);
        this.table = table;
        this.layout = layout;
        rules = table.rules();
        now = table.shoe().get();
        seats = needsThoseWhoLeft(dealtIn)
                ? Lists.plus(
                        dealtIn,
                        OlderSeat.ofThoseWhoLeft(rules, layout.dealerCards().get(0)))
                : dealtIn;
    }

    /**
     * Returns the table with its round. A first replay with ample chips shows what each seat has won or staked. What it
     * could afford is then judged as though no chips had been bought or taken out since the deal, but never as less
     * than it spent.
     */
    SavedTable inferred(Function<SavedTable, Layout.WithChips> replay) {
        Function<OlderSeat, Chips> ample = seat -> seat.ampleChips(rules);
        InferredPlay trial = new InferredPlay(rules, layout, seats, ample);
        Layout.WithChips replayed = replay.apply(withRound(ample));
        require(replayed.layout().equals(layout), Plausibility.WRONG_PLAY);

        Map<String, Chips> before = new HashMap<>();
        table.seats().forEach(seat -> before.put(seat.player(), seat.chips()));
        for (OlderSeat seat : seats) {
            Chips had = ample.apply(seat);
            Chips spent = had.minus(trial.chipsLeft(seat.player()));
            Chips gained = replayed.chips().getOrDefault(seat.player(), had).minus(had);
            before.computeIfPresent(
                    seat.player(), (player, chips) -> Collections.max(List.of(chips.minus(gained), spent)));
        }
        return withRound(seat -> before.getOrDefault(seat.player(), ample.apply(seat)));
    }

    private boolean needsThoseWhoLeft(List<OlderSeat> dealtIn) {
        boolean isContested = dealtIn.stream()
                .flatMap(seat -> seat.spots().stream())
                .flatMap(spot -> spot.hands().stream())
                .anyMatch(hand -> Dealer.mustPlayAgainst(rules, hand));
        return layout.isFinished() && (layout.isVoid() || (layout.dealerCards().size() > 2 && !isContested));
    }

    private SavedTable withRound(Function<OlderSeat, Chips> chipsBefore) {
        InferredPlay play = new InferredPlay(rules, layout, seats, chipsBefore);
        SavedRound round = new SavedRound(
                layout.isFinished() ? DealtShoe.ofOnly(play.cards()) : rewound(play.cards()),
                Lists.map(seats, seat -> new Stake(seat.player(), chipsBefore.apply(seat), seat.bets())),
                play.steps());
        return new SavedTable(
                rules,
                table.version(),
                table.round(),
                table.turnId(),
                table.placesChosen(),
                table.seats(),
                layout.isFinished() ? table.shoe() : Optional.empty(),
                Optional.of(round));
    }

    /**
     * Returns the shoe at the deal of a round in play, whose cards are the last that were dealt. A shoe that was
     * refilled or imagined has them on its top in another order, which bears on no card to come.
     */
    private DealtShoe rewound(List<Card> ofTheRound) {
        Shoe shoe = now.shoe();
        int from = now.dealt() - ofTheRound.size();
        require(from >= 0, Plausibility.WRONG_CARDS);
        List<Card> lastDealt = new ArrayList<>(shoe.cards(from, now.dealt()));
        require(ofTheRound.stream().allMatch(lastDealt::remove), Plausibility.WRONG_CARDS);
        List<Card> top = Lists.generate(
                shoe.top().size(),
                depth -> depth >= from && depth < now.dealt() ? ofTheRound.get(depth - from) : shoe.card(depth));
        return new DealtShoe(new Shoe(shoe.seed(), shoe.number(), top, shoe.refilled(), shoe.rest()), from);
    }
}
