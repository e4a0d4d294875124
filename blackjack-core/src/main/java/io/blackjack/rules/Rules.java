package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.scoring.ScoringStrategy;
import java.util.Collections;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * The rules of a table, which the game, the exact analysis and the simulator all follow.
 *
 * <p>They are written as a preset's name and any overrides, such as {@code vegas,decks=2,blackjack=6:5}; {@link
 * #presets()} and {@link #keys()} list what there is. Rules are equal when every key is, a scoring strategy counting by
 * its name.
 */
public final class Rules {
    static final String STANDARD = "standard";

    private static final Map<String, ScoringStrategy> BUILT_IN_SCORING =
            Map.of(STANDARD, ScoringStrategy.standard(), "aces-low", ScoringStrategy.acesLow());

    private final Map<Key, String> values;
    private final int decks;
    private final DealerRule dealer;
    private final boolean holeCard;
    private final Optional<Ratio> blackjackPays;
    private final DoubleRule doubling;
    private final boolean doubleAfterSplit;
    private final int maxHands;
    private final boolean resplitAces;
    private final boolean hitSplitAces;
    private final SurrenderRule surrender;
    private final boolean insurance;
    private final OptionalInt charlie;
    private final int penetration;
    private final Chips chip;
    private final Chips minBet;
    private final Chips maxBet;
    private final ScoringStrategy scoring;

    private Rules(Map<Key, String> values, Map<String, ScoringStrategy> strategies) {
        this.values = values;
        decks = Integer.parseInt(value(Key.DECKS));
        dealer = DealerRule.of(value(Key.DEALER));
        holeCard = has(Key.HOLE);
        blackjackPays = has(Key.BLACKJACK) ? Optional.of(Key.ratio(value(Key.BLACKJACK))) : Optional.empty();
        doubling = DoubleRule.of(value(Key.DOUBLE));
        doubleAfterSplit = has(Key.DAS);
        maxHands = Integer.parseInt(value(Key.HANDS));
        resplitAces = has(Key.RESPLIT_ACES);
        hitSplitAces = has(Key.HIT_SPLIT_ACES);
        surrender = SurrenderRule.of(value(Key.SURRENDER));
        insurance = has(Key.INSURANCE);
        charlie = has(Key.CHARLIE) ? OptionalInt.of(Integer.parseInt(value(Key.CHARLIE))) : OptionalInt.empty();
        penetration = Integer.parseInt(value(Key.PENETRATION));
        chip = Chips.parse(value(Key.CHIP));
        // Rounding a negated amount down rounds the amount up.
        minBet = has(Key.BETS)
                ? inChips(Key.lowerLimit(value(Key.BETS)).negated()).negated()
                : Chips.ZERO;
        maxBet = has(Key.BETS) ? inChips(Key.upperLimit(value(Key.BETS))) : Chips.ZERO;
        scoring = strategyNamed(scoringName(), strategies);
        refuseContradictions();
    }

    /** {@return the founding game: one deck, no bets, hit or stand, and a dealer who never draws} */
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
     * @param text an optional preset ({@code casino} if there is none), then any {@code key=value}, with commas between
     * @return the rules
     * @throws BlackjackException {@code INVALID} for an unknown word or rules that contradict each other
     */
    public static Rules parse(String text) {
        return new Rules(Notation.read(text), Map.of());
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
        Map<Key, String> values = Notation.read(text);
        String name = Objects.requireNonNull(values.get(Key.SCORING));
        if (!BUILT_IN_SCORING.containsKey(name) && !strategies.containsKey(name)) {
            throw new BlackjackException(
                    UNSUPPORTED_SCORING,
                    "These rules score by \"" + name + "\", and no strategy of that name was given.");
        }
        return new Rules(values, strategies);
    }

    /** {@return the presets by name, in the order to show them; a released preset never changes} */
    public static Map<String, Rules> presets() {
        Map<String, Rules> presets = new LinkedHashMap<>();
        Notation.PRESETS.forEach((name, values) -> presets.put(name, new Rules(values, Map.of())));
        return Collections.unmodifiableMap(presets);
    }

    /** {@return every key of the notation, in the order to show them, with the values that it takes in words} */
    public static Map<String, String> keys() {
        Map<String, String> keys = new LinkedHashMap<>();
        for (Key key : Key.values()) {
            keys.put(key.toString(), key.allowed());
        }
        return Collections.unmodifiableMap(keys);
    }

    /**
     * Changes some keys. The result is checked as a whole, so keys that depend on each other change in one call.
     *
     * @param overrides such as {@code hole=none,surrender=early}
     * @return the changed rules
     * @throws BlackjackException as {@link #parse(String)}
     */
    public Rules with(String overrides) {
        return new Rules(Notation.override(values, overrides), Map.of(scoringName(), scoring));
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
        if (!Key.SCORING.hasTheFormOf(name) || BUILT_IN_SCORING.containsKey(name)) {
            throw new BlackjackException(
                    INVALID,
                    "A scoring strategy cannot be called \"" + name + "\". Use up to 64 lower-case letters, digits and"
                            + " hyphens, other than " + Key.SCORING.allowed() + ".");
        }
        Map<Key, String> changed = new EnumMap<>(values);
        changed.put(Key.SCORING, name);
        return new Rules(changed, Map.of(name, strategy));
    }

