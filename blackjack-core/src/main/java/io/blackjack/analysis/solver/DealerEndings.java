package io.blackjack.analysis.solver;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.engine.CardKinds;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.Hand;
import io.blackjack.engine.ValuedBet;
import io.blackjack.internal.Lists;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways that the dealer's hand can end from one up card: bust, a blackjack, or a total. A 22 that pushes counts
 * as a total. The routes to each ending are listed once for the rules, so that the chances for any shoe take one quick
 * pass.
 *
 * <p>A hand ends when a last card falls on one of the {@link UnfinishedDealerHands}. Hands with the same score form a
 * group, because the same last cards take them to the same endings: a 4 makes 20 of every hard 16. So the chances of a
 * group are summed first, and multiplied once by the shoe's number of 4s. That counts too many 4s for the few hands
 * that hold some themselves, and the excess is subtracted afterwards. At an infinite deck there is no excess.
 */
public final class DealerEndings {
    /** This is the index of the bust among the endings. Its chance is whatever the others leave. */
    static final int BUST = 0;

    /** This stands for the index of the blackjack where the up card cannot make one. */
    private static final int NO_BLACKJACK = -1;

    /** A smaller chance is what subtraction leaves of a chance of 0. */
    private static final double ROUNDING_ERROR = 1e-15;

    private final Card upCard;
    private final UnfinishedDealerHands unfinished;

    /** Holds, for each group, the indexes of its unfinished hands. */
    private final int[][] groups;

    private final List<Hand> examples = new ArrayList<>();
    private final List<Routes> routesByEnding = new ArrayList<>();
    private final int blackjackIndex;

    /** The up card alone is a group of its own, since only it can become a blackjack. */
    private record GroupKey(Score score, boolean upCardAlone) {}

    /** The arrays that {@link #fillChances} works in. One thread may use them for many calls. */
    static final class Workspace {
        private final double[] counts = new double[CardKinds.COUNT];
        private final double[] chanceByHand;
        private final double[] chanceByGroup;

