package io.blackjack.strategy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.BlackjackException;
import io.blackjack.Reference;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.rules.Action;
import io.blackjack.rules.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IndicesTest {
    private static final String CLEAN = """
            hand,dealer,when,play
            insurance,A,>=3,insure
            hard 16,10,>=0,S
            hard 13,2,<-1,H
            pair 10,6,>=4,P
            soft 19,5,>=1,Ds
            hard 15,10,<0,H!
            """;

    private static final Chart WITHOUT_SURRENDER =
            Chart.parse(Reference.text("reference/chart-s17.csv").replace("Rh", "H"));
    private static final Chart WITH_SURRENDER = Chart.parse(Reference.text("reference/chart-s17.csv"));

    @Test
    void theCleanFormReadsBack() {
        assertThat(Indices.parse(CLEAN).toCsv()).isEqualTo(CLEAN);
        assertThat(Indices.parse(Indices.none().toCsv())).isEqualTo(Indices.none());
        assertThat(Indices.parse(CLEAN).top(2).plays())
                .extracting(IndexPlay::index)
                .containsExactly(3, 0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFMy indices, 6 decks;;;\r\n;;;\r\nHand;Dealer;When;Play\r\nInsurance;Ace;>="
                        + " 3;Yes\r\n16;T;≥0;stand\r\n"
                        + "13;2;< −1;Hit\r\n\"T,T\";6;>=+4;Split\r\nA8;5;'>=1;D\r\nH15;K;<0;h!\r\n",
                "insurance,,>=3,insure\n16,10,>=0,S\n13,2,<-1,H\n10,10,6,>=4,P\nA,8,5,>=1,Ds\n15,10,<0,H!",
                "hand,dealer,when,play\nins,A,3+,take\n16,10,0+,S\n13,2,<-1,H\n"
                        + "10,10,6,>=4,P\nA,8,5,>=1,Ds\n15,10,<0,H!",
                "#\tPlay\tTrue count\tYour hand\tUp card\tNote\n1\tinsure\t>=3\tinsurance\tA\tbest\n2\tS\t>=0\t16\t10\n"
                        + "3\tH\t<-1\t13\t2\n4\tP\t>=4\t10s\t6\n5\tDs\t>=1\tsoft 19\t5\n6\tH!\t<0\t15\t10\n",
                "| hand | dealer | index | play |\n|---|---|---|---|\n| insurance | A | >=3 | insure |\n| **16** | 10"
                        + " | >=0 | S |\n"
                        + "| 13 | 2 | <-1 | H |\n| 10,10 | 6 | >=4 | P |\n| A,8 | 5 | >=1 | Ds |\n| 15 | 10 | <0 | H!"
                        + " |",
                "hand       dealer  when  play    gain\ninsurance  A  >=3  insure  +0.0125%\nhard 16  10  >=0  S "
                        + " +0.01%\n"
                        + "hard 13  2  <-1  H\npair 10  6  >=4  P\nsoft 19  5  >=1  Ds\nhard 15  10  <0  H!",
                "S17, 6 decks\n1. Insurance at 3 or more\n2. 16 vs 10: stand at TC >= 0\n3. 13v2 hit below -1\n"
                        + "4. pair of tens against 6: split from 4\n5. A8 vs 5 double at 1+\n6. 15 vs T: H! if < 0"
            })
    void everyShapeOfFileMeansTheCleanList(String text) {
        assertThat(Indices.parse(text).toCsv()).isEqualTo(CLEAN);
    }

    @Test
    void aRangeStandsForEachOfItsCells() {
        assertThat(Indices.parse("12-13,4-5,<-3,H").plays())
                .hasSize(4)
                .map(IndexPlay::toString)
                .contains("hard 13,5,<-3,H");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            hard 13,2,-1,H          | could mean <-1 or <=-1
            hard 16,10,=0,S         | "=0" is not a condition
            hard 16,10,>99,S        | ">99" is not a condition
            hard 16,10,>=0.5,S      | ">=0.5" is not a condition
            hard 16,10,>=100,S      | from -99 to 99
            hrad 16,10,>=0,S        | "hrad 16" is not a hand
            hard 16,12,>=0,S        | "12" is not an up card
            hard 16,10,>=0,P        | only a pair splits
            hard 16,10,>=0,         | The play for hard 16 is ""
            insurance,10,>=3,insure | for insurance. Write A
            insurance,A,<3,no       | Write insure
            """)
    void whatWouldNeedAGuessIsRefusedByLine(String line, String message) {
        assertThatThrownBy(() -> Indices.parse(CLEAN + line))
                .hasMessageStartingWith("Line 8: ")
                .hasMessageContaining(message);
    }

    @Test
    void otherTextIsRefusedAndSkippedLinesAreTold() {
        assertThatThrownBy(() -> Indices.parse(WITH_SURRENDER.toCsv())).isInstanceOf(BlackjackException.class);
        assertThatThrownBy(() -> Indices.parse("")).hasMessageContaining("no index play");
        assertThatThrownBy(() -> Indices.parse("16,10,>=0,S\n".repeat(2001))).hasMessageContaining("2000");
        List<String> notes = new ArrayList<>();
        Indices.parse("Mine\n" + CLEAN + "From memory", Rules.casino(), notes::add);
        assertThat(notes).containsExactly("Skipped 2 lines that are no index play.");
    }

    @Test
    void theLaterLineWinsAndASurrenderStaysUnlessItIsGivenUp() {
        Indices indices = Indices.parse("16,10,>=0,S\n16,10,>=5,Dh\n15,10,<0,H!\n15,10,>=4,S");
        assertThat(IntStream.of(-1, 0, 5)
                        .mapToObj(
                                count -> indices.chartAt(WITH_SURRENDER, count).cell("hard 16", "10")))
                .containsExactly("Rh", "Rs", "Dh");
        assertThat(IntStream.of(-1, 0, 4)
                        .mapToObj(
                                count -> indices.chartAt(WITH_SURRENDER, count).cell("hard 15", "10")))
                .containsExactly("H", "Rh", "Rs");
    }

    @Test
    void aPairFollowsItsOwnLinesAndThenThoseOfItsTotal() {
        Indices indices = Indices.parse("pair 5,10,>=6,P\nhard 10,10,>=4,Dh\nhard 16,10,>=0,S\npair 8,10,>=9,N");
        assertThat(IntStream.of(3, 4, 6).mapToObj(count -> decide(indices, againstATen("5 5"), count)))
                .containsExactly(Action.HIT, Action.DOUBLE, Action.SPLIT);
        assertThat(decide(indices, againstATen("8 8"), 3)).isEqualTo(Action.SPLIT);
        assertThat(decide(indices, againstATen("8 8"), 9)).isEqualTo(Action.STAND);
        assertThat(decide(indices, againstATen("8 8").afterSplit(4), 3)).isEqualTo(Action.STAND);
    }

    @Test
    void insuranceIsTakenOnlyByItsLineAndOnABlackjackToo() {
        Decision offer = Decision.ofInsurance(Rules.casino(), Cards.parse("A K"), Card.parse("A"));
        assertThat(decide(Indices.parse(CLEAN), offer, 3)).isEqualTo(Action.INSURE);
        assertThat(decide(Indices.parse(CLEAN), offer, 2)).isEqualTo(Action.DECLINE);
        assertThat(decide(Indices.none(), offer, 30)).isEqualTo(Action.DECLINE);
    }

    private static Decision againstATen(String cards) {
        return Decision.of(Rules.casino(), Cards.parse(cards), Card.parse("T"));
    }

    private static Action decide(Indices indices, Decision decision, int count) {
        return indices.decide(WITHOUT_SURRENDER, decision, count);
    }
}
