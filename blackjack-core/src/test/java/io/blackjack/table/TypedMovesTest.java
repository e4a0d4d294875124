package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.BAD_BET;
import static io.blackjack.BlackjackException.Code.ILLEGAL_ACTION;
import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NOT_ENOUGH_CHIPS;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.BlackjackException;
import io.blackjack.rules.Chips;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedMovesTest {
    private final TableView betting = moved(
                    stacked("bets=5-5000,chip=0.5", ""),
                    "seat any 9000 Ada",
                    "seat any 75.75 Mary Ann",
                    "seat any 3 Cy")
            .view();

    private static String atKeyboard(String text, TableView view) {
        return Move.readAtKeyboard(text, view, "hint").stream()
                .map(Move::toString)
                .collect(Collectors.joining("; "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "stay | stand",
                "STICK! | stand",
                "hold | stand",
                "' hit   me. ' | hit",
                "twist | hit",
                "h | hit",
                "hit, please | hit",
                "dd | double",
                "Double Down | double",
                "sp | split",
                "p | split",
                "sur | surrender",
                "r | surrender",
                "$25 | bet 25",
                "25€ | bet 25",
                "£ 7.50 | bet 7.50",
                "bet 25 chips | bet 25",
                "1,000 | bet 1000",
                "1 000 | bet 1000",
                "1,000.50 | bet 1000.50",
                "1.000,50 | bet 1000.50",
                "1k | bet 1000",
                "Bet 2.5K! | bet 2500",
                "25. | bet 25",
                ".5 | bet 0.50",
                "min | bet 5",
                "half | bet 37.50",
                "max | bet 75.50",
                "ALL IN!!! | bet 75.50",
                "bet all | bet 75.50",
                "bet 10 mary ann | bet 10",
                "sit out | bet 0",
                "rebet | rebet",
                "same again | rebet"
            })
    void aSpeakerMakesTheirOwnBetOrAction(String text, String move) {
        assertThat(Move.read(text, "mary ann", betting)).hasToString(move + " Mary Ann");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5 | INVALID | could mean 1.5 or 15",
                "bet 1.000 | INVALID | could mean 1 or 1000",
                "2,5k | INVALID | 2500 or 25000",
                "1,0000 | INVALID | not an amount",
                "1e3 | INVALID | not an amount",
                "0.005 | INVALID | at most two",
                "9999999m | INVALID | too large",
                "bet | INVALID | Give an amount",
                "bet haff | INVALID | Did you mean \"half\"?",
                "stnad | INVALID | Did you mean \"stand\"?",
                "doubel | INVALID | Did you mean \"double\"?",
                "jion | INVALID | Did you mean \"join\"?",
                "xyzzy | INVALID | Choose bet, rebet or join",
                "bet 10 Cy | ILLEGAL_ACTION | another player",
                "Cy 10 | ILLEGAL_ACTION | another player",
                "Deal! | INVALID | the table does",
                "rebet Cy | INVALID | Unknown command",
                "hit Cy | INVALID | Unknown command",
                "buy 100 | INVALID | Unknown command",
                "seat any 100 Ada | INVALID | Unknown command",
                "leave Cy | INVALID | Unknown command",
                "timeout | INVALID | Unknown command",
                "void | INVALID | Unknown command",
                "10 25 50 | INVALID | not an amount",
                "y | ILLEGAL_ACTION | no question"
            })
    void allElseIsRefusedWithWhatMayHaveBeenMeant(String text, BlackjackException.Code code, String words) {
        assertRefused(code, () -> Move.read(text, ADA, betting, "join")).contains(words);
    }

    @Test
    void aWordIsHeldToTheTablesLimitAndNeverWithdrawsABet() {
        assertThat(Move.read("all in", ADA, betting).amount()).contains(Chips.of(5000));
        assertRefused(NOT_ENOUGH_CHIPS, () -> Move.read("all in", "Cy", betting))
                .contains("Cy has 3");
        assertRefused(
                        BAD_BET,
                        () -> Move.read(
                                "half",
                                ADA,
                                stacked("chip=5", "").join(ADA, Chips.of(5)).view()))
                .contains("That share of 5");
        assertRefused(UNKNOWN_PLAYER, () -> Move.read("hit", "Di", betting))
                .isEqualTo("Di is not at the table. Join first.");
    }

    @Test
    void yesNoAndEvenMoneyAnswerOnlyTheirQuestion() {
        TableView offered = dealt("casino", "A A K 5").view();
        assertThat(Stream.of("y", "Yes!", "even money", "n", "no").map(text -> atKeyboard(text, offered)))
                .containsExactly("insure", "insure", "insure", "decline", "decline");
        assertRefused(
                        ILLEGAL_ACTION,
                        () -> atKeyboard(
                                "even money", dealt("blackjack=6:5", "A A K 5").view()))
                .contains("insure or decline");
        assertRefused(
                        ILLEGAL_ACTION,
                        () -> atKeyboard("n", dealt("casino", "T 9 8 7").view()))
                .contains("no question");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "25 | bet 25; deal",
                "bet $25 | bet 25",
                "min | bet 5; deal",
                "bet 10 Ada | bet 10 Ada",
                "bet ada 10 | bet 10 Ada",
                "Ada 10! | bet 10 Ada",
                "mary ann all in | bet 75.50 Mary Ann",
                "bet half Mary Ann. | bet 37.50 Mary Ann",
                "10 25 0 | bet 10 Ada; bet 25 Mary Ann; bet 0 Cy; deal",
                "bet 1,000, all in, 0 | bet 1000 Ada; bet 75.50 Mary Ann; bet 0 Cy",
                "all in | bet 5000 Ada; bet 75.50 Mary Ann; deal",
                "buy 1k | buy 1000",
                "buy Cy $50 | buy 50 Cy",
                "Deal! | deal",
                "rebet cy | rebet Cy",
                "Ada bets 25 | bet 25 Ada",
                "Ada hit | hit Ada",
                "double down ada | double Ada",
                "again | rebet",
                "sit out | bet 0",
                "timeout | timeout",
                "join Dr.  No! | join Dr.  No!",
                "leave cy. | leave Cy",
                "stay | stand"
            })
    void aKeyboardSpeaksForEverybody(String text, String moves) {
        assertThat(atKeyboard(text, betting)).isEqualTo(moves);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "10 25 | INVALID | one for each",
                "bet 5 Di | UNKNOWN_PLAYER | \"Di\"",
                "Zeno 5 | UNKNOWN_PLAYER | \"Zeno\"",
                "bte 5 | INVALID | Did you mean \"bet\"?",
                "hnit | INVALID | Did you mean",
                "buy half | INVALID | only for the main bet",
                "25 and 50 Zeno | INVALID | not an amount",
                "bet lots | INVALID | not an amount",
                "same procedure | INVALID | Unknown command",
                "buy | INVALID | Give an amount",
                "join | INVALID | Give a name",
                "Ada | INVALID | Give an amount"
            })
    void aKeyboardsSlipsAreNamed(String text, BlackjackException.Code code, String words) {
        assertRefused(code, () -> atKeyboard(text, betting)).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            25 and 50               | [bet 25 Ada, bet 50 Bo, deal]
            Ada 25 Bo 50            | [bet 25 Ada, bet 50 Bo, deal]
            bo: $50, ada: half      | [bet 50 Bo, bet 45 Ada, deal]
            Ada bets 25 and Bo 50   | [bet 25 Ada, bet 50 Bo, deal]
            bet 25 Ada 50 Bo        | [bet 25 Ada, bet 50 Bo]
            """)
    void severalBetsMayBeListedWithNamesAndJoiningWords(String text, String moves) {
        TableView view = moved(stacked("casino", ""), "seat any 90 Ada", "seat any 90 Bo")
                .view();
        assertThat(Move.readAtKeyboard(text, view)).hasToString(moves);
    }

    @Test
    void aSeatedNameWinsOverAKeywordButNotOverWhatALineAlwaysMeant() {
        TableView view = moved(
                        stacked("casino", ""), "seat any 90 Max", "seat any 90 20", "seat any 90 H", "seat any 90 Bo!")
                .view();
        assertThat(Stream.of("max 10", "bet 10 max", "bet 10 20", "20", "h", "h 5", "bet 5 Bo!")
                        .map(text -> atKeyboard(text, view)))
                .containsExactly(
                        "bet 10 Max", "bet 10 Max", "bet 10 20", "bet 20; deal", "hit", "bet 5 H", "bet 5 Bo!");
        assertRefused(INVALID, () -> atKeyboard("max", view)).contains("Max is a player");
        assertThat(Move.read("max", "H", view)).hasToString("bet 90 H");
    }

    @Test
    void aSeatThatIsLeavingGetsNoneOfTheAmounts() {
        TableView view = dealt("casino", "T T 9 9 9 9", ADA, "Bo").leave("Bo").view();
        assertThat(atKeyboard("bet max", view)).doesNotContain("Bo").endsWith(ADA);
    }

    @Test
    void aTableWithoutBetsTakesNoWordForOne() {
        Table table = stacked("simple", "").join(ADA);
        assertRefused(BAD_BET, () -> Move.read("all in", ADA, table.view())).contains("no bets");
        assertRefused(BAD_BET, () -> table.apply(Move.rebet(ADA))).contains("no bets");
    }
}
