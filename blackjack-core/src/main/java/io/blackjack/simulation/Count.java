package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.CardCounts;
import io.blackjack.engine.CardKinds;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import io.blackjack.internal.Spaces;
import io.blackjack.rules.Rules;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A card-counting system: a tag for each kind of card, added to the running count as the card is seen. Ramps and
 * indices go by the true count, or by the running count where the system {@linkplain #isRunning() is one}.
 */
public final class Count {
    private static final Pattern TAG = Pattern.compile("[+-]?(\\d{1,2}(\\.[05])?|\\.5)");
    private static final Pattern FROM = Pattern.compile(" from ([+-]?\\d{1,9})$");
    private static final String KO = "ko";
    private static final Map<String, Count> SYSTEMS = new LinkedHashMap<>();

    static {
        for (String system : List.of(
                "hi-lo:-1,1,1,1,1,1,0,0,0,-1",
                "ko:-1,1,1,1,1,1,1,0,0,-1",
                "hi-opt-1:0,0,1,1,1,1,0,0,0,-1",
                "hi-opt-2:0,1,1,2,2,1,1,0,0,-2",
                "omega-2:0,1,1,2,2,2,1,0,-1,-2",
                "zen:-1,1,1,2,2,2,1,0,0,-2",
                "halves:-1,0.5,1,1,1.5,1,0.5,0,-0.5,-1")) {
            String[] sides = system.split(":", 2);
            SYSTEMS.put(sides[0], new Count(parse(sides[1]).halves, sides[0].equals(KO), OptionalInt.empty()));
        }
    }

    /** Tags are held doubled, so that halves are whole. */
    private final int[] halves;

    private final boolean running;

    /** Empty for a true count, and for KO's own start. */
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
     *     tag is a whole number or a half, below 100 either way. After either, {@code from -20} is {@link
     *     #runningFrom}.
     * @return the count
     * @throws BlackjackException {@code INVALID} for any other text
     */
    public static Count parse(String text) {
        String typed = Spaces.trim(text).toLowerCase(Locale.ROOT).replace('−', '-');
        Matcher from = FROM.matcher(typed);
        return from.find()
                ? system(typed.substring(0, from.start()), text).runningFrom(Integer.parseInt(from.group(1)))
                : system(typed, text);
    }

    private static Count system(String typed, String text) {
        String name = typed.replaceAll("[- ]|wong", "").replaceFirst("ii$", "2").replaceFirst("i$", "1");
        for (Map.Entry<String, Count> system : SYSTEMS.entrySet()) {
            if (system.getKey().replace("-", "").equals(name)) {
                return system.getValue();
            }
        }
        String[] tags = typed.split("\\s*+,\\s*+|\\s++", CardKinds.COUNT + 1);
        if (tags.length != CardKinds.COUNT
                || !Arrays.stream(tags).allMatch(tag -> TAG.matcher(tag).matches())) {
            throw Refusal.of(
                    INVALID,
                    "\"{text}\" is not a count. Write {choices or}; or ten whole or half tags for ace, 2 to 9 and ten,"
                            + " such as " + hiLo() + ".",
                    typed(text),
                    SYSTEMS.keySet());
        }
        return new Count(
                Arrays.stream(tags)
                        .mapToInt(tag -> (int) (2 * Double.parseDouble(tag)))
                        .toArray(),
                false,
                OptionalInt.empty());
    }

    /**
     * Goes by the running count, as an unbalanced system does.
     *
     * @param start the count of a fresh shoe, from -99 to 99
     * @return the count with the same tags
     * @throws BlackjackException {@code INVALID} for any other start
     */
    public Count runningFrom(int start) {
        if (start < -99 || start > 99) {
            throw Refusal.of(INVALID, "A running count starts from -99 to 99, not {start}.", start);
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
        return ImmutableList.generate(CardKinds.COUNT, kind -> decimal(halves[kind]));
    }

    /**
     * Gives the count that a ramp and indices go by.
     *
     * @param rules give the full shoe
     * @param unseen the cards not yet seen, from a view or a decision
     * @return the true count or, if it {@linkplain #isRunning() is one}, the running count; rounded down
     */
    public int current(Rules rules, CardCounts unseen) {
        return running
                ? Math.floorDiv(startHalves(rules) + seenHalves(rules.shoe().byRank(), unseen), 2)
                : trueCount(rules, unseen);
    }

    /**
     * Adds up the tags of the cards that have been seen.
     *
     * @param rules give the full shoe
     * @param unseen the cards not yet seen
     * @return their sum, from the count of a fresh shoe
     */
    public BigDecimal runningCount(Rules rules, CardCounts unseen) {
        return decimal(startHalves(rules) + seenHalves(rules.shoe().byRank(), unseen));
    }

    /**
     * Counts a shoe, for a strategy of your own.
     *
     * @param decks how many the full shoe holds
     * @param unseen the cards not yet seen, from a view or a decision
     * @return the running count of the others, divided by the decks unseen and rounded down; 0 if none is unseen
     * @throws BlackjackException {@code INVALID} unless there are 1 to 8 decks
     */
    public int trueCount(int decks, CardCounts unseen) {
        return trueCount(CardCounts.ofDecks(decks), decks, unseen);
    }

    /**
     * Counts a shoe that may lack some ranks, in decks of that size.
     *
     * @param rules give the full shoe
     * @param unseen the cards not yet seen
     * @return as {@link #trueCount(int, CardCounts)}
     */
    public int trueCount(Rules rules, CardCounts unseen) {
        return trueCount(rules.shoe().byRank(), rules.decks(), unseen);
    }

    /**
     * Computes this count's index plays, as {@link Analysis#indices} does.
     *
     * @param rules the table's rules
     * @return the departures from basic strategy, the most valuable first
     */
    public Indices indices(Rules rules) {
        return Analysis.indices(rules, tags(), running ? OptionalInt.of(startHalves(rules) / 2) : OptionalInt.empty());
    }

    /**
     * Measures how well the tags tell when to bet more.
     *
     * @param rules the table's rules
     * @return Pearson's correlation over the shoe's cards with the {@linkplain Analysis#effectsOfRemoval effects of
     *     removal}; 0 if all have one tag
     */
    public double bettingCorrelation(Rules rules) {
        return correlation(rules, Analysis.effectsOfRemoval(rules)::get);
    }

    /**
     * Measures how well the tags tell when to insure.
     *
     * @param rules the table's rules
     * @return the same correlation with the effects on an insurance bet
     */
    public double insuranceCorrelation(Rules rules) {
        // All cards but tens have one effect, so any two figures give the same correlation.
        return correlation(rules, kind -> kind == CardKinds.TEN ? -1 : 0);
    }

    private double correlation(Rules rules, IntToDoubleFunction effects) {
        int[] cards = CardKinds.of(rules.shoe().byRank());
        IntToDoubleFunction tags = kind -> halves[kind];
        double spreads = covariance(cards, tags, tags) * covariance(cards, effects, effects);
        return spreads > 0 ? covariance(cards, tags, effects) / Math.sqrt(spreads) : 0;
    }

    /** Times the square of the number of cards. */
    private static double covariance(int[] cards, IntToDoubleFunction one, IntToDoubleFunction other) {
        double ones = 0;
        double others = 0;
        double products = 0;
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            ones += cards[kind] * one.applyAsDouble(kind);
            others += cards[kind] * other.applyAsDouble(kind);
            products += cards[kind] * one.applyAsDouble(kind) * other.applyAsDouble(kind);
        }
        return IntStream.of(cards).sum() * products - ones * others;
    }

    private int trueCount(CardCounts shoe, int decks, CardCounts unseen) {
        int halfDeck = shoe.total() / decks / 2;
        return unseen.total() == 0 ? 0 : Math.floorDiv(seenHalves(shoe, unseen) * halfDeck, unseen.total());
    }

    int startHalves(Rules rules) {
        return running ? 2 * start.orElse(4 - 4 * rules.decks()) : 0;
    }

    int halves(int kind) {
        return halves[kind];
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
        String tags = String.join(",", ImmutableList.map(tags(), BigDecimal::toPlainString));
        return start.isPresent() ? tags + " from " + start.getAsInt() : running ? KO : tags;
    }

    private int seenHalves(CardCounts shoe, CardCounts unseen) {
        int[] full = CardKinds.of(shoe);
        int[] left = CardKinds.of(unseen);
        int sum = 0;
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            sum += halves[kind] * (full[kind] - left[kind]);
        }
        return sum;
    }

    private static BigDecimal decimal(int halves) {
        return halves % 2 == 0 ? BigDecimal.valueOf(halves / 2) : BigDecimal.valueOf(5L * halves, 1);
    }
}
