package io.blackjack.simulation.compiled;

import static org.junit.jupiter.api.Assertions.assertEquals;

import io.blackjack.RandomRules;
import io.blackjack.rules.Rules;
import io.blackjack.simulation.run.ChunkPlayer;
import io.blackjack.simulation.run.Seats;
import io.blackjack.simulation.run.Tally;
import java.util.Random;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** Checks the players that use a {@link RoundAutomaton} against a {@link CompiledPlayer} that plays every round. */
class RoundAutomatonTest {
    private static final long CHUNK = 3;

    @Property(seed = "21", tries = 20)
    void aLoneSeatHasTheSameResultsWithTheAutomatonAsWithout(@ForAll long seed) {
        Random random = new Random(seed);
        int penetration = random.nextInt(4) == 0 ? 0 : 1 + random.nextInt(90);
        Rules rules = RandomRules.standard(random).with("penetration=" + penetration);
        RandomGame game = RandomGame.of(random, rules, random.nextBoolean(), Seats.ONE_SPOT_ALONE);
        CompiledPlayer without = game.compiledPlayer();
        ChunkPlayer with = FastPath.players(rules, game.charts(), game.shoeCount(), game.seats())
                .get();
        // A game with too many states gets no automaton.
        Assume.that(!(with instanceof CompiledPlayer));
        for (int rounds : new int[] {1, 2, 3 + random.nextInt(100), 5001}) {
            Tally expected = new Tally();
            if (penetration == 0 && !rules.isInfinite()) {
                without.play(seed, CHUNK, rounds, expected);
            } else {
                // A TwoShoePlayer deals each half of the chunk from a stream of its own.
                without.play(seed, 2 * CHUNK, rounds / 2, expected);
                without.play(seed, 2 * CHUNK + 1, rounds - rounds / 2, expected);
            }
            Tally actual = new Tally();
            with.play(seed, CHUNK, rounds, actual);
            assertEquals(expected.inOrder(), actual.inOrder(), rules::toString);
        }
    }

    @Property(seed = "22", tries = 100)
    @Tag("statistics")
    void aLoneSeatHasTheSameResultsInManyMoreGames(@ForAll long seed) {
        aLoneSeatHasTheSameResultsWithTheAutomatonAsWithout(seed);
    }
}
