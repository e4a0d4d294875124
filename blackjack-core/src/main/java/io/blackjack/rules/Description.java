package io.blackjack.rules;

import java.util.ArrayList;
import java.util.List;

/** Puts rules into the one sentence that a player reads on sitting down. */
final class Description {
    private Description() {}

    static String of(Rules rules) {
        List<String> parts = new ArrayList<>();
        parts.add(rules.decks() == 1 ? "One deck" : rules.decks() + " decks");
        parts.add(dealer(rules) + (rules.hasHoleCard() ? "" : " and takes no hole card"));
        rules.blackjackPays().ifPresent(ratio -> parts.add("blackjack pays " + ratio));
        List<String> choices = choices(rules);
        parts.addAll(choices.isEmpty() ? List.of("hit or stand") : choices);
        rules.charlie().ifPresent(cards -> parts.add(cards + " cards without busting win"));
        if (!rules.scoringName().equals(Rules.STANDARD)) {
            parts.add(rules.scoringName() + " scoring");
        }
        parts.add(rules.hasBets() ? "bets from " + rules.minBet() + " to " + rules.maxBet() : "no bets");
        return String.join(", ", parts) + ".";
    }

    private static String dealer(Rules rules) {
        return switch (rules.dealer()) {
            case STANDS_ON_SOFT_17 -> "the dealer stands on soft 17";
            case HITS_SOFT_17 -> "the dealer hits soft 17";
            case NEVER_DRAWS -> "the dealer does not draw";
        };
    }

    private static List<String> choices(Rules rules) {
        List<String> choices = new ArrayList<>();
        boolean splits = rules.maxHands() > 1;
        String afterSplit = splits && !rules.allowsDoubleAfterSplit() ? " but not after a split" : "";
        switch (rules.doubling()) {
            case ANY_TWO_CARDS -> choices.add("double on any two cards" + afterSplit);
            case HARD_9_TO_11 -> choices.add("double on hard 9 to 11" + afterSplit);
            case HARD_10_TO_11 -> choices.add("double on hard 10 or 11" + afterSplit);
            case NONE -> {}
        }
        if (splits) {
            choices.add("split to " + rules.maxHands() + " hands");
        }
        if (rules.maxHands() > 2 && rules.allowsResplitAces()) {
            choices.add("resplit aces");
        }
        if (splits && rules.allowsHitSplitAces()) {
            choices.add("hit split aces");
        }
        switch (rules.surrender()) {
            case LATE -> choices.add("late surrender");
            case EARLY -> choices.add("early surrender");
            case EARLY_EXCEPT_ACE -> choices.add("early surrender except against an ace");
            case NONE -> {}
        }
        if (rules.offersInsurance()) {
            choices.add("insurance");
        }
        return choices;
    }
}
