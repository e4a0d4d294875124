package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.internal.ImmutableList;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What follows from the settings and is asked for too often to work out each time, with the functions that they name.
 */
final class Derived {
    final Pile shoe;
    final OptionalInt charlie;
    final Chips minBet;
    final Chips maxBet;
    final ScoringStrategy scoring;
    final Optional<PayoutRule> payoutRule;
    final Map<String, List<Ratio>> bonuses;
    final Map<String, SideBet> sideBets;

    Derived(Settings settings, OwnRules own) {
        shoe = shoe(settings.get(Keys.DECKS), settings.get(Keys.WITHOUT).orElse(Set.of()));
        charlie = settings.get(Keys.CHARLIE).map(OptionalInt::of).orElse(OptionalInt.empty());
        Optional<Values.Limits> limits = settings.get(Keys.BETS);
        Chips chip = settings.get(Keys.CHIP);
        // Rounding a negated amount down rounds the amount up.
        minBet = limits.map(bets -> inChips(bets.lower().negated(), chip).negated())
                .orElse(Chips.ZERO);
        maxBet = limits.map(bets -> inChips(bets.upper(), chip)).orElse(Chips.ZERO);
        String scoringName = settings.get(Keys.SCORING);
        scoring = own.scoring(scoringName).orElseThrow(() -> Keys.SCORING.refusal(scoringName, ""));
        payoutRule = settings.get(Keys.OWN_PAYOUT).map(own::payout);

        Map<String, List<Ratio>> paid = new LinkedHashMap<>();
        Keys.BONUSES.forEach(key -> settings.get(key).ifPresent(ratios -> paid.put(key.name(), ratios)));
        bonuses = Collections.unmodifiableMap(paid);

        Map<String, SideBet> offered = new LinkedHashMap<>();
        for (Map.Entry<PayTable, Key<Optional<List<Integer>>>> bet : Keys.SIDE_BETS.entrySet()) {
            Optional<List<Integer>> odds = settings.get(bet.getValue());
            if (odds.isPresent()) {
                offered.put(bet.getValue().name(), bet.getKey().paying(odds.get(), scoring));
            }
        }
        settings.get(Keys.OWN_SIDE_BETS).orElse(List.of()).forEach(name -> offered.put(name, own.sideBet(name)));
        sideBets = Collections.unmodifiableMap(offered);
    }

    private static Pile shoe(int decks, Set<Rank> without) {
        List<Card> deck = Cards.deck().stream()
                .filter(card -> !without.contains(card.rank()))
                .collect(ImmutableList.toList());
        return Pile.of(ImmutableList.generate(decks * deck.size(), index -> deck.get(index % deck.size())));
    }

    private static Chips inChips(Chips amount, Chips chip) {
        return chip.times(Math.floorDiv(amount.toHundredths(), chip.toHundredths()));
    }
}
