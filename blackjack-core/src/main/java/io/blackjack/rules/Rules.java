package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.Messages;
import io.blackjack.cards.Pile;
import io.blackjack.internal.Lists;
import io.blackjack.scoring.ScoringStrategy;
import java.io.NotSerializableException;
import java.io.Serializable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * The rules of a table, which the game, the exact analysis and the simulator all follow.
 *
 * <p>They are written as a preset's name and any overrides, such as {@code vegas,decks=2,blackjack=6:5}; {@link
 * #presets()} and {@link #keys()} list what there is. Rules are equal when every key has the same value. A function
 * of your own is compared by its name. Rules are serialized as their text, and those that hold such a function throw a
 * {@code NotSerializableException}.
 *
 * @serial exclude
 */
// No field is ever written, since writeReplace puts a text in their place. Error Prone does not know "@serial exclude".
@SuppressWarnings({"serial", "InvalidBlockTag"})
public final class Rules implements Serializable {
    private static final long serialVersionUID = 1L;

    private final KeyValues values;
    private final OwnRules own;
    private final ResolvedRules resolved;

    /**
     * The serialized form. Streams name it, so it must not be renamed.
     *
     * @param rules in the notation
     */
    private record Text(String rules) implements Serializable {
        private Object readResolve() {
            return parse(rules);
        }
    }

    private Rules(KeyValues values, OwnRules own) {
        this.values = values;
        this.own = own;
        resolved = new ResolvedRules(values, own);
        Contradictions.refuseAny(this, values);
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
        return new Rules(RulesParser.parse(text), OwnRules.NONE);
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
        return withFunctions(RulesParser.parse(text), own);
    }

    /**
     * Reads what {@link #toMap()} gave, or a section of a config file. A key that is left out is as in {@code casino}.
     *
     * @param settings the values by their keys, as strings or as the numbers and booleans that a config file's reader
     *     makes of them; letter case does not matter, and a key may have {@code _} for {@code -}
     * @return the rules
     * @throws BlackjackException as {@link #parse(String)}
     */
    public static Rules fromMap(Map<?, ?> settings) {
        return fromMap(settings, OwnRules.NONE);
    }

    /**
     * Reads settings that may name any functions of your own.
     *
     * @param settings as for {@link #fromMap(Map)}
     * @param own your functions
     * @return the rules
     * @throws BlackjackException as {@link #parse(String, OwnRules)}
     */
    public static Rules fromMap(Map<?, ?> settings, OwnRules own) {
        return withFunctions(ConfigSettings.read(settings), own);
    }

    private static Rules withFunctions(KeyValues values, OwnRules own) {
        String name = values.get(Keys.SCORING);
        if (!own.scoring(name).isPresent()) {
            throw new BlackjackException(
                    UNSUPPORTED_SCORING,
                    "refusal.rules.no-such-scoring",
                    Detail.of("scoring", Detail.Kind.TYPED, name),
                    Detail.why("not-given"));
        }
        return new Rules(values, own);
    }

    /**
     * Rewrites stored rules as {@link #toString()} writes them today, so that equal rules have equal texts. It needs
     * none of the functions that they name.
     *
     * @param text as for {@link #parse(String)}
     * @return the same rules, from the nearest preset
     * @throws BlackjackException {@code INVALID} for an unknown word
     */
    public static String rewrite(String text) {
        return Presets.writeFromNearest(RulesParser.parse(text));
    }

    /** {@return the presets by name, in the order to show them} A released preset never changes. */
    public static Map<String, Rules> presets() {
        Map<String, Rules> presets = new LinkedHashMap<>();
        Presets.ALL.forEach((name, values) -> presets.put(name, new Rules(values, OwnRules.NONE)));
        return Collections.unmodifiableMap(presets);
    }

    /** {@return every key of the notation, in the order to show them, with the values that it takes in words} */
    public static Map<String, String> keys() {
        return Keys.byName(key -> key.type().allowed().apply(Messages.english()));
    }

    /**
     * {@return every key, in the order of {@link #keys()}, with what it is about and its shorthand} The wording may
     * change.
     */
    public static Map<String, String> meanings() {
        return Keys.byName(Key::meaningWithShorthand);
    }

    /**
     * Changes some keys. The result is checked as a whole, so keys that depend on each other change in one call.
     *
     * @param overrides the new values, such as {@code hole=none,surrender=early}
     * @return the changed rules
     * @throws BlackjackException as {@link #parse(String)}
     */
    public Rules with(String overrides) {
        return new Rules(RulesParser.override(values, overrides), own);
    }

