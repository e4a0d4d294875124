package io.blackjack.rules;

import java.util.Comparator;
import java.util.stream.Collectors;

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
            case STANDS_ON_SOFT_17 -> "the dealer stands on soft 17";
            case HITS_SOFT_17 -> "the dealer hits soft 17";
            case NEVER_DRAWS -> "the dealer does not draw";
        };
        return draws + (rules.hasHoleCard() ? "" : " and takes no hole card");
    }

    static String doubling(Rules rules) {
        boolean splits = rules.maxHands() > 1;
        String afterSplit = splits && !rules.allowsDoubleAfterSplit() ? " but not after a split" : "";
        return switch (rules.doubling()) {
            case ANY_TWO_CARDS -> "double on any two cards" + afterSplit;
            case HARD_9_TO_11 -> "double on hard 9 to 11" + afterSplit;
            case HARD_10_TO_11 -> "double on hard 10 or 11" + afterSplit;
            case NONE ->
                splits || rules.surrender() != SurrenderRule.NONE || rules.offersInsurance() ? "" : "hit or stand";
        };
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
