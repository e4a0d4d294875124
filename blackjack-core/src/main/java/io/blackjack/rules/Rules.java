package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Json;
import io.blackjack.internal.Refusal;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;

/**
 * The rules of a table, which the game, the exact analysis and the simulator all follow.
 *
 * <p>They are written as a preset's name and any overrides, such as {@code vegas,decks=2,blackjack=6:5}; {@link
 * #presets()} and {@link #keys()} list what there is. Rules are equal when every key is, a function of your own
 * counting by its name.
 */
public final class Rules {

    private final Settings settings;
    private final OwnRules own;
    private final Derived derived;

    private Rules(Settings settings, OwnRules own) {
        this.settings = settings;
        this.own = own;
        derived = new Derived(settings, own);
        Contradictions.refuse(this, settings);
    }

    /** {@return the default game: one deck, no bets, hit or stand, and a dealer who never draws} */
    public static Rules simple() {
        return parse("simple");
    }

    /** {@return a common casino game: six decks, the dealer stands on soft 17, and blackjack pays 3:2} */
    public static Rules casino() {
        return parse("casino");
    }

    /**
     * Reads rules. Letter case and spaces do not matter, and a repeated key takes its last value.
     *
     * @param text a preset ({@code casino} if there is none) and any {@code key=value} or shorthand such as {@code 6D
     *     H17 DAS 6:5}, with commas or spaces between
     * @return the rules
     * @throws BlackjackException {@code INVALID} for an unknown word or rules that contradict each other
     */
    public static Rules parse(String text) {
        return new Rules(Notation.read(text), OwnRules.NONE);
    }

    /**
     * Reads rules that may name a scoring strategy of your own.
     *
     * @param text as for {@link #parse(String)}
     * @param strategies your strategies by name
     * @return the rules
     * @throws BlackjackException {@code UNSUPPORTED_SCORING} if the scoring is neither built in nor among those given,
     *     and otherwise as {@link #parse(String)}
     */
    public static Rules parse(String text, Map<String, ScoringStrategy> strategies) {
        return parse(text, OwnRules.ofScoring(strategies));
    }

    /**
     * Reads rules that may name any functions of your own.
     *
     * @param text as for {@link #parse(String)}
     * @param own your functions
     * @return the rules
     * @throws BlackjackException {@code UNSUPPORTED_SCORING} or {@code UNSUPPORTED_RULE} if one is missing
     */
    public static Rules parse(String text, OwnRules own) {
        Settings settings = Notation.read(text);
        String name = settings.get(Keys.SCORING);
        if (!own.scoring(name).isPresent()) {
            throw Refusal.of(
                    UNSUPPORTED_SCORING,
                    "These rules score by \"{scoring}\", and no strategy of that name was given.",
                    typed(name));
        }
        return new Rules(settings, own);
    }

    /** {@return the presets by name, in the order to show them; a released preset never changes} */
    public static Map<String, Rules> presets() {
        Map<String, Rules> presets = new LinkedHashMap<>();
        Notation.PRESETS.forEach((name, settings) -> presets.put(name, new Rules(settings, OwnRules.NONE)));
        return Collections.unmodifiableMap(presets);
    }

    /** {@return every key of the notation, in the order to show them, with the values that it takes in words} */
    public static Map<String, String> keys() {
        return byKey(key -> key.values().allowed());
    }

    /**
     * {@return every key, in the order of {@link #keys()}, with what it is about and its shorthand; the wording may
     * change}
     */
    public static Map<String, String> meanings() {
        return byKey(Key::explanation);
    }

    /**
     * Changes some keys. The result is checked as a whole, so keys that depend on each other change in one call.
     *
     * @param overrides such as {@code hole=none,surrender=early}
     * @return the changed rules
     * @throws BlackjackException as {@link #parse(String)}
     */
    public Rules with(String overrides) {
        return new Rules(Notation.override(settings, overrides), own);
    }

    /**
     * Brings your own card values. Rules compare, print and save by the name, so give each strategy its own.
     *
     * @param name up to 64 lower-case letters, digits and hyphens; not the name of a built-in strategy
     * @param strategy a pure function from a hand to its score
     * @return the changed rules
     * @throws BlackjackException {@code INVALID} for any other name
     */
    public Rules withScoring(String name, ScoringStrategy strategy) {
        OwnRules.requireName("scoring strategy", name, OwnRules.BUILT_IN_SCORING.keySet());
        return new Rules(settings.with(Keys.SCORING, name), own.and(OwnRules.ofScoring(Map.of(name, strategy))));
    }

