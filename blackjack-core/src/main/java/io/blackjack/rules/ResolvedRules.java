package io.blackjack.rules;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * What follows from the values of the keys: the shoe, the smallest and the largest bet, and the functions that the
 * keys name. It is worked out once, since a table asks for it too often to do so each time.
 */
final class ResolvedRules {
    final Pile shoe;
    final boolean isInfinite;
    final int penetration;
    final OptionalInt charlie;
    final OptionalInt standFrom;
    final Chips minBet;
    final Chips maxBet;
    final ScoringStrategy scoring;
    final Optional<PayoutRule> payoutRule;
    final Map<String, List<Ratio>> bonuses;
    final Map<String, SideBet> sideBets;

    /** The lines of each built-in side bet that is offered, by its name. */
    final Map<String, List<SideBet.Line>> payTables = new HashMap<>();

    /** Refuses the values if they name a function that is neither built in nor among the program's own. */
    ResolvedRules(KeyValues values, OwnRules own) {
        shoe = shoe(
                Math.max(1, values.get(Keys.DECKS)), values.get(Keys.WITHOUT).orElse(Set.of()));
        isInfinite = values.get(Keys.DECKS) == Keys.INFINITE_DECKS;
        penetration = values.get(Keys.PENETRATION);
        charlie = values.get(Keys.CHARLIE).map(OptionalInt::of).orElse(OptionalInt.empty());
        standFrom = values.get(Keys.STAND_FROM).map(OptionalInt::of).orElse(OptionalInt.empty());
        Optional<ValueType.Limits> limits = values.get(Keys.BETS);
        Chips chip = values.get(Keys.CHIP);
        minBet = limits.map(bets -> roundedUp(bets.lower(), chip)).orElse(Chips.ZERO);
        maxBet = limits.map(bets -> roundedDown(bets.upper(), chip)).orElse(Chips.ZERO);
        String scoringName = values.get(Keys.SCORING);
        scoring = own.scoring(scoringName).orElseThrow(() -> Keys.SCORING.refusal(scoringName));
        payoutRule = values.get(Keys.OWN_PAYOUT).map(own::payout);
        bonuses = bonuses(values);
        sideBets = sideBets(values, own, scoring);
        for (Keys.SideBetKey builtIn : Keys.SIDE_BETS) {
            values.get(builtIn.key())
                    .ifPresent(odds ->
                            payTables.put(builtIn.key().name(), builtIn.bet().lines(odds)));
        }
    }

    private static Map<String, List<Ratio>> bonuses(KeyValues values) {
        Map<String, List<Ratio>> paid = new LinkedHashMap<>();
        Keys.BONUSES.forEach(key -> values.get(key).ifPresent(ratios -> paid.put(key.name(), ratios)));
        return Collections.unmodifiableMap(paid);
    }

    private static Map<String, SideBet> sideBets(KeyValues values, OwnRules own, ScoringStrategy scoring) {
        Map<String, SideBet> offered = new LinkedHashMap<>();
        for (Keys.SideBetKey builtIn : Keys.SIDE_BETS) {
            Optional<List<Integer>> odds = values.get(builtIn.key());
            if (odds.isPresent()) {
                offered.put(builtIn.key().name(), builtIn.bet().paying(odds.get(), scoring));
            }
        }
        values.get(Keys.OWN_SIDE_BETS).orElse(List.of()).forEach(name -> offered.put(name, own.sideBet(name)));
        return Collections.unmodifiableMap(offered);
    }

    private static Pile shoe(int decks, Set<Rank> without) {
        List<Card> deck = Cards.deck().stream()
                .filter(card -> !without.contains(card.rank()))
                .collect(Lists.toList());
        return Pile.of(Lists.generate(decks * deck.size(), index -> deck.get(index % deck.size())));
    }

    private static Chips roundedUp(Chips amount, Chips chip) {
        return roundedDown(amount.negated(), chip).negated();
    }

    private static Chips roundedDown(Chips amount, Chips chip) {
        return chip.times(Math.floorDiv(amount.toHundredths(), chip.toHundredths()));
    }
}
