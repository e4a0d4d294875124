package io.blackjack.simulation;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.CardCounts;
import io.blackjack.engine.Kinds;
import io.blackjack.internal.Spaces;
import io.blackjack.rules.Rules;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A card-counting system: a tag for each kind of card, added to the running count as the card is seen. */
public final class Count {
    private static final Pattern TAG = Pattern.compile("[+-]?(\\d{1,2}(\\.[05])?|\\.5)");

    /** Tags are held doubled, so that halves are whole. */
    private final int[] halves;

    private Count(int[] halves) {
        this.halves = halves;
    }

    /** {@return Hi-Lo: +1 for 2 to 6, and -1 for tens and aces} */
    public static Count hiLo() {
        return parse("-1,1,1,1,1,1,0,0,0,-1");
    }

    /**
     * Reads a count.
     *
     * @param text {@code hi-lo}, or ten tags for ace, 2 to 9 and ten, with commas or spaces between; a tag is a whole
     *     number or a half, below 100 either way
     * @return the count
     * @throws BlackjackException {@code INVALID} for any other text
     */
    public static Count parse(String text) {
        String typed = Spaces.trim(text).toLowerCase(Locale.ROOT).replace('−', '-');
        if (typed.equals("hi-lo") || typed.equals("hilo")) {
            return hiLo();
        }
        String[] tags = typed.split("\\s*+,\\s*+|\\s++", Kinds.COUNT + 1);
        if (tags.length != Kinds.COUNT
                || !Arrays.stream(tags).allMatch(tag -> TAG.matcher(tag).matches())) {
            throw new BlackjackException(
                    INVALID,
                    "\"{text}\" is not a count. Write hi-lo, or ten whole or half tags for ace, 2 to 9 and ten,"
                            + " such as " + hiLo() + ".",
                    text);
        }
        return new Count(Arrays.stream(tags)
                .mapToInt(tag -> (int) (2 * Double.parseDouble(tag)))
                .toArray());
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

    private int trueCount(CardCounts shoe, int decks, CardCounts unseen) {
        int[] full = Kinds.of(shoe);
        int[] left = Kinds.of(unseen);
        int running = 0;
        for (int kind = 0; kind < Kinds.COUNT; kind++) {
            running += halves[kind] * (full[kind] - left[kind]);
        }
        return unseen.total() == 0 ? 0 : trueCount(running, unseen.total(), shoe.total() / decks);
    }

    static int trueCount(int runningHalves, int unseen, int deckSize) {
        return Math.floorDiv(runningHalves * (deckSize / 2), unseen);
    }

    int halves(int kind) {
        return halves[kind];
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Count count && Arrays.equals(halves, count.halves);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(halves);
    }

    /** {@return the ten tags, which {@link #parse} reads back} */
    @Override
    public String toString() {
        return Arrays.stream(halves)
                .mapToObj(tag ->
                        BigDecimal.valueOf(5L * tag, 1).stripTrailingZeros().toPlainString())
                .collect(Collectors.joining(","));
    }
}
