package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Rank;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Defines every key of the rules' notation. A definition gives the key's name, its default value, its {@link ValueType}
 * and its meaning, and then any {@link Shorthand}. Reading, writing and
 * comparing rules, the list of keys and the tests' random rules all follow from the definitions.
 *
 * <p>The keys are listed and written in the order in which they are defined here. To add one:
 *
 * <ol>
 *   <li>Define it after the others, just above {@link #ALL}. Its default must be what tables did without it.
 *   <li>Give {@link Rules} a method that returns its value, and have the engine's {@code HandOptions}, {@code Dealer}
 *       or {@code Payouts} ask that method. Only a rule that changes the steps of a round needs an edit in the table's
 *       {@code Round} and the simulator's {@code CompiledRules}.
 *   <li>If the rule looks at something new in a hand, add that to {@code PlayKey}, {@code SettlementKey} or {@code
 *       DealerKey}, by which the analysis and the simulator tell hands apart.
 *   <li>If it does not go with some other key, refuse the two in {@link Contradictions}.
 *   <li>Tell players of it in {@link Description}, with a message in each bundled catalogue.
 *   <li>Add its row to the table of keys in docs/rules.md, and its name and default to the lists in RulesTest.
 * </ol>
 */
final class Keys {
    /** A built-in side bet, and the key that holds its odds if it is offered. */
    record SideBetKey(Key<Optional<List<Integer>>> key, BuiltInSideBet bet) {}

    static final int MOST_SEATS = 7;

    /** The value of {@link #DECKS} that stands for an infinite deck. */
    static final int INFINITE_DECKS = 0;

    /** Each definition adds its key to this list. */
    private static final List<Key<?>> DEFINED = new ArrayList<>();

    static final Key<Integer> DECKS = key(
            "decks",
            "6",
            ValueType.range(1, 8).or("infinite", INFINITE_DECKS).withSamples("1", "1", "1", "2", "6", "8", "infinite"),
            "decks in the shoe; or infinite, to draw each card from a whole deck",
            Shorthand.of("6D", "([0-9]{1,3})[ -]?(?:d|decks?)", "decks=$1"),
            Shorthand.of("SD", "sd|(?:single|one) deck", "decks=1"),
            Shorthand.of("DD", "dd|(?:double|two)[ -]decks?", "decks=2"));
    static final Key<DealerRule> DEALER = key(
            "dealer",
            "s17",
            ValueType.choice(List.of(DealerRule.values()), "s17", "h17", "no-draw"),
            "stands on soft 17, hits it, or never draws",
            Shorthand.of("S17, H17", "([sh])[ -]?17", "dealer=$117"));
    static final Key<Boolean> HOLE = key(
            "hole",
            "peek",
            ValueType.either("peek", "none"),
            "whether the dealer has a hole card and peeks",
            Shorthand.of("ENHC", "e?nhc|no hole(?: card)?|no peek", "hole=none"));
    static final Key<Optional<Ratio>> BLACKJACK = key(
            "blackjack",
            "3:2",
            ValueType.ratio("3:2", "6:5", "1:1", "2:1", "7:3").orNone(),
            "what a blackjack pays",
            Shorthand.of("6:5", "([0-9]{1,3}:[0-9]{1,3})", "blackjack=$1"),
            Shorthand.of("BJ 6/5", "(?:bj|blackjack) ?(?:pays )?([0-9]{1,3}[:/][0-9]{1,3})", "blackjack=$1"));
    static final Key<DoubleRule> DOUBLE = key(
            "double",
            "any",
            ValueType.choice(List.of(DoubleRule.values()), "any", "9-11", "10-11", "none", "8-11"),
            "which hands may double; a range is of hard totals",
            Shorthand.of("DOA", "doa|da2", "double=any"),
            Shorthand.of("D8, D9, D10", "d(8|9|10)(?:-11)?", "double=$1-11"));
    static final Key<Boolean> DAS =
            key("das", "yes", ValueType.yesOrNo(), "double after a split", Shorthand.flag("DAS", "das"));
    static final Key<Integer> HANDS = key(
            "hands",
            "4",
            ValueType.range(1, 4),
            "the most hands after splitting",
            Shorthand.of("SP2, SP3, SP4", "sp([0-9])", "hands=$1"));
    static final Key<Boolean> RESPLIT_ACES =
            key("resplit-aces", "no", ValueType.yesOrNo(), "split aces again", Shorthand.flag("RSA", "resplit-aces"));
    static final Key<Boolean> HIT_SPLIT_ACES = key(
            "hit-split-aces",
            "no",
            ValueType.yesOrNo(),
            "take more than one card on a split ace",
            Shorthand.flag("HSA", "hit-split-aces"));
    static final Key<SurrenderRule> SURRENDER = key(
            "surrender",
            "none",
            ValueType.choice(List.of(SurrenderRule.values()), "late", "early", "es10", "none"),
            "give up for half the bet; es10 is early, but not against an ace",
            Shorthand.of("LS", "ls|late surrender", "surrender=late"),
            Shorthand.of("NS, NLS", "nl?s|no (?:(?:late )?surrender|ls)", "surrender=none"),
            Shorthand.of("ES", "es|early surrender", "surrender=early,hole=none"),
            Shorthand.of("ES10", "es10", "surrender=es10,hole=none"));
    static final Key<Boolean> INSURANCE = key("insurance", "yes", ValueType.yesOrNo(), "offered against an ace");
    static final Key<Optional<Integer>> CHARLIE =
            key("charlie", "none", ValueType.range(5, 7).orNone(), "this many cards win outright");
    static final Key<Integer> PENETRATION = key(
            "penetration",
            "75",
            ValueType.range(0, 90).withSamples("0", "30", "90", "90"),
            "percent of the shoe dealt before a shuffle",
            Shorthand.of("75%", "([0-9]{1,3}) ?%(?: pen(?:etration)?)?", "penetration=$1"),
            Shorthand.of("CSM", "csm", "penetration=0"),
            new Shorthand("4.5/6", "([0-9]{0,2}\\.?[0-9]{1,3})/([0-9]{1,2})", Shorthand::decksDealt));
    static final Key<Optional<ValueType.Limits>> BETS =
            key("bets", "1-1000", ValueType.limits("5-500", "5-50", "0.01-20").orNone(), "the table's limits");
    static final Key<Chips> CHIP = key("chip", "0.01", ValueType.amount("0.25", "1", "5"), "the smallest amount");
    static final Key<String> SCORING = key("scoring", "standard", ValueType.scoring(), "what the cards count");
    static final Key<Integer> SEATS = key("seats", "7", ValueType.range(1, MOST_SEATS), "the most players");

    static final Key<Optional<Set<Rank>>> WITHOUT = key(
            "without",
            "none",
            ValueType.ranks("T", "T", "23456", "A", "789TJQK").orNone(),
            "left out of every deck; T is the ten alone");
    static final Key<Integer> DEALER_STANDS =
            key("dealer-stands", "17", ValueType.range(15, 19), "the dealer draws below this total");
    static final Key<Boolean> OBO = flag(
            "obo",
            "original bets only: a dealer's blackjack takes just the first bet",
            Shorthand.of("OBO", "obo", "hole=none,obo=yes"));
    static final Key<Outcome> TIES = key("ties", "push", ValueType.ties(), "who wins on equal totals");
    static final Key<Outcome> BLACKJACK_TIES =
            key("blackjack-ties", "push", ValueType.ties(), "who wins between two blackjacks");
    static final Key<Boolean> TWENTY_ONE_WINS = flag("21-wins", "21 wins unless the dealer has a blackjack");
    static final Key<Ratio> WIN =
            key("win", "1:1", ValueType.ratio("6:5", "9:10", "2:1"), "what any win but a blackjack pays");
    static final Key<Boolean> DOUBLE_AFTER_HIT =
            key("double-after-hit", "no", ValueType.yesOrNo(), "double on any number of cards");
    static final Key<Boolean> DOUBLE_SPLIT_ACES =
            key("double-split-aces", "no", ValueType.yesOrNo(), "a split ace doubles like any other split hand");
    static final Key<Boolean> RESCUE =
            key("rescue", "no", ValueType.yesOrNo(), "a doubled hand may surrender half of its stake");

    static final List<Key<Optional<List<Ratio>>>> BONUSES = List.of(
            bonus("777", "three sevens", "allowed.bonus-by-suit"),
            bonus("678", "a six, seven and eight", "allowed.bonus-by-suit"),
            bonus("long-21", "21 in five cards or more", "allowed.bonus-by-cards"));

    static final List<SideBetKey> SIDE_BETS = List.of(
            sideBet("perfect-pairs", BuiltInSideBet.PERFECT_PAIRS, "a pair"),
            sideBet("21+3", BuiltInSideBet.TWENTY_ONE_PLUS_THREE, "a poker hand with the up card"),
            sideBet("lucky-ladies", BuiltInSideBet.LUCKY_LADIES, "a 20"));

    static final Key<Optional<String>> OWN_PAYOUT = key(
            "own-payout",
            "none",
            ValueType.name(words -> words.text("allowed.name")).orNone(),
            "a program's own payout rule");
    static final Key<Optional<List<String>>> OWN_SIDE_BETS =
            key("own-side-bets", "none", ValueType.names().orNone(), "a program's own side bets");

    static final Key<Integer> SPOTS =
            key("spots", "1", ValueType.range(1, 3), "the most bets that one player may play at once");
    static final Key<Boolean> DEALER_22 = key(
            "dealer-22",
            "bust",
            ValueType.choice(List.of(false, true), "bust", "push"),
            "whether a dealer's 22 loses, or pushes with the hands that are left");
    static final Key<DoubleRule> FREE_DOUBLE = key(
            "free-double",
            "none",
            ValueType.choice(
                    List.of(DoubleRule.NONE, DoubleRule.HARD_9_TO_11, DoubleRule.HARD_10_TO_11),
                    "none",
                    "9-11",
                    "10-11"),
            "the hard totals of two cards that the house doubles for free");
    static final Key<Boolean> FREE_SPLIT = flag("free-split", "the house pays for splitting any pair but tens");
    static final Key<Boolean> TWENTY_ONE_TIES_BLACKJACK =
            flag("21-ties-blackjack", "any 21 draws with a dealer's blackjack");

    static final Key<Integer> UP_CARDS =
            key("up-cards", "1", ValueType.range(0, 2), "how many of the dealer's first two cards lie face up");
    static final Key<Optional<Integer>> STAND_FROM = key(
            "stand-from",
            "none",
            ValueType.range(12, 17).orNone(),
            "a hand that may hit may not stand below this total");
    static final Key<Optional<Ratio>> CHARLIE_PAYS =
            key("charlie-pays", "none", ValueType.ratio("2:1", "3:2").orNone(), "what a winning charlie pays");
    static final Key<Boolean> DEALER_CHARLIE = flag("dealer-charlie", "the dealer can make a charlie too");
    static final Key<Boolean> HIT_AFTER_DOUBLE = flag("hit-after-double", "a doubled hand may take more cards");
    static final Key<Boolean> SPLIT_BLACKJACK =
            flag("split-blackjack", "21 on the two cards of a split hand is a blackjack");

    static final List<Key<?>> ALL = List.copyOf(DEFINED);
    static final List<String> NAMES = Lists.map(ALL, Key::name);

    private Keys() {}

    /** Returns some text for each key, by the keys' names and in their order. */
    static Map<String, String> byName(Function<Key<?>, String> text) {
        Map<String, String> map = new LinkedHashMap<>();
        ALL.forEach(key -> map.put(key.name(), text.apply(key)));
        return Collections.unmodifiableMap(map);
    }

    /** Finds a key, or refuses the name and suggests the nearest one. */
    static Key<?> named(String name) {
        if (!NAMES.contains(name)) {
            Detail text = Detail.text(name);
            Detail why = Detail.why("unknown-rule");
            throw Spelling.nearest(name, NAMES)
                    .map(meant -> new BlackjackException(
                            INVALID, "refusal.rules.unknown-key-meant", text, Detail.of("meant", meant), why))
                    .orElseGet(() -> new BlackjackException(
                            INVALID,
                            "refusal.rules.unknown-key",
                            text,
                            Detail.of("choices", Detail.Kind.PLAIN, NAMES),
                            why));
        }
        return ALL.get(NAMES.indexOf(name));
    }

    /** Defines a key that is off by default. */
    private static Key<Boolean> flag(String name, String meaning, Shorthand... shorthands) {
        return key(name, "no", ValueType.yesOrNo(), meaning, shorthands);
    }

    private static Key<Optional<List<Ratio>>> bonus(String name, String hand, String keyOfAllowed) {
        return key(name, "none", ValueType.bonus(keyOfAllowed).orNone(), "a bonus for " + hand);
    }

    private static SideBetKey sideBet(String name, BuiltInSideBet bet, String hand) {
        return new SideBetKey(
                key(name, "none", ValueType.payTable(bet.usualOdds()).orNone(), "a side bet on " + hand), bet);
    }

    private static <T> Key<T> key(
            String name, String defaultText, ValueType<T> type, String meaning, Shorthand... shorthands) {
        Key<T> key = new Key<>(DEFINED.size(), name, defaultText, type, meaning, List.of(shorthands));
        DEFINED.add(key);
        return key;
    }
}
