package io.blackjack.simulation.compiled;

import static java.util.stream.Collectors.groupingBy;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import io.blackjack.HouseGames;
import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.engine.Dealer;
import io.blackjack.engine.ValuedBet;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.RoundResult;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.TablePlayer;
import io.blackjack.strategy.Chart;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays random games on the fast path, and deals the same cards again at a real table. */
class CompiledPlayerTest {
    private static final int HANDS_PER_GAME = 500;

    /** What the fast path made of one round. */
    private record Round(int count, RoundResult result, List<Integer> cards) {}

    @Property(seed = "21", tries = 30)
    void theSameShoesGiveTheSameRoundsAsATable(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = RandomRules.standard(random).with(random.nextInt(6) == 0 ? "scoring=aces-low" : "");
        boolean aloneWithoutIndices = random.nextInt(3) == 0;
        Seats seats = new Seats(aloneWithoutIndices ? 0 : random.nextInt(7), 1 + random.nextInt(Seats.MAX_SPOTS));
        assertSameRoundsAsATable(RandomGame.of(random, rules, !aloneWithoutIndices, seats), seed);
    }

    @Property(seed = "32", tries = 8)
    void theSameShoesGiveTheSameRoundsUnderRandomCardValuesAndPayoutRules(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = HouseGames.varied(RandomRules.standard(random).with("without=23489Q"), random);
        Seats seats = new Seats(random.nextInt(3), 1 + random.nextInt(2));
        assertSameRoundsAsATable(RandomGame.of(random, rules, false, seats), seed);
    }

    /** One chip can neither surrender nor insure, and without those a larger bet would be paid in full. */
    @Test
    void theLeastBetStaysRoundedThoughItIsNotOfferedSurrender() {
        Rules rules = Rules.parse("win=6:5,blackjack=2:1,surrender=late,chip=1,bets=1-9");
        assertSameRoundsAsATable(RandomGame.of(new Random(1), rules, false, Seats.ONE_SPOT_ALONE), 1);
    }

    @Property(seed = "22", tries = 300)
    @Tag("statistics")
    void theSameShoesGiveTheSameRoundsAsATableInManyMoreGames(@ForAll long seed) {
        theSameShoesGiveTheSameRoundsAsATable(seed);
        if (seed % 4 == 0) {
            theSameShoesGiveTheSameRoundsUnderRandomCardValuesAndPayoutRules(seed);
        }
    }

    /** Random rules seldom lead to these rounds, so the decks here lack the ranks that would get in their way. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "push-22,without=23679",
                "push-22,decks=infinite,without=3679JQK",
                "textbook,without=234789",
                "pontoon,without=6789QK",
                "double-exposure,without=23479",
                "european,obo=yes,decks=infinite,without=2345679"
            })
    void freeResplitsTiesWithABlackjackAndSplitsOnSeveralSpotsAreTheSameAsAtATable(String rules) {
        assertSameRoundsAsATable(RandomGame.of(new Random(21), Rules.parse(rules), true, new Seats(1, 2)), 21);
    }

    private static void assertSameRoundsAsATable(RandomGame game, long seed) {
        RealTable table = new RealTable(game);
        CompiledPlayer player = game.compiledPlayer();
        LazyShoe shoe = player.shoe();
        shoe.reset(seed, 0);
        List<Round> sinceShuffle = new ArrayList<>();
        int spots = game.seats().others() + game.seats().spots();
        for (int number = 0; number < HANDS_PER_GAME / spots; number++) {
            int count = player.startRound();
            int start = shoe.dealt();
            if (start == 0 && !sinceShuffle.isEmpty()) {
                boolean shuffles = table.replay(sinceShuffle).view().isShuffleDue();
                assertEquals(!game.rules().isInfinite(), shuffles, "a finite shoe is shuffled there at the table too");
                sinceShuffle.clear();
            }
            RoundResult result = player.tally().result(player.playRound());
            List<Integer> cards = IntStream.range(shoe.roundStart(), shoe.dealt())
                    .mapToObj(shoe::cardAt)
                    .toList();
            Round round = new Round(count, result, cards);
            boolean refilled = shoe.roundStart() != start;
            if (refilled) {
                table.replay(sinceShuffle);
                sinceShuffle.clear();
                checkRefilledShoe(game, player, table, round);
                shoe.reset(seed, number);
            } else {
                sinceShuffle.add(round);
            }
        }
        table.replay(sinceShuffle);
    }

    /** Checks a round in which the shoe ran out. A table would shuffle its discards into another order. */
    private static void checkRefilledShoe(RandomGame game, CompiledPlayer player, RealTable table, Round round) {
        Rules rules = game.rules();
        // So the round is replayed from a fresh shoe, unless index plays would go by another count there.
        if (game.indices().plays().isEmpty()) {
            int freshCount = game.countWith(rules.shoe());
            table.replay(List.of(new Round(freshCount, round.result, round.cards)));
        }
        CardClasses classes = new CardClasses(rules);

        if (game.count().isPresent()) {
            Pile unseen = rules.shoe();
            for (int card : round.cards) {
                unseen = unseen.minus(unseen.toList().stream()
                        .filter(left -> classes.classOf(left) == card)
                        .findFirst()
                        .orElseThrow());
            }
            assertEquals(
                    game.countWith(unseen), player.countAt(player.shoe().dealt()), "the discards are unseen again");
        }
        player.startRound();
        assertEquals(0, player.shoe().dealt(), "a refilled shoe is shuffled whole");
    }

