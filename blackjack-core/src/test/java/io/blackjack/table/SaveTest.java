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

import io.blackjack.RandomRules;
import io.blackjack.Reference;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SaveTest {
    private static final Map<String, Table> TABLES = Map.of(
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
    void aSaveIsAsciiSaysThatItIsSecretAndNamesEveryRule() {
        assertThat(stacked("vegas", "").join("Zoë 🂡 100%").save()).matches("[ -~\n]+");
        assertThat(save)
                .contains("secret", "decks=6,dealer=s17,", ",scoring=standard")
                .doesNotContain("casino");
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
        assertRefused(DAMAGED_SAVE, () -> Table.restore(save + "\n".repeat(70_000) + "x"))
                .contains("checksum");
    }

    @ParameterizedTest
    @ValueSource(strings = {"betting", "insurance", "playing-split", "playing-refilled", "finished", "finished-void"})
    void aTableThatUsesNothingNewIsSavedAsItWasReleased(String name) {
        String released = Reference.text("released/table-1/" + name + ".save");
        assertThat(Table.restore(released, RandomRules.CUSTOM).save()).isEqualTo(released);
    }

    @Test
    void aSaveTakesTheLowestFormatThatHoldsIt() {
        Table withdrawn = TABLES.get("finished").bet(ADA, Chips.ZERO);
        assertThat(withdrawn.save()).startsWith("blackjack-table 1").contains("\n#+withdrawn true\n");
        assertThat(stacked("double=8-11", "").save()).startsWith("blackjack-table 2");
        assertThat(stacked("seats=2", "").save())
                .startsWith("blackjack-table 2")
                .contains(",seats=2\n");
        assertThat(stacked("casino", "").apply(Move.join(ADA, Chips.ZERO, 1)).save())
                .startsWith("blackjack-table 2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "spots=2",
                "dealer-22=push",
                "free-double=9-11",
                "free-split=yes",
                "decks=infinite",
                "hole=none,21-ties-blackjack=yes"
            })
    void eachOfTheLaterRulesTakesTheThirdFormat(String rules) {
        assertThat(stacked(rules, "").save()).startsWith("blackjack-table 3");
    }

    @Test
    void aNewerFormatIsRefusedAsThat() {
        assertRefused(NEWER_SAVE, () -> Table.restore("blackjack-table 4\nanything"))
                .contains("format 4", "newer");
    }

    @Test
    void aScoringOfOnesOwnMustBeBroughtAlong() {
        Table own = Table.open(Rules.parse("scoring=never-busts", RandomRules.CUSTOM));
        assertRefused(UNSUPPORTED_SCORING, () -> Table.restore(own.save())).contains("never-busts");
        assertThat(Table.restore(own.save(), RandomRules.CUSTOM)).isEqualTo(own);
    }

    /** Each row replaces the first of some text in a true save; a slash is a line end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "dealt | decks=6 | decks=9 | \"rules\" line",
                "dealt | round 1/ | '' | \"round\" line",
                "dealt | shoe 0 | shoe -1 | \"shoe\" line",
                "dealt | version 4 | version 9223372036854775807 | \"version\" line",
                "dealt | phase playing | phase lunch | \"phase\" line",
                "dealt | void false | void no | \"void\" line",
                "dealt | dealt 6 | dealt 313 | \"dealt\" line",
                "dealt | dealt 6 | dealt -1 | \"dealt\" line",
                "dealt | chips 90 | chips -90 | \"chips\" line",
                "dealt | chips 90 | chips 1e999999999 | \"chips\" line",
                "dealt | seat Ada | seat A%0Ada | \"seat\" line",
                "dealt | seat Ada | seat %zz | \"seat\" line",
                "free | top 5S 9H | top 5S 5S | \"dealt\" line",
                "dealt | round 1 | round 0 | counters",
                "dealt | round 1 | round 5 | counters",
                "dealt | turn 4 | turn 5 | counters",
                "dealt | turn 4 | turn 0 | counters",
                "dealt | void false | void true | counters",
                "open | dealt 0 | dealt 1 | counters",
                "dealt | seat Bo | seat ADA | players",
                "rescuable | ,rescue=yes | '' | a hand breaks",
                "rescuable | ,double-after-hit=yes | '' | a hand breaks",
                "rescuable | side 21.3 5 | side lucky-ladies 5 | stakes",
                "rescuable | side 21.3 5 | side 21+3 1001 | stakes",
                "rescuable | side 21.3 5 | side 21+3 0 | stakes",
                "placed | place 5 | place 2 | players",
                "placed | place 5 | place 8 | \"place\" line",
                "open | next-bet 0 | next-bet 0/#+withdrawn true | stakes",
                "split | hand 8H/status open | hand 8H/status open/#+splits 0 1 | a hand breaks",
                "split | hand 8H/status open | hand 8H/status open/#+splits 0 | a hand breaks",
                "dealt | hand 5S 4D | hand 5S 5S | cards on the table",
                "finished | hand TS 9S | hand TS | a hand breaks",
                "hit | hand 5S 4D 2C | hand 5S 4D | cards on the table",
                "finished | hand TS 9S | hand TS AS | cards on the table",
                "finished | dealer 6H 5C 7D | dealer 6H | dealer's hand",
                "finished | dealer=s17 | dealer=no-draw | dealer's hand",
                "split | hole=peek | hole=none | dealer's hand",
                "offered | hole=peek | hole=none | dealer's hand",
                "dealt | /bet 10 | /bet 1001 | stakes",
                "dealt | /bet 10 | /bet 0 | stakes",
                "dealt | next-bet 0 | next-bet 0.50 | stakes",
                "dealt | chips 90 | chips 9000000000000000 | stakes",
                "dealt | insurance none | insurance taken | stakes",
                "dealt | insurance none | insurance offered | stakes",
                "offered | phase insurance | phase playing | stakes",
                "free | chips 0 | chips 5 | stakes",
                "open | /bet 0 | /bet 10 | stakes",
                "open | insurance none | insurance taken | stakes",
                "open | leaving false | leaving true | stakes",
                "finished | leaving false | leaving true | stakes",
                "dealt | status open | status doubled | a hand breaks",
                "hit | status open | status surrendered | a hand breaks",
                "free | status open | status surrendered | a hand breaks",
                "split | hands=4 | hands=2 | a hand breaks",
                "split | hand 8S 2C | hand 2C 8S | a hand breaks",
                "split | hand 8H/status open | hand 8H/status ended | a hand breaks",
                "aces | resplit-aces=yes | resplit-aces=no | a hand breaks",
                "dealt | hand 8S 8H/status open | hand 8S 8H/status ended | not waiting",
                "dealt | leaving false | leaving true | not waiting",
                "hit | status open | status ended | not waiting",
                "offered | status open | status ended | not waiting",
                "offered | hand 8S 8H/ | hand 8S/status open/hand 8H/ | not waiting",
                "finished | status ended | status open | not waiting"
            })
    void aMendedChecksumDoesNotMakeAnImpossibleTable(String name, String from, String to, String cause) {
        String honest = TABLES.get(name).save();
        String forged = honest.replaceFirst(from.replace('/', '\n'), to.replace('/', '\n'));
        assertThat(forged).isNotEqualTo(honest);
        assertThat(Table.restore(mended(honest))).isEqualTo(TABLES.get(name));
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(forged))).contains(cause);
    }

    @Test
    void aHandCannotHaveTakenACardThatItWasNotAllowed() {
        Table hitAce = played(dealt("hit-split-aces=yes", "AS 9H AH KC 2C 3C"), "split hit");
        String forged = mended(hitAce.save().replace("hit-split-aces=yes", "hit-split-aces=no"));
        assertThat(Table.restore(hitAce.save())).isEqualTo(hitAce);
        assertRefused(DAMAGED_SAVE, () -> Table.restore(forged)).contains("a hand breaks");
    }

    @Test
    void onlyAVoidRoundHasADoubleWithoutItsCard() {
        String doubled = TABLES.get("dealt").voidRound().save().replaceFirst("status ended", "status doubled");
        assertThat(Table.restore(mended(doubled))
                        .view()
                        .seats()
                        .get(0)
                        .hands()
                        .get(0)
                        .isDoubled())
                .isTrue();
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(doubled.replace("void true", "void false"))))
                .contains("a hand breaks");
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
        String eighth = "seat 8\nchips 0\nnext-bet 0\nbet 0\ninsurance none\nleaving false\n";
        assertRefused(DAMAGED_SAVE, () -> Table.restore(mended(seven + eighth))).contains("players");
    }
}
