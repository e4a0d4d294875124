package io.blackjack.rules;

import io.blackjack.cards.Rank;
import io.blackjack.internal.English;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Spelling;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The one definition of each key: its name, its usual value, its values, its meaning, its part of a description and its
 * shorthand. A new key goes at the end, and its usual value is what tables did without it.
 */
final class Keys {
    private static final List<Key<?>> DEFINED = new ArrayList<>();

    static final Key<Integer> DECKS = key(
            "decks",
            "6",
            Values.range(1, 8).withSamples("1", "1", "1", "2", "6", "8"),
            "decks in the shoe",
            rules -> rules.decks() == 1 ? "One deck" : rules.decks() + " decks",
            Shorthand.of("6D", "(\\d{1,3})[ -]?(?:d|decks?)", "decks=$1"),
            Shorthand.of("SD", "sd|(?:single|one) deck", "decks=1"),
            Shorthand.of("DD", "dd|(?:double|two)[ -]decks?", "decks=2"));
    static final Key<DealerRule> DEALER = key(
            "dealer",
            "s17",
            Values.choice(List.of(DealerRule.values()), "s17", "h17", "no-draw"),
            "stands on soft 17, hits it, or never draws",
            Description::dealer,
            Shorthand.of("S17, H17", "([sh])[ -]?17", "dealer=$117"));
    static final Key<Boolean> HOLE = key(
            "hole",
            "peek",
            Values.either("peek", "none"),
            "whether the dealer has a hole card and peeks",
            Shorthand.of("ENHC", "e?nhc|no hole(?: card)?|no peek", "hole=none"));
    static final Key<Optional<Ratio>> BLACKJACK = key(
            "blackjack",
            "3:2",
            Values.ratio("3:2", "6:5", "1:1", "2:1", "7:3").orNone(),
            "what a blackjack pays",
            rules -> rules.blackjackPays().map(pays -> "blackjack pays " + pays).orElse(""),
            Shorthand.of("6:5", "(\\d{1,3}:\\d{1,3})", "blackjack=$1"),
            Shorthand.of("BJ 6/5", "(?:bj|blackjack) ?(?:pays )?(\\d{1,3}[:/]\\d{1,3})", "blackjack=$1"));
    static final Key<DoubleRule> DOUBLE = key(
            "double",
            "any",
            Values.choice(List.of(DoubleRule.values()), "any", "9-11", "10-11", "none", "8-11"),
            "which hands may double; a range is of hard totals",
            Description::doubling,
            Shorthand.of("DOA", "doa|da2", "double=any"),
            Shorthand.of("D8, D9, D10", "d(8|9|10)(?:-11)?", "double=$1-11"));
    static final Key<Boolean> DAS =
            key("das", "yes", Values.yesOrNo(), "double after a split", Shorthand.flag("DAS", "das"));
    static final Key<Integer> HANDS = key(
            "hands",
            "4",
            Values.range(1, 4),
            "the most hands after splitting",
            rules -> when(rules.maxHands() > 1, "split to " + rules.maxHands() + " hands"),
            Shorthand.of("SP2, SP3, SP4", "sp(\\d)", "hands=$1"));
    static final Key<Boolean> RESPLIT_ACES = key(
            "resplit-aces",
            "no",
            Values.yesOrNo(),
            "split aces again",
            rules -> when(rules.maxHands() > 2 && rules.allowsResplitAces(), "resplit aces"),
            Shorthand.flag("RSA", "resplit-aces"));
    static final Key<Boolean> HIT_SPLIT_ACES = key(
            "hit-split-aces",
            "no",
            Values.yesOrNo(),
            "take more than one card on a split ace",
            rules -> when(rules.maxHands() > 1 && rules.allowsHitSplitAces(), "hit split aces"),
            Shorthand.flag("HSA", "hit-split-aces"));
    static final Key<SurrenderRule> SURRENDER = key(
            "surrender",
            "none",
            Values.choice(List.of(SurrenderRule.values()), "late", "early", "es10", "none"),
            "give up for half the bet; es10 is early, but not against an ace",
            Description::surrender,
            Shorthand.of("LS", "ls|late surrender", "surrender=late"),
            Shorthand.of("NS", "ns|no (?:surrender|ls)", "surrender=none"),
            Shorthand.of("ES", "es|early surrender", "surrender=early,hole=none"),
            Shorthand.of("ES10", "es10", "surrender=es10,hole=none"));
    static final Key<Boolean> INSURANCE = key(
            "insurance",
            "yes",
            Values.yesOrNo(),
            "offered against an ace",
            rules -> when(rules.offersInsurance(), "insurance"));
    static final Key<Optional<Integer>> CHARLIE = key(
            "charlie",
            "none",
            Values.range(5, 7).orNone(),
            "this many cards win outright",
            rules -> when(rules.charlie().isPresent(), rules.charlie().orElse(0) + " cards without busting win"));
    static final Key<Integer> PENETRATION = key(
            "penetration",
            "75",
            Values.range(0, 90).withSamples("0", "30", "90", "90"),
            "percent of the shoe dealt before a shuffle",
            rules -> rules.penetration() == 0
                    ? "a shuffle before every round"
                    : rules.penetration() + "% dealt before a shuffle",
            Shorthand.of("75%", "(\\d{1,3}) ?%(?: pen(?:etration)?)?", "penetration=$1"),
            Shorthand.of("CSM", "csm", "penetration=0"),
            new Shorthand("4.5/6", "(\\d{0,2}\\.?\\d{1,3})/(\\d{1,2})", Shorthand::decksDealt));
    static final Key<Optional<Values.Limits>> BETS = key(
            "bets",
            "1-1000",
            Values.limits("5-500", "5-50", "0.01-20").orNone(),
            "the table's limits",
            rules -> rules.hasBets() ? "bets from " + rules.minBet() + " to " + rules.maxBet() : "no bets");
    static final Key<Chips> CHIP = key("chip", "0.01", Values.amount("0.25", "1", "5"), "the smallest amount");
    static final Key<String> SCORING = key(
            "scoring",
            "standard",
            Values.name("standard or aces-low", "aces-low"),
            "what the cards count",
            rules -> when(!rules.scoringName().equals("standard"), rules.scoringName() + " scoring"));
    static final Key<Integer> SEATS = key(
            "seats",
            "7",
            Values.range(1, 7),
            "the most players",
            rules -> when(rules.seats() < 7, English.count(rules.seats(), "seat")));