    /** Replays a game's rounds through {@link Table}, with none of the fast path's code. */
    private static final class RealTable {
        private final RandomGame game;
        private final Rules rules;
        private final Map<Integer, List<Card>> cardsByClass;
        private final Map<Integer, Chart> chartsByCount = new HashMap<>();

        RealTable(RandomGame game) {
            this.game = game;
            rules = game.rules();
            cardsByClass = rules.shoe().toList().stream().collect(groupingBy(new CardClasses(rules)::classOf));
        }

        /** Requires the same count, result and number of cards in each round of one shoe, and returns the table. */
        Table replay(List<Round> rounds) {
            int size = rules.shoe().total();
            Table table = TablePlayer.open(rules, Seed.of(1), stackFor(rounds), game.seats());
            for (Round round : rounds) {
                int remaining = table.view().remaining();
                assertFalse(Dealer.reachedCutCard(rules, size - remaining, size), "the cut card is still to come");
                assertEquals(game.countWith(table.view().unseen()), round.count, "the count");
                table = TablePlayer.betAndDeal(table, game.seats());
                while (table.view().phase().isInRound()) {
                    table = table.play(decide(table));
                }
                assertEquals(
                        TablePlayer.resultOf(table.view(), ValuedBet.ofEdge(rules)), round.result, table::toString);
                if (rules.isInfinite()) {
                    assertEquals(cardsOnTheTable(table.view()), round.cards.size(), table::toString);
                } else if (round.cards.size() < size) {
                    assertEquals(remaining - table.view().remaining(), round.cards.size(), table::toString);
                }
            }
            return table;
        }

        private static int cardsOnTheTable(TableView view) {
            int ofSeats = view.seats().stream()
                    .flatMap(seat -> seat.hands().stream())
                    .mapToInt(hand -> hand.cards().size())
                    .sum();
            return ofSeats + view.dealer().cards().size();
        }

        private List<Card> stackFor(List<Round> rounds) {
            Map<Integer, Queue<Card>> unused = new HashMap<>();
            cardsByClass.forEach((cardClass, cards) -> unused.put(cardClass, new ArrayDeque<>(cards)));
            return rounds.stream()
                    .flatMap(round -> round.cards.stream())
                    .map(unused::get)
                    .map(ofClass -> rules.isInfinite() ? ofClass.element() : ofClass.remove())
                    .toList();
        }

        private Action decide(Table table) {
            Decision decision = Decision.of(table.view());
            if (!table.view().turn().orElseThrow().player().equals(TablePlayer.PLAYER)) {
                return game.othersChart().decide(decision);
            }
            int count = game.countWith(decision.unseen());
            if (decision.isInsurance()) {
                return game.indices().decide(game.chart(), decision, count);
            }
            // Applying the indices is slow, so it is done once for each count.
            return chartsByCount
                    .computeIfAbsent(count, at -> game.indices().chartAt(game.chart(), at))
                    .play(decision);
        }
    }
}
