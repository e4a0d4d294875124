package io.blackjack.table;

import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

class LawsTest {
    /** Every build runs the few tables of {@link RandomRoundsTest}. CI runs these too, and a short {@link Soak}. */
    @Property(seed = "21", tries = 100)
    @Tag("statistics")
    void everyInvariantHoldsUnderRandomRulesSeatsAndPlay(@ForAll long seed) {
        assertThat(RandomPlay.check(seed, 6, 1).view().round()).isEqualTo(6);
    }

    /**
     * Plays two tables that have the same cards down to some depth, and differ below it and often in the hole cards.
     */
    @Property(seed = "21", tries = 300)
    void nothingPublicDependsOnAnUnseenCard(@ForAll long seed) {
        Random random = new Random(seed);
        Rules rules = RandomRules.anyScoring(random);
        List<Card> order =
                new ArrayList<>(Cards.shuffled(rules.with("decks=1").shoe().toList(), Seed.of(seed)));
        Table table = Table.open(rules, Seed.of(1), order);
        RandomPlay players = new RandomPlay(seed);
        List<Move> moves = new ArrayList<>();
        int wanted = 5 + random.nextInt(20);
        List<Integer> holes = new ArrayList<>();
        int dealt = 0;
        while (moves.size() < wanted && dealt < 20) {
            moves.add(players.next(table.view()));
            table = table.apply(moves.get(moves.size() - 1));
            for (Event event : table.events()) {
                if (event.kind() == Event.Kind.HOLE_CARD_DEALT) {
                    holes.add(dealt);
                }
                dealt += event.kind() == Event.Kind.CARD_DEALT || event.kind() == Event.Kind.HOLE_CARD_DEALT ? 1 : 0;
            }
        }
        // A dealer who never busts can draw past the stacked cards.
        Assume.that(dealt < order.size() - 1 && !table.view().isShuffleDue());
        Collections.shuffle(order.subList(dealt, order.size()), random);
        int hidden = table.view().dealer().hidden();
        // That the peek found no blackjack is public, so the other hole cards must not make one.
        if (hidden > 0 && !makesTwentyOne(table, order.subList(dealt, dealt + hidden))) {
            for (int hole = 0; hole < hidden; hole++) {
                Collections.swap(order, holes.get(holes.size() - 1 - hole), dealt + hole);
            }
        }
        Table twin = Table.open(rules, Seed.of(2), order);
        for (Move move : moves) {
            twin = twin.apply(move);
        }
        assertIndistinguishable(table, twin);
    }

    private static boolean makesTwentyOne(Table table, List<Card> holeCards) {
        List<Card> cards = new ArrayList<>(table.view().dealer().cards());
        cards.addAll(holeCards);
        return table.rules().scoring().score(cards).total() == 21;
    }

    private static void assertIndistinguishable(Table table, Table twin) {
        assertThat(twin.view()).isEqualTo(table.view());
        assertThat(twin.events()).isEqualTo(table.events());
        assertThat(twin.toJson()).isEqualTo(table.toJson());
        assertThat(Table.imagine(twin.view(), Seed.of(3))).isEqualTo(Table.imagine(table.view(), Seed.of(3)));
        assertThat(twin).isNotEqualTo(table).hasToString(table.toString()).hasSameHashCodeAs(table);
        for (SeatView seat : table.view().seats()) {
            for (Action action : Action.values()) {
                assertThat(RandomPlay.refusal(twin, seat.player(), action))
                        .isEqualTo(RandomPlay.refusal(table, seat.player(), action));
            }
        }
    }
}
