package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.analysis.Analysis;
import io.blackjack.analysis.solver.AnalysisCache;
import io.blackjack.analysis.solver.CountDistribution;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Counting;
import io.blackjack.internal.Lists;
import io.blackjack.internal.Spaces;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ShoeCount;
import io.blackjack.strategy.Indices;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;

/**
 * Describes a card-counting system. It gives each kind of card a tag, which is added to the running count when the card
 * is seen. Ramps and indices go by the true count, which is the running count divided by the decks unseen, unless the
 * system {@linkplain #isRunning() goes by the running count} itself.
 *
 * <p>An infinite deck has nothing to count, and tags are for standard card values, so every method that takes rules
 * refuses any others with {@code UNSUPPORTED_RULE}.
 */
public final class Count {
    /** A tag is a whole number or a half, below 100 either way. */
    private static final Pattern TAG = Pattern.compile("[+-]?([0-9]{1,2}(\\.[05])?|\\.5)");

    private static final Pattern RUNNING_FROM = Pattern.compile(" from ([+-]?[0-9]{1,9})$");
    private static final int MAX_START = 99;
    private static final String KO = "ko";
    private static final Map<String, Count> SYSTEMS = new LinkedHashMap<>();

    static {
        define("hi-lo", -1, 1, 1, 1, 1, 1, 0, 0, 0, -1);
        define(KO, -1, 1, 1, 1, 1, 1, 1, 0, 0, -1);
        define("hi-opt-1", 0, 0, 1, 1, 1, 1, 0, 0, 0, -1);
        define("hi-opt-2", 0, 1, 1, 2, 2, 1, 1, 0, 0, -2);
        define("omega-2", 0, 1, 1, 2, 2, 2, 1, 0, -1, -2);
        define("zen", -1, 1, 1, 2, 2, 2, 1, 0, 0, -2);
        define("halves", -1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1);
    }

    /** The tag of each of the {@link CardKinds#STANDARD} kinds, in halves so that it is a whole number. */
    private final int[] halves;

    private final boolean running;

    /** Where a running count starts. It is empty for a true count, and for KO, whose start depends on the decks. */
    private final OptionalInt start;

    private Count(int[] halves, boolean running, OptionalInt start) {
        this.halves = halves;
        this.running = running;
        this.start = start;
    }

    /** {@return Hi-Lo: +1 for 2 to 6, and -1 for tens and aces} */
    public static Count hiLo() {
        return parse("hi-lo");
    }

    /** {@return the named systems, in the order to show them; {@code ko} runs from 4 - 4 &times; decks} */
    public static Map<String, Count> systems() {
        return Collections.unmodifiableMap(SYSTEMS);
    }

    /**
     * Reads a count.
     *
     * @param text one of the {@link #systems()}, or ten tags for ace, 2 to 9 and ten, with commas or spaces between; a
     *     tag is a whole number or a half, below 100 either way. Either may be followed by a start such as {@code
     *     from -20}, which has the effect of {@link #runningFrom}.
     * @return the count
     * @throws BlackjackException {@code INVALID} for any other text
     */
    public static Count parse(String text) {
        String lowerCase = Spaces.trim(text).toLowerCase(Locale.ROOT).replace('−', '-');
        Matcher from = RUNNING_FROM.matcher(lowerCase);
        if (from.find()) {
            return parseNameOrTags(lowerCase.substring(0, from.start()), text)
                    .runningFrom(Integer.parseInt(from.group(1)));
        }
        return parseNameOrTags(lowerCase, text);
    }

    private static Count parseNameOrTags(String nameOrTags, String wholeText) {
        // People also write "Hi Lo", "Wong Halves" and "Omega II".
        String name =
                nameOrTags.replaceAll("[- ]|wong", "").replaceFirst("ii$", "2").replaceFirst("i$", "1");
        for (Map.Entry<String, Count> system : SYSTEMS.entrySet()) {
            if (system.getKey().replace("-", "").equals(name)) {
                return system.getValue();
            }
        }
        String[] tags = nameOrTags.split("\\s*+,\\s*+|\\s++", Counting.TAGS + 1);
        if (tags.length != Counting.TAGS
                || !Arrays.stream(tags).allMatch(tag -> TAG.matcher(tag).matches())) {
            throw new BlackjackException(
                    INVALID,
                    "refusal.not-a-count",
                    Detail.text(wholeText),
                    Detail.oneOf("choices", Detail.Kind.PLAIN, SYSTEMS.keySet()),
                    Detail.of("example", hiLo()),
                    Detail.why("not-a-count"));
        }
        return new Count(inHalves(Arrays.stream(tags).mapToDouble(Double::parseDouble)), false, OptionalInt.empty());
    }

    private static void define(String name, double... tags) {
        SYSTEMS.put(name, new Count(inHalves(Arrays.stream(tags)), name.equals(KO), OptionalInt.empty()));
    }

    private static int[] inHalves(DoubleStream tags) {
        return tags.mapToInt(tag -> (int) (2 * tag)).toArray();
    }

    /**
     * Returns a system that goes by the running count, as is usual where the tags of a deck do not add up to 0.
     *
     * @param start the count of a fresh shoe, from -99 to 99
     * @return the count with the same tags
     * @throws BlackjackException {@code INVALID} for any other start
     */
    public Count runningFrom(int start) {
        if (start < -MAX_START || start > MAX_START) {
            throw new BlackjackException(
                    INVALID, "refusal.count-start", Detail.of("start", start), Detail.why("not-a-count"));
        }
        return new Count(halves, true, OptionalInt.of(start));
    }

    /** {@return whether it goes by the running count, and not by the true count} */
    public boolean isRunning() {
        return running;
    }