    /** {@return {@code decks}: how many the shoe holds} */
    public int decks() {
        return decks;
    }

    /** {@return {@code dealer}: when the dealer draws} */
    public DealerRule dealer() {
        return dealer;
    }

    /** {@return {@code hole}: whether the dealer takes a second card at the deal, and peeks at it for a blackjack} */
    public boolean hasHoleCard() {
        return holeCard;
    }

    /** {@return {@code blackjack}: what one pays, or empty where it is a plain 21} */
    public Optional<Ratio> blackjackPays() {
        return blackjackPays;
    }

    /** {@return {@code double}: which hands may} */
    public DoubleRule doubling() {
        return doubling;
    }

    /** {@return {@code das}: whether a split hand may double} */
    public boolean allowsDoubleAfterSplit() {
        return doubleAfterSplit;
    }

    /** {@return {@code hands}: the most that a seat may have after splitting} */
    public int maxHands() {
        return maxHands;
    }

    /** {@return {@code resplit-aces}: whether a split ace that gets another may split again} */
    public boolean allowsResplitAces() {
        return resplitAces;
    }

    /** {@return {@code hit-split-aces}: whether a split ace may take more than one card} */
    public boolean allowsHitSplitAces() {
        return hitSplitAces;
    }

    /** {@return {@code surrender}: when a hand may be given up} */
    public SurrenderRule surrender() {
        return surrender;
    }

    /** {@return {@code insurance}: whether it is offered against an ace} */
    public boolean offersInsurance() {
        return insurance;
    }

    /** {@return {@code charlie}: the number of cards that wins outright, if there is one} */
    public OptionalInt charlie() {
        return charlie;
    }

    /** {@return {@code penetration}: the percentage of the shoe that is dealt before a shuffle; 0 for every round} */
    public int penetration() {
        return penetration;
    }

    /** {@return {@code bets}: whether the table plays for chips} */
    public boolean hasBets() {
        return maxBet.isPositive();
    }

    /** {@return the smallest multiple of {@link #chip()} within the limits, or 0 without bets} */
    public Chips minBet() {
        return minBet;
    }

    /** {@return the largest multiple of {@link #chip()} within the limits, or 0 without bets} */
    public Chips maxBet() {
        return maxBet;
    }

    /** {@return {@code chip}: bets are multiples of it, and payouts round down to it} */
    public Chips chip() {
        return chip;
    }

    /** {@return {@code scoring}: the strategy that gives every total} */
    public ScoringStrategy scoring() {
        return scoring;
    }

    /** {@return {@code standard}, {@code aces-low}, or the name given to {@link #withScoring}} */
    public String scoringName() {
        return value(Key.SCORING);
    }

    /** {@return every key with its value in the notation, in the order of {@link #keys()}} */
    public Map<String, String> toMap() {
        Map<String, String> map = new LinkedHashMap<>();
        values.forEach((key, value) -> map.put(key.toString(), value));
        return Collections.unmodifiableMap(map);
    }

    /** {@return one English sentence for a player who sits down; its wording may change} */
    public String describe() {
        return Description.of(this);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Rules rules && values.equals(rules.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    /** {@return the nearest preset and the overrides that it needs, which {@code parse} reads back} */
    @Override
    public String toString() {
        return Notation.write(values);
    }

    private String value(Key key) {
        return Objects.requireNonNull(values.get(key));
    }

    private boolean has(Key key) {
        return !value(key).equals(Key.NONE) && !value(key).equals("no");
    }

    private Chips inChips(Chips amount) {
        return chip.times(Math.floorDiv(amount.toHundredths(), chip.toHundredths()));
    }

    private static ScoringStrategy strategyNamed(String name, Map<String, ScoringStrategy> strategies) {
        ScoringStrategy strategy = BUILT_IN_SCORING.getOrDefault(name, strategies.get(name));
        if (strategy == null) {
            throw Key.SCORING.refusal(name, "");
        }
        return strategy;
    }

    private void refuseContradictions() {
        if (surrender == SurrenderRule.LATE && !holeCard) {
            throw contradiction(Key.SURRENDER, Key.HOLE, "Set hole=peek, or surrender=early, es10 or none.");
        }
        if (surrender != SurrenderRule.LATE && surrender != SurrenderRule.NONE && holeCard) {
            throw contradiction(Key.SURRENDER, Key.HOLE, "Set hole=none, or surrender=late or none.");
        }
        if (insurance && blackjackPays.isEmpty()) {
            throw contradiction(Key.INSURANCE, Key.BLACKJACK, "Set insurance=no, or a ratio such as blackjack=3:2.");
        }
        if (maxBet.isLessThan(minBet)) {
            throw contradiction(Key.BETS, Key.CHIP, "Set bets that hold a multiple of chip, or a smaller chip.");
        }
    }

    private BlackjackException contradiction(Key one, Key other, String wayOut) {
        return new BlackjackException(
                INVALID, one + "=" + value(one) + " does not go with " + other + "=" + value(other) + ". " + wayOut);
    }
}
