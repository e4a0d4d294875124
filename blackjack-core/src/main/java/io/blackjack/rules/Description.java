package io.blackjack.rules;

import io.blackjack.cards.Rank;
import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins the keys' phrases into the sentence that a player reads on sitting down, and words those that span keys. */
final class Description {
    private Description() {}

    static String of(Rules rules) {
        return Keys.ALL.stream()
                .sorted(Comparator.comparing(key -> key.equals(Keys.BETS)))
                .map(key -> key.phrase().apply(rules))
                .filter(phrase -> !phrase.isEmpty())
                .collect(Collectors.joining(", ", "", "."));
    }

    static String dealer(Rules rules) {
        String draws = switch (rules.dealer()) {
            case STANDS_ON_SOFT_17 -> "the dealer stands on soft " + rules.dealerStands();
            case HITS_SOFT_17 -> "the dealer hits soft " + rules.dealerStands();
            case NEVER_DRAWS -> "the dealer does not draw";
        };
        return draws + (rules.hasHoleCard() ? "" : " and takes no hole card");
    }

    static String doubling(Rules rules) {
        boolean splits = rules.maxHands() > 1;
        String afterHit = rules.allowsDoubleAfterHit() ? " of any number of cards" : "";
        String afterSplit = splits && !rules.allowsDoubleAfterSplit() ? " but not after a split" : "";
        return switch (rules.doubling()) {
            case ANY_TWO_CARDS -> "double on any " + (afterHit.isEmpty() ? "two" : "number of") + " cards" + afterSplit;
            case HARD_8_TO_11 -> "double on hard 8 to 11" + afterHit + afterSplit;
            case HARD_9_TO_11 -> "double on hard 9 to 11" + afterHit + afterSplit;
            case HARD_10_TO_11 -> "double on hard 10 or 11" + afterHit + afterSplit;
            case NONE ->
                splits || rules.surrender() != SurrenderRule.NONE || rules.offersInsurance() ? "" : "hit or stand";
        };
    }

    static String without(Rules rules) {
        List<String> gone = Stream.of(Rank.values())
                .filter(rank -> rules.shoe().byRank().count(rank) == 0)
                .map(rank -> rank == Rank.SIX ? "sixes" : rank.name().toLowerCase(Locale.ROOT) + "s")
                .collect(ImmutableList.toList());
        return gone.isEmpty() ? "" : "no " + English.list(gone, "or");
    }

    static String ties(String what, Outcome forThePlayer) {
        return switch (forThePlayer) {
            case WIN -> what + " go to the player";
            case DRAW -> "";
            case LOSE -> what + " go to the dealer";
        };
    }

    static String sideBets(Rules rules) {
        Set<String> names = rules.sideBets().keySet();
        return names.isEmpty()
                ? ""
                : (names.size() == 1 ? "the side bet " : "the side bets ") + English.list(names, "and");
    }

    static String surrender(Rules rules) {
        return switch (rules.surrender()) {
            case LATE -> "late surrender";
            case EARLY -> "early surrender";
            case EARLY_EXCEPT_ACE -> "early surrender except against an ace";
            case NONE -> "";
        };
    }
}