    /** {@return the name of the system that has these tags, if one has} */
    public Optional<String> name() {
        return SYSTEMS.entrySet().stream()
                .filter(system -> Arrays.equals(halves, system.getValue().halves))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** {@return the ten tags: for ace, 2 to 9 and ten} */
    public List<BigDecimal> tags() {
        return Lists.generate(Counting.TAGS, kind -> fromHalves(halves[kind]));
    }

    /**
     * Returns the count that a ramp and indices go by.
     *
     * @param rules the table's rules, which say what the full shoe holds
     * @param unseen the cards not yet seen, from a view or a decision
     * @return the true count, or the running count if the system {@linkplain #isRunning() goes by that}; rounded down
     */
    public int current(Rules rules, Pile unseen) {
        return of(rules).current(unseen);
    }

    /**
     * Adds up the tags of the cards that have been seen.
     *
     * @param rules the table's rules, which say what the full shoe holds
     * @param unseen the cards not yet seen
     * @return their sum, added to the count of a fresh shoe
     */
    public BigDecimal runningCount(Rules rules, Pile unseen) {
        return fromHalves(of(rules).running(unseen));
    }

    /**
     * Computes this count's index plays: the departures from basic strategy that gain something above or below some
     * count, at the rules' penetration. It takes several times as long as {@link Analysis#expectedValue(Rules)}.
     *
     * @param rules the table's rules
     * @return every play that adds more than 10<sup>-7</sup> of a bet to a round, the most valuable first
     * @throws BlackjackException {@code INVALID} if every card of the shoe has the same tag; {@code UNSUPPORTED_RULE}
     *     for rules that cannot be counted
     */
    public Indices indices(Rules rules) {
        Counting.requireCountable(rules);
        return computeIndices(rules, Optional.empty());
    }

    /**
     * Computes the same index plays, and ranks them by what they add for a player who bets by a ramp.
     *
     * @param rules the table's rules
     * @param ramp the bets
     * @return the plays, each with its gain in units a round, the most valuable first
     */
    public Indices indices(Rules rules, Ramp ramp) {
        return computeIndices(rules, Optional.of(ramp::bet));
    }

    private Indices computeIndices(Rules rules, Optional<IntUnaryOperator> betByCount) {
        CountDistribution counts = new CountDistribution(rules, tags(), startOfRunningCount(rules));
        return marked(Indices.of(AnalysisCache.SHARED.get(rules).indexPlays(rules, counts, betByCount)));
    }

    /**
     * Refuses index plays that are marked as those of another count, since they would be made at the wrong times.
     *
     * @param indices any index plays; those with no mark, or one that names no count, go with every count
     * @throws BlackjackException {@code INVALID} if they are for another count
     */
    public void requireOwn(Indices indices) {
        indices.count()
                .flatMap(Count::named)
                .filter(other -> !other.equals(this))
                .ifPresent(other -> {
                    throw new BlackjackException(
                            INVALID,
                            "The index plays are for the count {theirs}, and not for {ours}.",
                            other.mark(),
                            mark());
                });
    }

    /** A file's comment may say anything of its count. */
    private static Optional<Count> named(String mark) {
        try {
            return Optional.of(parse(mark));
        } catch (BlackjackException noCount) {
            return Optional.empty();
        }
    }

    /** Index files without a mark are taken to be for Hi-Lo. */
    private Indices marked(Indices indices) {
        return equals(hiLo()) ? indices : indices.forCount(mark());
    }

    /**
     * Returns the name if that reads back as this count, and otherwise the tags. It has no comma, so it is one field.
     */
    private String mark() {
        String from = start.isPresent() ? " from " + start.getAsInt() : "";
        return name().map(name -> name + from)
                .filter(name -> parse(name).equals(this))
                .orElse(toString().replace(',', ' '));
    }

    private OptionalInt startOfRunningCount(Rules rules) {
        return running ? OptionalInt.of(freshShoeCount(rules)) : OptionalInt.empty();
    }

    /**
     * Measures how well the tags tell when to bet more.
     *
     * @param rules the table's rules
     * @return Pearson's correlation over the shoe's cards with the {@linkplain Analysis#effectsOfRemoval effects of
     *     removal}; 0 if all cards have the same tag
     */
    public double bettingCorrelation(Rules rules) {
        Counting.requireCountable(rules);
        return correlation(rules, Analysis.effectsOfRemoval(rules)::get);
    }

    /**
     * Measures how well the tags tell when to insure.
     *
     * @param rules the table's rules
     * @return the same correlation with the effects on an insurance bet
     */
    public double insuranceCorrelation(Rules rules) {
        Counting.requireCountable(rules);
        // Removing any card but a ten has the same effect, and a correlation ignores scale, so -1 and 0 will do.
        return correlation(rules, kind -> kind == Counting.TEN ? -1 : 0);
    }

    private double correlation(Rules rules, IntToDoubleFunction effects) {
        return ShoeCorrelation.between(rules.shoe(), kind -> halves[kind], effects);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Count count && toString().equals(count.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** {@return the ten tags and any start of a running count, or {@code ko}, which {@link #parse} reads back} */
    @Override
    public String toString() {
        String tags = String.join(",", Lists.map(tags(), BigDecimal::toPlainString));
        if (start.isPresent()) {
            return tags + " from " + start.getAsInt();
        }
        return running ? KO : tags;
    }

    ShoeCount of(Rules rules) {
        return new ShoeCount(rules, halves, running, 2 * freshShoeCount(rules));
    }

    private int freshShoeCount(Rules rules) {
        int koStart = 4 - 4 * rules.decks();
        return running ? start.orElse(koStart) : 0;
    }

    private static BigDecimal fromHalves(int halves) {
        return halves % 2 == 0 ? BigDecimal.valueOf(halves / 2) : BigDecimal.valueOf(halves / 2.0);
    }
}