    /**
     * Sets your own card values. Rules compare, print and save by the name, so give each strategy its own.
     *
     * @param name up to 64 lower-case letters, digits and hyphens, but not the name of a built-in strategy
     * @param strategy a pure function from a hand to its score
     * @return the changed rules
     * @throws BlackjackException {@code INVALID} for any other name
     */
    public Rules withScoring(String name, ScoringStrategy strategy) {
        OwnRules.requireName("scoring strategy", name, OwnRules.BUILT_IN_SCORING.keySet());
        return new Rules(values.with(Keys.SCORING, name), own.and(OwnRules.ofScoring(name, strategy)));
    }

    /**
     * Sets your own payouts, in place of any earlier rule. It has exact odds if {@link PayoutRule#byRanks} made it.
     *
     * @param name as for {@link #withScoring}
     * @param rule a pure function from a finished hand to what it pays
     * @return the changed rules
     */
    public Rules withPayout(String name, PayoutRule rule) {
        OwnRules.requireName("payout rule", name, Set.of(ValueType.NONE));
        return new Rules(values.with(Keys.OWN_PAYOUT, name), own.and(OwnRules.ofPayout(name, rule)));
    }

    /**
     * Offers a side bet of your own, beside up to three others of yours.
     *
     * @param name as for {@link #withScoring}, but not the name of a key
     * @param bet a pure function from the deal to the line that pays
     * @return the changed rules
     */
    public Rules withSideBet(String name, SideBet bet) {
        OwnRules.requireName("side bet", name, Keys.NAMES.contains(name) ? Set.of(name) : Set.of(ValueType.NONE));
        List<String> names = Lists.plus(values.get(Keys.OWN_SIDE_BETS).orElse(List.of()), name);
        return new Rules(
                values.with(Keys.OWN_SIDE_BETS, String.join("+", names)), own.and(OwnRules.ofSideBet(name, bet)));
    }

    /** {@return the functions of your own that these rules were given, for restoring a table} */
    public OwnRules own() {
        return own;
    }

    /** {@return how many decks the shoe has, which is 1 if it {@link #isInfinite()}} */
    public int decks() {
        return isInfinite() ? 1 : values.get(Keys.DECKS);
    }

    /** {@return whether every card is drawn from the whole of {@link #shoe()}, whatever was drawn before} */
    public boolean isInfinite() {
        return resolved.isInfinite;
    }

    /** {@return the cards of the full shoe, as set by {@code decks} and {@code without}} */
    public Pile shoe() {
        return resolved.shoe;
    }

    /** {@return when the dealer draws, as set by {@code dealer}} */
    public DealerRule dealer() {
        return values.get(Keys.DEALER);
    }

    /** {@return whether the dealer is dealt a second card and peeks at it, as set by {@code hole}} */
    public boolean hasHoleCard() {
        return values.get(Keys.HOLE);
    }

    /** {@return what a blackjack pays, or nothing where it is a plain 21, as set by {@code blackjack}} */
    public Optional<Ratio> blackjackPays() {
        return values.get(Keys.BLACKJACK);
    }

    /** {@return which hands may double, as set by {@code double}} */
    public DoubleRule doubling() {
        return values.get(Keys.DOUBLE);
    }

    /** {@return whether a split hand may double, as set by {@code das}} */
    public boolean allowsDoubleAfterSplit() {
        return values.get(Keys.DAS);
    }

    /** {@return the most hands that a seat may have after splitting, as set by {@code hands}} */
    public int maxHands() {
        return values.get(Keys.HANDS);
    }

    /** {@return whether a split ace that gets another may split again, as set by {@code resplit-aces}} */
    public boolean allowsResplitAces() {
        return values.get(Keys.RESPLIT_ACES);
    }

    /** {@return whether a split ace may take more than one card, as set by {@code hit-split-aces}} */
    public boolean allowsHitSplitAces() {
        return values.get(Keys.HIT_SPLIT_ACES);
    }

    /** {@return when a hand may be given up, as set by {@code surrender}} */
    public SurrenderRule surrender() {
        return values.get(Keys.SURRENDER);
    }

    /** {@return whether insurance is offered against an ace, as set by {@code insurance}} */
    public boolean offersInsurance() {
        return values.get(Keys.INSURANCE);
    }

