package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The three calls by which a house lets its players check a shuffle. The hashes are from sha256sum and openssl. */
class NewShoeTest {
    private static final Seed NEXT = Seed.of(99);

    @Test
    void aCommitmentIsTheHashOfTheHexDigits() {
        assertThat(Seed.of(1).commitment())
                .isEqualTo("c386d8e8d07342f2e39e189c8e6c57bb205bb373fe4e3a6f69404a8bb767b417");
    }

    @Test
    void phrasesAreMixedInAsLines() {
        assertThat(Seed.of(1).mixedWith(List.of("lucky 7", "Zoë 🂡", "")).toHex())
                .isEqualTo("7cc49a7856772755f81c6932fd84cdf31281e0fe59973f570931d38a5ce8be14");
        assertThat(Seed.of(1).mixedWith(List.of()).toHex())
                .isEqualTo("ecdad6c79cd8fd9669e0eb33b33a3130d1c9955b812b46e778a7dec7ff68e629");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\nb", "a\r", "\u2028"})
    void aPhraseWithALineBreakIsRefused(String phrase) {
        assertRefused(INVALID, () -> Seed.of(1).mixedWith(List.of(phrase))).contains("single line");
    }

    @ParameterizedTest
    @ValueSource(strings = {"casino", "decks=1,penetration=0", "decks=infinite", "decks=1,penetration=30,hole=none"})
    void theTableThenDealsAsOneOpenedWithThatSeed(String rules) {
        Table finished = moved(dealt(rules, "T 9 8 7 2 3 4 5 6"), "timeout");
        Table neverPlayed = stacked(rules, "T 9").join(ADA, Chips.of(100));
        List<String> expected =
                cardsOfEightRounds(Table.open(Rules.parse(rules), NEXT).join(ADA, Chips.of(100)));
        assertThat(cardsOfEightRounds(finished.withNewShoe(NEXT))).isEqualTo(expected);
        assertThat(cardsOfEightRounds(Table.restore(
                        finished.withNewShoe(Seed.of(5)).withNewShoe(NEXT).save())))
                .isEqualTo(expected);
        assertThat(cardsOfEightRounds(neverPlayed.withNewShoe(NEXT))).isEqualTo(expected);
    }

    @Test
    void theShoeCannotChangeInARound() {
        assertRefused(ILLEGAL_ACTION, () -> dealt("casino", "T 9 8 7").withNewShoe(NEXT))
                .contains("round is not over");
    }

    @Test
    void theFinishedRoundKeepsItsRecordAndTheOldSeedGoesWithIt() {
        Table finished = played(dealt("casino", "T 9 8 8"), "stand");
        Table waiting = Table.restore(finished.withNewShoe(NEXT).save());
        assertThat(RoundRecord.of(waiting.view())).isEqualTo(RoundRecord.of(finished.view()));
        assertThat(moved(waiting, "rebet", "deal").save())
                .doesNotContain(Seed.of(1).toHex());
    }

    @Property(seed = "22", tries = 40)
    void allButTheShoeStaysAsItWas(@ForAll long seed) {
        Table before = RandomPlay.check(seed, 2, Integer.MAX_VALUE);
        Table after = before.withNewShoe(NEXT);
        assertThat(after.version()).isGreaterThan(before.version());
        assertThat(after.view().seats()).isEqualTo(before.view().seats());
        assertThat(after.view().dealer()).isEqualTo(before.view().dealer());
        assertThat(after.view().round()).isEqualTo(before.view().round());
        assertThat(after.view().unseen()).isEqualTo(after.rules().shoe());
        assertThat(after.view().isShuffleDue()).isEqualTo(!after.rules().isInfinite());
        assertThat(after.events()).isEmpty();
        assertThat(after.finishedRounds()).isEmpty();
        assertThat(Table.restore(after.save(), RandomRules.CUSTOM)).isEqualTo(after);
        assertThat(Table.imagine(after.view(), NEXT).view()).isEqualTo(after.view());
    }

    private static List<String> cardsOfEightRounds(Table first) {
        List<String> seen = new ArrayList<>();
        Table table = first;
        for (int round = 0; round < 8; round++) {
            table = moved(table, "bet 1");
            do {
                table = moved(table, table.view().phase().isInRound() ? "timeout" : "deal");
                table.events().forEach(event -> seen.add(event.kind() + " " + event.card()));
            } while (table.view().phase().isInRound());
        }
        return seen;
    }

    @Test
    void theSeedThatIsBeingDealtFromIsRefused() {
        Table table = Table.open(Rules.simple(), Seed.of(1)).join("Ada").deal().voidRound();
        Table changed = table.withNewShoe(Seed.of(2)).deal().voidRound();

        assertRefused(INVALID, () -> table.withNewShoe(Seed.of(1))).contains("same cards again");
        assertRefused(INVALID, () -> Table.restore(changed.save()).withNewShoe(Seed.of(2)));
    }
}
