package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.DealerKey;
import io.blackjack.engine.Hand;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The ways that the dealer's hand can end from the cards that lie face up: one for each {@link DealerKey}, such as
 * bust, a blackjack or a total. The routes to each ending are listed once for the rules, so that the chances for any
 * shoe take one quick pass.
 *
 * <p>A hand ends when a last card falls on one of the {@link UnfinishedDealerHands}. Hands form a group if the same
 * last cards take them to the same endings: a 4 makes 20 of every hard 16. So the chances of a group are summed first,
 * and multiplied once by the shoe's number of 4s. That counts too many 4s for the few hands that hold some themselves,
 * and the excess is subtracted afterwards. At an infinite deck there is no excess.
 */
public final class DealerEndings {

    /** A smaller chance is what subtraction leaves of a chance of 0. */
    private static final double ROUNDING_ERROR = 1e-15;

    final CardKinds kinds;
    final SecondCards secondCards;

    private final List<Card> upCards;
    private final UnfinishedDealerHands unfinished;

    /** Holds, for each group, the indexes of its unfinished hands. */
    private final int[][] groups;

    private final List<Hand> examples = new ArrayList<>();
    private final List<Routes> routesByEnding = new ArrayList<>();

    /** The bust with the most routes, or any ending if there is no bust. Its chance is whatever the others leave. */
    private final int commonest;

    /** Whether the up cards are the whole hand already. */
    private final boolean standsAsShown;

    /** The arrays that {@link #fillChances} works in. One thread may use them for many calls. */
    static final class Workspace {
        private final double[] counts;
        private final double[] chanceByHand;
        private final double[] chanceByGroup;

        private Workspace(int kinds, int hands, int groups) {
            counts = new double[kinds];
            chanceByHand = new double[hands];
            chanceByGroup = new double[groups];
        }
    }

    /** The routes to one ending. Each pair of arrays is read side by side. */
    private static final class Routes {
        // A hand of this group reaches the ending with a last card of this kind.
        private int[] groups = {};
        private int[] lastKinds = {};

        // This hand has itself drawn so many copies of its last card, which the shoe therefore lacks.
        private int[] hands = {};
        private int[] copiesHeld = {};

        void add(int group, int lastKind) {
            groups = append(groups, group);
            lastKinds = append(lastKinds, lastKind);
        }

        void allowForCopiesHeld(int[][] handsByGroup, List<UnfinishedDealerHands.Entry> entries) {
            IntStream.Builder holders = IntStream.builder();
            IntStream.Builder copiesOfEach = IntStream.builder();
            for (int route = 0; route < groups.length; route++) {
                for (int hand : handsByGroup[groups[route]]) {
                    int copies = PackedCards.count(entries.get(hand).drawn, lastKinds[route]);
                    if (copies > 0) {
                        holders.add(hand);
                        copiesOfEach.add(copies);
                    }
                }
            }
            hands = holders.build().toArray();
            copiesHeld = copiesOfEach.build().toArray();
        }

        double chance(double[] counts, double[] chanceByGroup, double[] chanceByHand) {
            double chance = 0;
            for (int i = 0; i < groups.length; i++) {
                chance += chanceByGroup[groups[i]] * counts[lastKinds[i]];
            }
            for (int i = 0; i < hands.length; i++) {
                chance -= chanceByHand[hands[i]] * copiesHeld[i];
            }
            return chance;
        }

        private static int[] append(int[] array, int element) {
            int[] longer = Arrays.copyOf(array, array.length + 1);
            longer[array.length] = element;
            return longer;
        }
    }

    DealerEndings(Rules rules, CardKinds kinds, List<Card> upCards) {
        this.kinds = kinds;
        this.upCards = upCards;
        List<UnfinishedDealerHands.Entry> entries = UnfinishedDealerHands.list(rules, kinds, upCards);
        unfinished = new UnfinishedDealerHands(rules, entries);
        groups = groupsOf(rules, entries);
        secondCards = new SecondCards(rules, kinds, upCards);
        standsAsShown = !Dealer.draws(rules, entries.get(0).hand);
        if (standsAsShown) {
            addEnding(entries.get(0).hand);
        }

        Map<DealerKey, Routes> routesByKey = new HashMap<>();
        for (int group = 0; group < groups.length && !standsAsShown; group++) {
            Hand firstOfGroup = entries.get(groups[group][0]).hand;
            for (int kind = 0; kind < kinds.count(); kind++) {
                Hand hand = kinds.canDraw(firstOfGroup, kind) ? firstOfGroup.plus(rules, kinds.card(kind)) : null;
                if (hand != null && !Dealer.draws(rules, hand)) {
                    routesByKey
                            .computeIfAbsent(DealerKey.of(rules, kinds, hand), key -> addEnding(hand))
                            .add(group, kind);
                }
            }
        }
        commonest = IntStream.range(0, examples.size())
                .boxed()
                .max(Comparator.comparing(
                                (Integer ending) -> examples.get(ending).score().isBust())
                        .thenComparing(ending -> routesByEnding.get(ending).groups.length))
                .get();
        for (int ending = 0; ending < examples.size(); ending++) {
            if (ending != commonest && !rules.isInfinite()) {
                routesByEnding.get(ending).allowForCopiesHeld(groups, entries);
            }
        }
    }