    /**
     * Brings your own payouts, in place of any earlier rule. Such a game can be simulated, but not analysed exactly.
     *
     * @param name as for {@link #withScoring}
     * @param rule a pure function from a finished hand to what it pays
     * @return the changed rules
     */
    public Rules withPayout(String name, PayoutRule rule) {
        OwnRules.requireName("payout rule", name, Set.of(Values.NONE));
        return new Rules(
                settings.with(Keys.OWN_PAYOUT, name), own.and(new OwnRules(Map.of(), Map.of(name, rule), Map.of())));
    }

    /**
     * Offers a side bet of your own, beside up to three others of yours.
     *
     * @param name as for {@link #withScoring}; not that of a key
     * @param bet a pure function from the deal to the line that pays
     * @return the changed rules
     */
    public Rules withSideBet(String name, SideBet bet) {
        String others = settings.get(Keys.OWN_SIDE_BETS)
                .map(names -> settings.text(Keys.OWN_SIDE_BETS) + "+")
                .orElse("");
        OwnRules.requireName("side bet", name, Keys.NAMES.contains(name) ? Set.of(name) : Set.of(Values.NONE));
        return new Rules(
                settings.with(Keys.OWN_SIDE_BETS, others + name),
                own.and(new OwnRules(Map.of(), Map.of(), Map.of(name, bet))));
    }

    /** {@return the functions of your own that these rules were given, for restoring a table} */
    public OwnRules own() {
        return own;
    }

    /** {@return {@code decks}: how many the shoe holds} */
    public int decks() {
        return settings.get(Keys.DECKS);
    }

    /** {@return {@code decks} and {@code without}: the cards of the full shoe} */
    public Pile shoe() {
        return derived.shoe;
    }

    /** {@return {@code dealer}: when the dealer draws} */
    public DealerRule dealer() {
        return settings.get(Keys.DEALER);
    }

    /** {@return {@code hole}: whether the dealer takes a second card at the deal, and peeks at it for a blackjack} */
    public boolean hasHoleCard() {
        return settings.get(Keys.HOLE);
    }

    /** {@return {@code blackjack}: what one pays, or empty where it is a plain 21} */
    public Optional<Ratio> blackjackPays() {
        return settings.get(Keys.BLACKJACK);
    }

    /** {@return {@code double}: which hands may} */
    public DoubleRule doubling() {
        return settings.get(Keys.DOUBLE);
    }

    /** {@return {@code das}: whether a split hand may double} */
    public boolean allowsDoubleAfterSplit() {
        return settings.get(Keys.DAS);
    }

    /** {@return {@code hands}: the most that a seat may have after splitting} */
    public int maxHands() {
        return settings.get(Keys.HANDS);
    }

    /** {@return {@code resplit-aces}: whether a split ace that gets another may split again} */
    public boolean allowsResplitAces() {
        return settings.get(Keys.RESPLIT_ACES);
    }

    /** {@return {@code hit-split-aces}: whether a split ace may take more than one card} */
    public boolean allowsHitSplitAces() {
        return settings.get(Keys.HIT_SPLIT_ACES);
    }

    /** {@return {@code surrender}: when a hand may be given up} */
    public SurrenderRule surrender() {
        return settings.get(Keys.SURRENDER);
    }

    /** {@return {@code insurance}: whether it is offered against an ace} */
    public boolean offersInsurance() {
        return settings.get(Keys.INSURANCE);
    }

    /** {@return {@code charlie}: the number of cards that wins outright, if there is one} */
    public OptionalInt charlie() {
        return derived.charlie;
    }

    /** {@return {@code penetration}: the percentage of the shoe that is dealt before a shuffle; 0 for every round} */
    public int penetration() {
        return settings.get(Keys.PENETRATION);
    }

    /** {@return {@code bets}: whether the table plays for chips} */
    public boolean hasBets() {
        return maxBet().isPositive();
    }

    /** {@return the smallest multiple of {@link #chip()} within the limits, or 0 without bets} */
    public Chips minBet() {
        return derived.minBet;
    }