        private Workspace(int hands, int groups) {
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

        void allowForCopiesHeld(int lastKind, int[] handsOfGroup, List<UnfinishedDealerHands.Entry> entries) {
            for (int hand : handsOfGroup) {
                int copies = PackedCards.count(entries.get(hand).drawn, lastKind);
                if (copies > 0) {
                    hands = append(hands, hand);
                    copiesHeld = append(copiesHeld, copies);
                }
            }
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

    DealerEndings(Rules rules, Card upCard) {
        this.upCard = upCard;
        List<UnfinishedDealerHands.Entry> entries = UnfinishedDealerHands.list(rules, upCard);
        unfinished = new UnfinishedDealerHands(rules, entries);
        groups = groupByScore(entries);
        Card ten = CardKinds.card(CardKinds.TEN);
        Hand bust = Hand.of(rules, List.of(ten, ten, ten), false);
        addEnding(bust);
        for (int group = 0; group < groups.length; group++) {
            Hand firstOfGroup = entries.get(groups[group][0]).hand;
            for (int kind = 0; kind < CardKinds.COUNT; kind++) {
                Hand hand = firstOfGroup.plus(rules, CardKinds.card(kind));
                boolean losesByBust = hand.score().isBust() && !Dealer.pushesWith(rules, hand);
                if (!Dealer.draws(rules, hand) && !losesByBust) {
                    Routes routes = routesTo(rules, hand);
                    routes.add(group, kind);
                    if (!rules.isInfinite()) {
                        routes.allowForCopiesHeld(kind, groups[group], entries);
                    }
                }
            }
        }
        blackjackIndex = Lists.map(examples, hand -> hand.isBlackjack(rules)).indexOf(true);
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
     * Returns one hand for each ending that can come, with its chance.
     *
     * @param unseen the cards that the dealer draws from, the hole card among them
     * @param peeked whether the dealer is known to have no blackjack
     */
    public Map<Hand, Double> chances(Rules rules, Pile unseen, boolean peeked) {
        ShoeComposition shoe = new ShoeComposition(rules, unseen);
        double[] chances = new double[examples.size()];
        fillChances(shoe, PackedCards.NONE, newWorkspace(), chances);
        double blackjack = chanceOfBlackjack(shoe, PackedCards.NONE);
        double passesPeek = peeked ? requirePeekCanPass(1 - blackjack) : 1;
        Map<Hand, Double> byEnding = new LinkedHashMap<>();
        for (int ending = 0; ending < chances.length; ending++) {
            double chance = ending != blackjackIndex ? chances[ending] : peeked ? 0 : blackjack;
            if (chance > 0) {
                byEnding.put(examples.get(ending), chance / passesPeek);
            }
        }
        return byEnding;
    }

    Card upCard() {
        return upCard;
    }

    /** Returns one dealer's hand for each ending. An ending is known by its index in this list. */
    List<Hand> examples() {
        return examples;
    }

    boolean canBeBlackjack() {
        return blackjackIndex != NO_BLACKJACK;
    }

    /** Returns the index of the ending that is a blackjack. If there is none, it is the index of no ending. */
    int blackjackIndex() {
        return blackjackIndex;
    }

    double chanceOfBlackjack(ShoeComposition shoe, long removed) {
        if (shoe.remaining(removed) == 0) {
            throw ShoeComposition.tooShort();
        }
        if (!canBeBlackjack()) {
            return 0;
        }
        // The only route to a blackjack is one kind of card on the up card alone.
        return shoe.chanceOfNext(removed, routesByEnding.get(blackjackIndex).lastKinds[0]);
    }

    /** Returns the value of taking insurance, apart from the hand's own. */
    double valueOfInsurance(ValuedBet bet, ShoeComposition shoe, long removed) {
        double blackjack = chanceOfBlackjack(shoe, removed);
        return blackjack * bet.insurance(true).toDouble()
                + (1 - blackjack) * bet.insurance(false).toDouble();
    }

    Workspace newWorkspace() {
        return new Workspace(unfinished.size(), groups.length);
    }

    /**
     * Works out the chance of each ending, before any peek, when some cards have been removed from the shoe.
     *
     * @param chances receives the results, in the order of {@link #examples()}
     */
    void fillChances(ShoeComposition shoe, long removed, Workspace work, double[] chances) {
        for (int kind = 0; kind < CardKinds.COUNT; kind++) {
            work.counts[kind] = shoe.remaining(removed, kind);
        }
        unfinished.fillChances(work.counts, shoe.remaining(removed), work.chanceByHand);
        sumByGroup(work.chanceByHand, work.chanceByGroup);
        double bust = 1;
        for (int ending = BUST + 1; ending < chances.length; ending++) {
            double chance = routesByEnding.get(ending).chance(work.counts, work.chanceByGroup, work.chanceByHand);
            chances[ending] = chance < ROUNDING_ERROR ? 0 : chance;
            bust -= chance;
        }
        chances[BUST] = bust < ROUNDING_ERROR ? 0 : bust;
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

    private static int[][] groupByScore(List<UnfinishedDealerHands.Entry> entries) {
        Map<GroupKey, List<Integer>> groups = new LinkedHashMap<>();
        for (int index = 0; index < entries.size(); index++) {
            GroupKey key = new GroupKey(entries.get(index).hand.score(), index == 0);
            groups.computeIfAbsent(key, newKey -> new ArrayList<>()).add(index);
        }
        return groups.values().stream()
                .map(hands -> hands.stream().mapToInt(Integer::intValue).toArray())
                .toArray(int[][]::new);
    }

    /** Returns the routes to a finished hand's ending, and adds that ending if it is new. */
    private Routes routesTo(Rules rules, Hand finished) {
        for (int ending = 0; ending < examples.size(); ending++) {
            Hand example = examples.get(ending);
            if (example.score().total() == finished.score().total()
                    && example.isBlackjack(rules) == finished.isBlackjack(rules)) {
                return routesByEnding.get(ending);
            }
        }
        return addEnding(finished);
    }

    private Routes addEnding(Hand example) {
        Routes routes = new Routes();
        examples.add(example);
        routesByEnding.add(routes);
        return routes;
    }
}