    /** Returns the given chance that a round passes the peek, or refuses unseen cards that make it 0. */
    static double requirePeekCanPass(double chance) {
        if (chance == 0) {
            throw new BlackjackException(
                    INVALID,
                    "Every unseen card gives the dealer a blackjack, so the peek would have ended the round. Leave"
                            + " other cards in the shoe.");
        }
        return chance;
    }

    /**
     * Returns dealer's hands that stand for all that can come, each with its chance.
     *
     * @param unseen the cards that the dealer draws from, the hole card among them
     * @param peeked whether the dealer is known to have no blackjack
     */
    public Map<Hand, Double> chances(Rules rules, Pile unseen, boolean peeked) {
        ShoeComposition shoe = new ShoeComposition(rules, kinds, unseen);
        double[] chances = new double[examples.size()];
        fillChances(shoe, PackedCards.NONE, newWorkspace(), chances);
        double blackjack = chanceOfBlackjack(shoe, PackedCards.NONE);
        double passesPeek = peeked ? requirePeekCanPass(1 - blackjack) : 1;
        Map<Hand, Double> byEnding = new LinkedHashMap<>();
        for (int ending = 0; ending < chances.length; ending++) {
            if (chances[ending] > 0 && !examples.get(ending).isBlackjack(rules)) {
                byEnding.put(examples.get(ending), chances[ending] / passesPeek);
            }
        }
        if (blackjack > 0 && !peeked) {
            byEnding.put(
                    secondCards.examples.stream()
                            .filter(hand -> hand.isBlackjack(rules))
                            .findFirst()
                            .get(),
                    blackjack);
        }
        return byEnding;
    }

    List<Card> upCards() {
        return upCards;
    }

    /** Returns one dealer's hand for each ending. An ending is known by its index in this list. */
    List<Hand> examples() {
        return examples;
    }

    double chanceOfBlackjack(ShoeComposition shoe, long removed) {
        return secondCards.chanceOfBlackjack(shoe, removed);
    }

    /** Returns the value of taking insurance, apart from the hand's own. */
    double valueOfInsurance(ValuedBet bet, ShoeComposition shoe, long removed) {
        double blackjack = chanceOfBlackjack(shoe, removed);
        return blackjack * bet.insurance(true).toDouble()
                + (1 - blackjack) * bet.insurance(false).toDouble();
    }

    Workspace newWorkspace() {
        return new Workspace(kinds.count(), unfinished.size(), groups.length);
    }

    /**
     * Works out the chance of each ending, before any peek, when some cards have been removed from the shoe.
     *
     * @param chances receives the results, in the order of {@link #examples()}
     */
    void fillChances(ShoeComposition shoe, long removed, Workspace work, double[] chances) {
        for (int kind = 0; kind < work.counts.length; kind++) {
            work.counts[kind] = shoe.remaining(removed, kind);
        }
        unfinished.fillChances(work.counts, shoe.remaining(removed), work.chanceByHand);
        sumByGroup(work.chanceByHand, work.chanceByGroup);
        double rest = 1;
        for (int ending = 0; ending < chances.length; ending++) {
            if (ending != commonest) {
                double chance = routesByEnding.get(ending).chance(work.counts, work.chanceByGroup, work.chanceByHand);
                chances[ending] = chance < ROUNDING_ERROR ? 0 : chance;
                rest -= chance;
            }
        }
        chances[commonest] = rest < ROUNDING_ERROR ? 0 : rest;
    }

    private void sumByGroup(double[] chanceByHand, double[] sums) {
        for (int group = 0; group < groups.length; group++) {
            double sum = 0;
            for (int hand : groups[group]) {
                sum += chanceByHand[hand];
            }
            sums[group] = sum;
        }
    }

    private int[][] groupsOf(Rules rules, List<UnfinishedDealerHands.Entry> entries) {
        Map<DealerKey.Drawing, List<Integer>> byKey = new LinkedHashMap<>();
        for (int index = 0; index < entries.size(); index++) {
            byKey.computeIfAbsent(DealerKey.Drawing.of(rules, kinds, entries.get(index).hand), key -> new ArrayList<>())
                    .add(index);
        }
        return byKey.values().stream()
                .map(hands -> hands.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    private Routes addEnding(Hand example) {
        Routes routes = new Routes();
        examples.add(example);
        routesByEnding.add(routes);
        return routes;
    }
}