    /** {@return the largest multiple of {@link #chip()} within the limits, or 0 without bets} */
    public Chips maxBet() {
        return derived.maxBet;
    }

    /** {@return {@code chip}: bets are multiples of it, and payouts round down to it} */
    public Chips chip() {
        return settings.get(Keys.CHIP);
    }

    /** {@return {@code scoring}: the strategy that gives every total} */
    public ScoringStrategy scoring() {
        return derived.scoring;
    }

    /** {@return {@code standard}, {@code aces-low}, or the name given to {@link #withScoring}} */
    public String scoringName() {
        return settings.get(Keys.SCORING);
    }

    /** {@return {@code seats}: the most players} */
    public int seats() {
        return settings.get(Keys.SEATS);
    }

    /** {@return {@code dealer-stands}: the total below which the dealer draws} */
    public int dealerStands() {
        return settings.get(Keys.DEALER_STANDS);
    }

    /** {@return {@code obo}: whether a dealer's blackjack takes only a seat's first bet} */
    public boolean losesOriginalBetsOnly() {
        return settings.get(Keys.OBO);
    }

    /** {@return {@code ties}: what equal totals are for the player} */
    public Outcome ties() {
        return settings.get(Keys.TIES);
    }

    /** {@return {@code blackjack-ties}: what two blackjacks are for the player} */
    public Outcome blackjackTies() {
        return settings.get(Keys.BLACKJACK_TIES);
    }

    /** {@return {@code 21-wins}: whether 21 wins unless the dealer has a blackjack} */
    public boolean twentyOneWins() {
        return settings.get(Keys.TWENTY_ONE_WINS);
    }

    /** {@return {@code win}: what any win but a blackjack pays} */
    public Ratio winPays() {
        return settings.get(Keys.WIN);
    }

    /** {@return {@code double-after-hit}: whether a hand of more than two cards may double} */
    public boolean allowsDoubleAfterHit() {
        return settings.get(Keys.DOUBLE_AFTER_HIT);
    }

    /** {@return {@code double-split-aces}: whether a split ace may double} */
    public boolean allowsDoubleSplitAces() {
        return settings.get(Keys.DOUBLE_SPLIT_ACES);
    }

    /** {@return {@code rescue}: whether a doubled hand may surrender} */
    public boolean allowsRescue() {
        return settings.get(Keys.RESCUE);
    }

    /** {@return the bonuses that are paid, by their keys, each with the ratios of its three lines} */
    public Map<String, List<Ratio>> bonuses() {
        return derived.bonuses;
    }

    /** {@return the side bets on offer by their names, your own last} */
    public Map<String, SideBet> sideBets() {
        return derived.sideBets;
    }

    /** {@return the rule given to {@link #withPayout}} */
    public Optional<PayoutRule> payoutRule() {
        return derived.payoutRule;
    }

    /** {@return its name} */
    public Optional<String> payoutRuleName() {
        return settings.get(Keys.OWN_PAYOUT);
    }

    /** {@return every key with its value in the notation, in the order of {@link #keys()}} */
    public Map<String, String> toMap() {
        return byKey(settings::text);
    }

    /** {@return one English sentence for a player who sits down; its wording may change} */
    public String describe() {
        return Description.of(this);
    }

    /**
     * Writes what a screen shows of the rules: the {@code house} of a view's JSON. To store rules, use {@link
     * #toString()}.
     *
     * @return one line of JSON; later releases may add fields
     */
    public String toJson() {
        return new Json()
                .with("description", describe())
                .with("blackjackPays", blackjackPays())
                .with("minBet", minBet().toBigDecimal())
                .with("maxBet", maxBet().toBigDecimal())
                .with("seats", seats())
                .with("sideBets", sideBets().keySet())
                .toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules rules && settings.equals(rules.settings);
    }

    @Override
    public int hashCode() {
        return settings.hashCode();
    }

    /** {@return the nearest preset and the overrides that it needs, which {@code parse} reads back} */
    @Override
    public String toString() {
        return Notation.write(settings);
    }

    private static Map<String, String> byKey(Function<Key<?>, String> text) {
        Map<String, String> map = new LinkedHashMap<>();
        Keys.ALL.forEach(key -> map.put(key.name(), text.apply(key)));
        return Collections.unmodifiableMap(map);
    }

    String text(String key) {
        return settings.text(Keys.named(key));
    }
}