    /** {@return the number of cards that wins outright, if any, as set by {@code charlie}} */
    public OptionalInt charlie() {
        return resolved.charlie;
    }

    /**
     * {@return the percentage of the shoe that is dealt before a shuffle, as set by {@code penetration}} At 0 the
     * shoe is shuffled before every round.
     */
    public int penetration() {
        return resolved.penetration;
    }

    /** {@return whether the table plays for chips, as set by {@code bets}} */
    public boolean hasBets() {
        return maxBet().isPositive();
    }

    /** {@return the smallest multiple of {@link #chip()} within the limits, or 0 without bets} */
    public Chips minBet() {
        return resolved.minBet;
    }

    /** {@return the largest multiple of {@link #chip()} within the limits, or 0 without bets} */
    public Chips maxBet() {
        return resolved.maxBet;
    }

    /** {@return the amount that every bet and payout is a multiple of, as set by {@code chip}} */
    public Chips chip() {
        return values.get(Keys.CHIP);
    }

    /** {@return the strategy that gives every total, as set by {@code scoring}} */
    public ScoringStrategy scoring() {
        return resolved.scoring;
    }

    /** {@return the scoring's name: {@code standard}, {@code aces-low}, or the one given to {@link #withScoring}} */
    public String scoringName() {
        return values.get(Keys.SCORING);
    }

    /** {@return the most players at a table, as set by {@code seats}} */
    public int seats() {
        return values.get(Keys.SEATS);
    }

    /** {@return the total below which the dealer draws, as set by {@code dealer-stands}} */
    public int dealerStands() {
        return values.get(Keys.DEALER_STANDS);
    }

    /** {@return whether a dealer's blackjack takes only a seat's first bet, as set by {@code obo}} */
    public boolean losesOriginalBetsOnly() {
        return values.get(Keys.OBO);
    }

    /** {@return the player's outcome when the totals are equal, as set by {@code ties}} */
    public Outcome ties() {
        return values.get(Keys.TIES);
    }

    /** {@return the player's outcome when both have a blackjack, as set by {@code blackjack-ties}} */
    public Outcome blackjackTies() {
        return values.get(Keys.BLACKJACK_TIES);
    }

    /** {@return whether 21 wins unless the dealer has a blackjack, as set by {@code 21-wins}} */
    public boolean twentyOneWins() {
        return values.get(Keys.TWENTY_ONE_WINS);
    }

    /** {@return what any win but a blackjack pays, as set by {@code win}} */
    public Ratio winPays() {
        return values.get(Keys.WIN);
    }

    /** {@return whether a hand of more than two cards may double, as set by {@code double-after-hit}} */
    public boolean allowsDoubleAfterHit() {
        return values.get(Keys.DOUBLE_AFTER_HIT);
    }

    /** {@return whether a split ace may double, as set by {@code double-split-aces}} */
    public boolean allowsDoubleSplitAces() {
        return values.get(Keys.DOUBLE_SPLIT_ACES);
    }

    /** {@return whether a doubled hand may surrender, as set by {@code rescue}} */
    public boolean allowsRescue() {
        return values.get(Keys.RESCUE);
    }

    /** {@return the bonuses that are paid, by their keys, each with the ratios of its three lines} */
    public Map<String, List<Ratio>> bonuses() {
        return resolved.bonuses;
    }

    /** {@return the side bets on offer by their names, with your own last} */
    public Map<String, SideBet> sideBets() {
        return resolved.sideBets;
    }

    /** {@return the payout rule that was given to {@link #withPayout}, if any} */
    public Optional<PayoutRule> payoutRule() {
        return resolved.payoutRule;
    }

    /** {@return the name of the {@link #payoutRule()}, if there is one} */
    public Optional<String> payoutRuleName() {
        return values.get(Keys.OWN_PAYOUT);
    }

    /** {@return the most spots that one player may bet on} */
    public int spots() {
        return values.get(Keys.SPOTS);
    }

    /** {@return whether a dealer's 22 is a draw with the hands that it would otherwise lose to} */
    public boolean dealerPushesOn22() {
        return values.get(Keys.DEALER_22);
    }

    /** {@return the hard totals on which a double of two cards costs nothing, where it is allowed} */
    public DoubleRule freeDoubling() {
        return values.get(Keys.FREE_DOUBLE);
    }

