package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.DAMAGED_SAVE;
import static io.blackjack.BlackjackException.Code.NEWER_SAVE;
import static io.blackjack.BlackjackException.Code.UNSUPPORTED_SCORING;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Saves.mended;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.BO;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.blackjack.RandomRules;
import io.blackjack.cards.Seed;
import io.blackjack.history.RoundRecord;
import io.blackjack.rules.Action;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SaveTest {
    static final Map<String, Table> TABLES = Map.of(
            "open",
            stacked("casino", "").join(ADA).join(BO),
            "rescuable",
            played(
                    moved(
                            stacked("spanish-21,21+3=yes", "2S 9H 3D KC 4C 5C"),
                            "seat any 100 Ada",
                            "bet 10",
                            "side 21+3 5",
                            "deal"),
                    "hit double"),
            "placed",
            stacked("casino", "").apply(Move.join(ADA, Chips.ZERO, 2), Move.join(BO, Chips.ZERO, 5)),
            "free",
            dealt("simple", "5S 9H 4D KC"),
            "offered",
            dealt("casino", "TS 8S AH 9S 8H 7C", ADA, BO),
            "dealt",
            dealt("vegas", "5S 8S 9H 4D 8H KC", ADA, BO),
            "hit",
            played(dealt("vegas", "5S 9H 4D KC 2C"), "hit"),
            "split",
            played(dealt("casino", "8S 9H 8H KC 8D 2C"), "split split"),
            "aces",
            played(dealt("vegas", "AS 9H AH KC AD 2C 3C 4C"), "split split"),
            "finished",
            played(dealt("casino", "TS 6H 9S 5C 7D"), "stand"));

    private final Table table = TABLES.get("split");
    private final String save = table.save();

    @Test
    void aSaveIsAsciiSaysThatItIsSecretAndRestsOnNoPresetButCasino() {
        assertThat(stacked("vegas", "").join("Zoë 🂡 100%").save()).matches("[ -~\n]+");
        assertThat(TABLES.get("dealt").save())
                .contains("secret", "rules casino,dealer=h17,")
                .doesNotContain("vegas");
        Table named = stacked("vegas", "").join("# Zoë 🂡 1+1%");
        assertThat(Table.restore(named.save())).isEqualTo(named);
    }

    @Test
    void aSaveDoesNotGrowWithTheRoundsPlayed() {
        Table played = Table.open(Rules.simple(), Seed.of(1)).join(ADA);
        for (int round = 0; round < 2000; round++) {
            played = new RandomPlay(round).finishRound(played.deal());
        }
        assertThat(played.save()).hasSizeLessThan(700);
    }

    @Test
    void otherLineEndsAndAByteOrderMarkAreNoDamage() {
        assertThat(Table.restore((char) 0xFEFF + save.replace("\n", "\r\n"))).isEqualTo(table);
        assertThat(Table.restore(save.replace("\n", " \r").strip())).isEqualTo(table);
        assertThat(Table.restore("\n" + save + "\n\n")).isEqualTo(table);
    }

    @Test
    void anyChangedCharacterOrCutIsDamage() {
        for (int at = 0; at < save.length() - 1; at++) {
            String cut = save.substring(0, at);
            String changed = cut + '~' + save.substring(at + 1);
            assertRefused(DAMAGED_SAVE, () -> Table.restore(cut)).contains("damaged");
            assertRefused(DAMAGED_SAVE, () -> Table.restore(changed)).doesNotContain("KC");
        }
        assertRefused(DAMAGED_SAVE, () -> Table.restore(save + "\n".repeat(1 << 21) + "x"))
                .contains("checksum");
    }

    @Test
    void aNewerFormatIsRefusedAsThat() {
        assertRefused(NEWER_SAVE, () -> Table.restore("blackjack-table 5\nanything"))
                .contains("format 5", "newer");
    }

    @Test
    void aScoringOfOnesOwnMustBeBroughtAlong() {
        Table own = Table.open(Rules.parse("scoring=never-busts", RandomRules.CUSTOM));
        assertRefused(UNSUPPORTED_SCORING, () -> Table.restore(own.save())).contains("never-busts");
        assertThat(Table.restore(own.save(), RandomRules.CUSTOM)).isEqualTo(own);
    }

    @Test
    void aRestoredTableHasTheVeryRecordThoughChipsWereBoughtInTheRound() {
        Table poor =
                moved(stacked("casino", "5S 8S 9H 6D 8H KC 2C"), "seat any 10 Ada", "seat any 50 Bo", "bet 10", "deal");
        Table finished = moved(poor, "hit", "buy 100 Ada", "timeout", "cash-out 40 Bo", "stand");

        RoundRecord record = RoundRecord.of(Table.restore(finished.save()).view());
        assertThat(record).isEqualTo(RoundRecord.of(finished.view()));
        assertThat(record.seats().get(0).decisions())
                .extracting(TakenDecision::actions, TakenDecision::forcedBy)
                .containsExactly(
                        tuple(Set.of(Action.HIT, Action.STAND), Optional.empty()),
                        tuple(Set.of(Action.HIT, Action.STAND), Optional.of(Event.Cause.TIMEOUT)));
    }

    @Test
    void aSaveDoesNotGrowWithMovesBesideThePlay() {
        Table busy = TABLES.get("dealt");
        for (int move = 0; move < 2000; move++) {
            busy = moved(busy, "buy 7", "cash-out 6 Bo", "bet 20", "join Cy", "leave Cy");
        }
        assertThat(busy.play(Action.STAND).save()).hasSizeLessThan(700);
    }

    @Test
    void aSaveKeepsNoNameOfAPlayerWhoHasLeft() {
        Table left = TABLES.get("finished").leave(ADA);
        assertThat(left.save()).doesNotContain(ADA);
        assertThat(Table.restore(left.join(ADA).save()).view().seats().get(0).hands())
                .isEmpty();
    }

    @Test
    void aRoundThatTwoPlayersLeftInTurnIsSavedAgainAsItWas() {
        String left = dealt("casino,stand-from=15", "5S 8S 9H 4D 8H KC 7C", ADA, BO)
                .leave(ADA)
                .leave(BO)
                .save();

        assertThat(Table.restore(left).save()).isEqualTo(left);
    }

    @Test
    void aPlayerWhoIsLeavingStillLeavesAfterARestore() {
        Table restored = Table.restore(TABLES.get("dealt").leave(BO).save());

        assertThat(restored.play(Action.STAND).view().seats())
                .extracting(SeatView::player)
                .containsExactly(ADA);
    }

    /** Each row replaces the first of some text in a true save; a slash is a line end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dealt | dealer=h17 | decks=9 | \"rules\" line",
                "dealt | round 1/ | '' | \"round\" line",
                "dealt | shoe 0 | shoe -1 | \"shoe\" line",
                "dealt | version 4 | version 9223372036854775807 | \"version\" line",
                "dealt | dealt 0 | dealt 313 | \"dealt\" line",
                "dealt | chips 90 | chips -90 | \"chips\" line",
                "dealt | had 100 | had 1e999999999 | \"had\" line",
                "dealt | seat Ada | seat A%0Ada | \"seat\" line",
                "hit | play hit | play fold | \"play\" line",
                "hit | play hit | changed 0 | \"changed\" line",
                "free | top 5S 9H | top 5S 5S | \"top\" line",
                "placed | place 5 | place 8 | \"place\" line",
                "dealt | round 1 | round 0 | counters",
                "dealt | round 1 | round 5 | counters",
                "dealt | turn 4 | turn 5 | counters",
                "dealt | turn 4 | turn 0 | counters",
                "dealt | shoe 0 | shoe none | counters",
                "open | dealt 0 | dealt 1 | counters",
                "hit | play hit | play stand | counters",
                "finished | play stand/ | '' | counters",
                "dealt | seat Bo | seat ADA | players",
                "dealt | stake Bo | stake Cy | players",
                "dealt | stake Bo | stake Ada | players",
                "placed | place 5 | place 2 | players",
                "rescuable | side 21.3 5 | side lucky-ladies 5 | stakes",
                "rescuable | side 21.3 5 | side 21+3 0 | stakes",
                "rescuable | side 21.3 5 | side 21+3 1001 | stakes",
                "open | next-bet 0 | next-bet 0/withdrawn true | stakes",
                "open | next-bet 0 | next-bet 0/leaving true | stakes",
                "dealt | /bet 10 | /bet 1001 | stakes",
                "dealt | /bet 10 | /bet 0 | stakes",
                "dealt | /bet 10 | /bet 10+10 | stakes",
                "dealt | had 100 | had 9 | stakes",
                "dealt | next-bet 0 | next-bet 0.50 | stakes",
                "dealt | chips 90 | chips 9000000000000000 | stakes",
                "hit | play hit | changed 1:5 | stakes",
                "free | chips 0 | chips 92233720368547758 | stakes",
                "rescuable | ,double-after-hit=yes | '' | cannot have been played",
                "split | had 100 | had 25 | cannot have been played",
                "split | play split/play split | play split/changed 0:9/play split | cannot have been played",
                "split | rules casino | rules casino,hands=2 | cannot have been played",
                "hit | play hit | play insure | cannot have been played",
                "finished | play stand | play stand/void | cannot have been played",
                "finished | play stand | play stand/changed 0:5 | cannot have been played",
                "dealt | stake Bo | stake | not waiting",
                "dealt | next-bet 0 | next-bet 0/leaving true | not waiting",
                "offered | chips 90 | chips 1 | not waiting",
                "finished | next-bet 0 | next-bet 0/leaving true | not waiting"
            })
    void aMendedChecksumDoesNotMakeAnImpossibleTable(String name, String from, String to, String cause) {
        String honest = TABLES.get(name).save();
        String forged = honest.replaceFirst(from.replace('/', '\n'), to.replace('/', '\n'));
        assertThat(forged).isNotEqualTo(honest);
        assertThat(Table.restore(mended(honest))).isEqualTo(TABLES.get(name));
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(forged))).contains(cause);
    }

    @Test
    void anEighthSeatIsDamage() {
        String seven = stacked("simple", "")
                .join("1")
                .join("2")
                .join("3")
                .join("4")
                .join("5")
                .join("6")
                .join("7")
                .save();
        String eighth = "seat 8\nchips 0\nnext-bet 0\n";
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(seven + eighth))).contains("players");
    }
}
