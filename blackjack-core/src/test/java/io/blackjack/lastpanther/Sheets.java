package io.blackjack.lastpanther;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Combinators;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** Makes sheets for tests, either from given rounds or at a random point of a random game. */
final class Sheets implements ArbitrarySupplier<ScoreSheet> {
    static ScoreSheet played(String... rounds) {
        ScoreSheet sheet = ScoreSheet.of(List.of("Ada", "Bo", "Cy"));
        for (String round : rounds) {
            sheet = sheet.addRound(sheet.entry(round).scores());
        }
        return sheet;
    }

    static ScoreSheet forPlayers(int count) {
        return ScoreSheet.of(IntStream.range(0, count).mapToObj(i -> "P" + i).toList());
    }

    /** Makes a round from the first of the scores, with a last score that makes the sum right. */
    static List<Integer> completed(ScoreSheet sheet, List<Integer> scores) {
        List<Integer> round = new ArrayList<>(scores.subList(0, sheet.players().size() - 1));
        round.add(sheet.roundSum() - round.stream().mapToInt(Integer::intValue).sum());
        return round;
    }

    static void assertRefused(ThrowingCallable call, Code code, String message) {
        assertThatExceptionOfType(BlackjackException.class)
                .isThrownBy(call)
                .withMessage(message)
                .returns(code, BlackjackException::code);
    }

    @Override
    public Arbitrary<ScoreSheet> get() {
        Arbitrary<List<String>> names = Arbitraries.strings()
                .withChars("ab \"\\/<,]}é李")
                .ofMaxLength(6)
                .list()
                .ofMinSize(3)
                .ofMaxSize(8)
                .map(list -> IntStream.range(0, list.size())
                        .mapToObj(i -> list.get(i) + i)
                        .toList());
        Arbitrary<List<List<Integer>>> rounds =
                Arbitraries.integers().between(-50, 20).list().ofSize(7).list().ofMaxSize(10);
        return Combinators.combine(names, rounds).as((players, scores) -> {
            ScoreSheet sheet = ScoreSheet.of(players);
            for (int i = 0; i < scores.size() && !sheet.isOver(); i++) {
                sheet = sheet.addRound(completed(sheet, scores.get(i)));
            }
            return sheet;
        });
    }
}