    static final Key<Optional<Set<Rank>>> WITHOUT = key(
            "without",
            "none",
            Values.ranks("T", "T", "23456", "A", "789TJQK").orNone(),
            "left out of every deck; T is the ten alone",
            Description::without);
    static final Key<Integer> DEALER_STANDS =
            key("dealer-stands", "17", Values.range(15, 19), "the dealer draws below this total");
    static final Key<Boolean> OBO = flag(
            "obo",
            "original bets only: a dealer's blackjack takes just the first bet",
            "a dealer's blackjack takes only the first bet",
            Shorthand.of("OBO", "obo", "hole=none,obo=yes"));
    static final Key<Outcome> TIES = key(
            "ties", "push", Values.ties(), "who wins on equal totals", rules -> Description.ties("ties", rules.ties()));
    static final Key<Outcome> BLACKJACK_TIES = key(
            "blackjack-ties",
            "push",
            Values.ties(),
            "who wins between two blackjacks",
            rules -> when(
                    rules.blackjackPays().isPresent(), Description.ties("tied blackjacks", rules.blackjackTies())));
    static final Key<Boolean> TWENTY_ONE_WINS =
            flag("21-wins", "21 wins unless the dealer has a blackjack", "21 wins unless the dealer has a blackjack");
    static final Key<Ratio> WIN = key(
            "win",
            "1:1",
            Values.ratio("6:5", "9:10", "2:1"),
            "what any win but a blackjack pays",
            rules -> when(!rules.winPays().equals(new Ratio(1, 1)), "a win pays " + rules.winPays()));
    static final Key<Boolean> DOUBLE_AFTER_HIT =
            key("double-after-hit", "no", Values.yesOrNo(), "double on any number of cards");
    static final Key<Boolean> DOUBLE_SPLIT_ACES = key(
            "double-split-aces",
            "no",
            Values.yesOrNo(),
            "a split ace doubles like any other split hand",
            rules -> when(
                    rules.allowsDoubleSplitAces() && rules.maxHands() > 1 && rules.doubling() != DoubleRule.NONE,
                    "double split aces"));
    static final Key<Boolean> RESCUE = key(
            "rescue",
            "no",
            Values.yesOrNo(),
            "a doubled hand may surrender half of its stake",
            rules -> when(rules.allowsRescue() && rules.doubling() != DoubleRule.NONE, "surrender after doubling"));

