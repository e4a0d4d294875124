package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Json;
import io.blackjack.scoring.ScoringStrategy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * The rules of a table, which the game, the exact analysis and the simulator all follow.
 *
 * <p>They are written as a preset's name and any overrides, such as {@code vegas,decks=2,blackjack=6:5}; {@link
 * #presets()} and {@link #keys()} list what there is. Rules are equal when every key is, a scoring strategy counting by
 * its name.
 */
public final class Rules {

    private static final Map<String, ScoringStrategy> BUILT_IN_SCORING =
            Map.of("standard", ScoringStrategy.standard(), "aces-low", ScoringStrategy.acesLow());

    private final Settings settings;

    // What follows from the settings, and is asked for too often to work out each time.
    private final Pile shoe;
    private final OptionalInt charlie;
    private final Chips minBet;
    private final Chips maxBet;
    private final ScoringStrategy scoring;

    private Rules(Settings settings, Map<String, ScoringStrategy> strategies) {
        this.settings = settings;
        List<Card> cards = new ArrayList<>();
        Collections.nCopies(decks(), Cards.deck()).forEach(cards::addAll);
        shoe = Pile.of(cards);
        charlie = settings.get(Keys.CHARLIE).map(OptionalInt::of).orElse(OptionalInt.empty());
        Optional<Values.Limits> limits = settings.get(Keys.BETS);
        // Rounding a negated amount down rounds the amount up.
        minBet = limits.map(bets -> inChips(bets.lower().negated()).negated()).orElse(Chips.ZERO);
        maxBet = limits.map(bets -> inChips(bets.upper())).orElse(Chips.ZERO);
        scoring = strategyNamed(scoringName(), strategies);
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
        Settings settings = Notation.read(text);
        String name = settings.get(Keys.SCORING);
        if (!BUILT_IN_SCORING.containsKey(name) && !strategies.containsKey(name)) {
            throw new BlackjackException(
                    UNSUPPORTED_SCORING,
                    "These rules score by \"{scoring}\", and no strategy of that name was given.",
                    name);
        }
        return new Rules(settings, strategies);
    }

    /** {@return the presets by name, in the order to show them; a released preset never changes} */
    public static Map<String, Rules> presets() {
        Map<String, Rules> presets = new LinkedHashMap<>();
        Notation.PRESETS.forEach((name, settings) -> presets.put(name, new Rules(settings, Map.of())));
        return Collections.unmodifiableMap(presets);
    }

    /** {@return every key of the notation, in the order to show them, with the values that it takes in words} */
    public static Map<String, String> keys() {
        return byKey(key -> key.values().allowed());
    }

    /** {@return every key, in the order of {@link #keys()}, with what it is about; the wording may change} */
    public static Map<String, String> meanings() {
        return byKey(Key::meaning);
    }

    /**
     * Changes some keys. The result is checked as a whole, so keys that depend on each other change in one call.
     *
     * @param overrides such as {@code hole=none,surrender=early}
     * @return the changed rules
     * @throws BlackjackException as {@link #parse(String)}
     */
    public Rules with(String overrides) {
        return new Rules(Notation.override(settings, overrides), Map.of(scoringName(), scoring));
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
        if (!Keys.SCORING.takesTheFormOf(name) || BUILT_IN_SCORING.containsKey(name)) {
            throw new BlackjackException(
                    INVALID,
                    "A scoring strategy cannot be called \"{text}\". Use up to 64 lower-case letters, digits and"
                            + " hyphens, other than " + Keys.SCORING.values().allowed() + ".",
                    name);
        }
        return new Rules(settings.with(Keys.SCORING, name), Map.of(name, strategy));
    }

    /** {@return {@code decks}: how many the shoe holds} */
    public int decks() {
        return settings.get(Keys.DECKS);
    }

    /** {@return the cards of the full shoe} */
    public Pile shoe() {
        return shoe;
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
        return charlie;
    }

    /** {@return {@code penetration}: the percentage of the shoe that is dealt before a shuffle; 0 for every round} */
    public int penetration() {
        return settings.get(Keys.PENETRATION);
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
        return settings.get(Keys.CHIP);
    }

    /** {@return {@code scoring}: the strategy that gives every total} */
    public ScoringStrategy scoring() {
        return scoring;
    }

    /** {@return {@code standard}, {@code aces-low}, or the name given to {@link #withScoring}} */
    public String scoringName() {
        return settings.get(Keys.SCORING);
    }

    /** {@return {@code seats}: the most players} */
    public int seats() {
        return settings.get(Keys.SEATS);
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
                .with("minBet", minBet.toBigDecimal())
                .with("maxBet", maxBet.toBigDecimal())
                .with("seats", seats())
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

    private Chips inChips(Chips amount) {
        return chip().times(Math.floorDiv(amount.toHundredths(), chip().toHundredths()));
    }

    private static ScoringStrategy strategyNamed(String name, Map<String, ScoringStrategy> strategies) {
        ScoringStrategy strategy = BUILT_IN_SCORING.getOrDefault(name, strategies.get(name));
        if (strategy == null) {
            throw Keys.SCORING.refusal(name, "");
        }
        return strategy;
    }
}