    /** {@return whether a split costs nothing, unless the cards count ten} */
    public boolean hasFreeSplits() {
        return values.get(Keys.FREE_SPLIT);
    }

    /** {@return whether a 21 that is no blackjack draws with a dealer's blackjack} */
    public boolean twentyOneTiesBlackjack() {
        return values.get(Keys.TWENTY_ONE_TIES_BLACKJACK);
    }

    /** {@return how many of the dealer's first two cards lie face up, as set by {@code up-cards}: 0, 1 or 2} */
    public int upCards() {
        return values.get(Keys.UP_CARDS);
    }

    /** {@return the total below which a hand that may hit may not stand, as set by {@code stand-from}} */
    public OptionalInt standFrom() {
        return resolved.standFrom;
    }

    /** {@return what a winning charlie is paid in place of {@link #winPays()}, as set by {@code charlie-pays}} */
    public Optional<Ratio> charliePays() {
        return values.get(Keys.CHARLIE_PAYS);
    }

    /** {@return whether the dealer stops at, and wins with, a {@link #charlie()}, as set by {@code dealer-charlie}} */
    public boolean hasDealerCharlie() {
        return values.get(Keys.DEALER_CHARLIE);
    }

    /** {@return whether a doubled hand may take more cards, as set by {@code hit-after-double}} */
    public boolean allowsHitAfterDouble() {
        return values.get(Keys.HIT_AFTER_DOUBLE);
    }

    /** {@return whether 21 on the two cards of a split hand is a blackjack, as set by {@code split-blackjack}} */
    public boolean allowsSplitBlackjack() {
        return values.get(Keys.SPLIT_BLACKJACK);
    }

    /**
     * Gives the words for this game. Where the dealer shows no card, five cards win for either side and a split hand
     * can be a blackjack, those are Pontoon's: a pontoon, and a five-card trick.
     *
     * @param words a language
     * @return the same language, with the game's own names for things
     */
    public Messages wordsFor(Messages words) {
        boolean isPontoon =
                upCards() == 0 && charlie().equals(OptionalInt.of(5)) && hasDealerCharlie() && allowsSplitBlackjack();
        return isPontoon ? words.inGame("pontoon") : words;
    }

    /** {@return every key with its value in the notation, in the order of {@link #keys()}, for {@link #fromMap}} */
    public Map<String, String> toMap() {
        return Keys.byName(values::text);
    }

    /** {@return a paragraph in English for a player who sits down} Its wording may change. */
    public String describe() {
        return describe(Messages.english());
    }

    /**
     * Tells the rules in one paragraph. It names the side bets, but leaves their pay tables to {@link #lines}.
     *
     * @param words the language
     * @return short sentences on one line
     */
    public String describe(Messages words) {
        return Description.paragraph(this, words);
    }

    /** {@return the {@link #lines(Messages)} in English} */
    public List<String> lines() {
        return lines(Messages.english());
    }

    /**
     * Tells the rules as a list, with every line of each bonus's and each built-in side bet's pay table.
     *
     * @param words the language
     * @return short sentences such as {@code A five-card 21 pays 3:2.}, whose wording and number may change
     */
    public List<String> lines(Messages words) {
        return Description.lines(this, words);
    }

    /**
     * Writes what a screen shows of the rules: the {@code house} of a view's JSON. To store rules, use {@link
     * #toString()}.
     *
     * @return one line of JSON; later releases may add fields
     */
    public String toJson() {
        return toJson(Messages.english());
    }

    /**
     * Writes the same JSON as {@link #toJson()}, with its {@code description} and {@code lines} in a language.
     *
     * @param words the language
     * @return one line of JSON
     */
    public String toJson(Messages words) {
        return Description.json(this, words);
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
        return Presets.writeFromNearest(values);
    }

    List<SideBet.Line> payTable(String sideBet) {
        return resolved.payTables.getOrDefault(sideBet, List.of());
    }

    private Object writeReplace() throws NotSerializableException {
        boolean hasOwnScoring = !OwnRules.NONE.scoring(scoringName()).isPresent();
        if (hasOwnScoring
                || payoutRuleName().isPresent()
                || values.get(Keys.OWN_SIDE_BETS).isPresent()) {
            throw new NotSerializableException("The rules " + this + " hold functions of your own. Store their text or"
                    + " the table's save(), and give Rules.parse or Table.restore the functions again.");
        }
        return new Text(toString());
    }
}