    static final List<Key<Optional<List<Ratio>>>> BONUSES = List.of(
            bonus("777", "three sevens", "spades/one suit/mixed"),
            bonus("678", "a six, seven and eight", "spades/one suit/mixed"),
            bonus("long-21", "21 in five cards or more", "seven/six/five cards"));

    static final Map<PayTable, Key<Optional<List<Integer>>>> SIDE_BETS = new EnumMap<>(Map.of(
            PayTable.PERFECT_PAIRS, sideBet("perfect-pairs", PayTable.PERFECT_PAIRS, "a pair"),
            PayTable.TWENTY_ONE_PLUS_THREE,
                    sideBet("21+3", PayTable.TWENTY_ONE_PLUS_THREE, "a poker hand with the up card"),
            PayTable.LUCKY_LADIES, sideBet("lucky-ladies", PayTable.LUCKY_LADIES, "a 20")));

    static final Key<Optional<String>> OWN_PAYOUT = key(
            "own-payout",
            "none",
            Values.name("a function's name").orNone(),
            "a program's own payout rule",
            rules -> rules.payoutRuleName().map(name -> name + " payouts").orElse(""));
    static final Key<Optional<List<String>>> OWN_SIDE_BETS = key(
            "own-side-bets",
            "none",
            Values.names("up to four names joined by +").orNone(),
            "a program's own side bets",
            Description::sideBets);

    static final List<Key<?>> ALL = List.copyOf(DEFINED);
    static final List<String> NAMES = ImmutableList.map(ALL, Key::name);

    private Keys() {}

    static Key<?> named(String name) {
        if (!NAMES.contains(name)) {
            throw Spelling.unknown("rule", name, NAMES);
        }
        return ALL.get(NAMES.indexOf(name));
    }

    private static Key<Boolean> flag(String name, String meaning, String phrase, Shorthand... shorthand) {
        return key(
                name,
                "no",
                Values.yesOrNo(),
                meaning,
                rules -> when(rules.text(name).equals("yes"), phrase),
                shorthand);
    }

    private static Key<Optional<List<Ratio>>> bonus(String name, String hand, String lines) {
        return key(
                name,
                "none",
                Values.bonus(lines).orNone(),
                "a bonus for " + hand,
                rules -> when(rules.bonuses().containsKey(name), rules.text(name) + " for " + hand));
    }

    private static Key<Optional<List<Integer>>> sideBet(String name, PayTable table, String on) {
        return key(name, "none", table.odds(), "a side bet on " + on);
    }

    /** A key that a description leaves out, or tells as part of another. */
    private static <T> Key<T> key(String name, String usual, Values<T> values, String meaning, Shorthand... shorthand) {
        return key(name, usual, values, meaning, rules -> "", shorthand);
    }

    private static <T> Key<T> key(
            String name,
            String usual,
            Values<T> values,
            String meaning,
            Function<Rules, String> phrase,
            Shorthand... shorthand) {
        Key<T> key = new Key<>(DEFINED.size(), name, usual, values, meaning, phrase, List.of(shorthand));
        DEFINED.add(key);
        return key;
    }

    private static String when(boolean applies, String phrase) {
        return applies ? phrase : "";
    }
}
