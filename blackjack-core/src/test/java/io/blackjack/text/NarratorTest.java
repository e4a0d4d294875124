package io.blackjack.text;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.BlackjackException.Code.NOT_YOUR_TURN;
import static io.blackjack.BlackjackException.Code.UNKNOWN_PLAYER;
import static io.blackjack.Refusals.refusalOf;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.moved;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.BlackjackException;
import io.blackjack.analysis.Analysis;
import io.blackjack.cards.Card;
import io.blackjack.history.Stats;
import io.blackjack.rules.Action;
import io.blackjack.strategy.Decision;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarratorTest {
    private final Narrator plain = Narrator.plain();
    private final Narrator chat = plain.withNames(id -> "<@" + id + ">").withQuoting(text -> text.replace("@", "(at)"));

    @Test
    void aRoundIsToldInAFewSentences() {
        Table table = moved(
                stacked("casino", "AS TD 6H 6D 6C TC 4S 9H 9D"),
                "seat any 100 Ada",
                "seat any 1 Bo",
                "bet 1",
                "deal",
                "double",
                "hit",
                "leave Bo");
        assertThat(plain.tell(table.events()))
                .containsExactly(
                        "Ada sits down with 100 chips.",
                        "Bo sits down with 1 chip.",
                        "Ada bets 1 on the next round.",
                        "Bo bets 1 on the next round.",
                        "The dealer shuffles and shows 6♥.",
                        "Ada is dealt A♠ 6♦ (soft 17).",
                        "Bo is dealt 10♦ 6♣ (16).",
                        "Ada doubles and draws 4♠.",
                        "Bo hits and draws 9♥. Bo busts.",
                        "The dealer turns over 10♣ and draws 9♦.",
                        "Ada wins 2. The dealer busts with 25, against 21.",
                        "The dealer wins 1. Bo busts with 25, against 25.",
                        "Bo leaves.");
    }

    @Test
    void aResultNamesItsHandAndStatesTheInsurance() {
        Table table = moved(dealt("casino", "8S AH 8D 7C TS 9C"), "insure", "split", "stand", "stand");
        assertThat(chat.withCards(Card::toString).tell(table.events()))
                .containsExactly(
                        "<@Ada> insures.",
                        "The dealer has no blackjack.",
                        "<@Ada> splits.",
                        "<@Ada> draws TS to hand 1.",
                        "<@Ada> stands.",
                        "<@Ada> draws 9C to hand 2.",
                        "<@Ada> stands.",
                        "The dealer turns over 7C.",
                        "Hand 1. A push. <@Ada> and the dealer both have 18.",
                        "Hand 2. The dealer wins 10. The dealer's 18 is higher than <@Ada>'s 17. <@Ada>'s insurance"
                                + " loses 5. In all, <@Ada> loses 15.");
        assertThat(table.events().stream().map(plain::tell).filter(sentence -> sentence.contains("insurance")))
                .containsExactly("Ada's insurance loses 5.");
    }

    @ParameterizedTest
    @CsvSource({
        "casino, A 9 K 7, ''",
        "casino, A K K A, ''",
        "casino, A A K 5, decline",
        "casino, 9 K 9 A, ''",
        "european, T K 6 T A, hit"
    })
    void aBlackjackIsNeverSoftTwentyOne(String rules, String cards, String action) {
        Table table = moved(stacked(rules, cards), "seat any 100 Ada", "bet 10", "deal");
        String told = plain.tell(table.events())
                + plain.ask(table.view())
                + (action.isEmpty() ? "" : plain.tell(played(table, action).events()));
        assertThat(told).contains("blackjack").doesNotContain("soft 21", "against 21");
    }

    @Test
    void theQuestionIsWhatTheTableWaitsFor() {
        Table empty = stacked("bets=5-50", "");
        assertThat(plain.ask(empty.view())).contains("empty");
        assertThat(plain.ask(moved(empty, "seat any 9 Ada").view())).isEqualTo("Place your bets, from 5 to 50.");
        assertThat(plain.ask(moved(empty, "seat any 9 Ada", "bet 5").view())).contains("ready to deal");
        assertThat(chat.withActions(action -> "/" + action)
                        .ask(played(dealt("casino", "8 9 8 9 A"), "split").view()))
                .isEqualTo("<@Ada>, hand 1 has soft 19: /hit, /stand or /double?");
    }

    @Test
    void usersTextIsQuotedAndDisplayNamesAreNot() {
        Table table = dealt("casino", "T T 9 9 9 9", "17", "42");
        assertThat(chat.explain(refusalOf(UNKNOWN_PLAYER, () -> table.leave("@everyone"))))
                .isEqualTo("Nobody called \"(at)everyone\" is at the table. Seated: <@17> and <@42>.");
        assertThat(chat.explain(refusalOf(NOT_YOUR_TURN, () -> moved(table, "hit 42"))))
                .isEqualTo("Cannot hit: it is <@17>'s turn.");
        assertThat(plain.withQuoting(text -> "`" + text + "`")
                        .tell(table.join("@here").events()))
                .containsExactly("`@here` sits down.");
        assertThat(chat.explain(new BlackjackException(INVALID, "No @here."))).isEqualTo("No (at)here.");
    }

    @Test
    void theCoachNamesThePlayerAndTheHandAndSaysWhenTheChartIsBeaten() {
        TableView view = played(dealt("casino", "8 TS 8 9 3"), "split").view();
        assertThat(plain.review(view, Analysis.advise(view), Action.DOUBLE)).isEmpty();
        assertThat(plain.review(view, Analysis.advise(view), Action.STAND).orElseThrow())
                .matches("Ada, hand 1, with 11 against 10♠: double was better than stand. The slip costs"
                        + " 7.\\d\\d chips .*");

        TableView rich = played(dealt("single-deck", "5 T 5 9 6"), "hit").view();
        assertThat(plain.advise(Analysis.advise(rich)))
                .isEqualTo("Best: stand for these exact cards, though basic strategy says hit.");
        assertThat(plain.review(rich, Analysis.advise(rich), Action.STAND).orElseThrow())
                .contains("stand is better");
        assertThat(Analysis.advise(rich).isMistake(Action.STAND)).isFalse();
        assertThat(Analysis.advise(view).isMistake(Action.STAND)).isTrue();
    }

    @Test
    void sideBetsTiesAndTheBalanceAreTold() {
        Table won = moved(
                stacked("ties=player,perfect-pairs=yes", "9S TH 9H 8C"),
                "seat any 50 Ada",
                "bet 10",
                "side perfect-pairs 1",
                "deal");
        assertThat(won.events()).map(plain::tell).contains("Ada is dealt 9♠.");
        won = moved(won, "stand");
        assertThat(String.join(" ", plain.tell(won.events())))
                .contains(
                        "both have 18, and that goes to the player.",
                        "Ada's bet on Perfect Pairs wins 6. A red and black pair pays 6:1.");
        Table lost = moved(dealt("ties=dealer", "9 T 9 8"), "stand");
        assertThat(String.join(" ", plain.tell(lost.events()))).contains("and that goes to the dealer.");
        Table pushed = moved(dealt("casino", "9 T 9 8"), "stand");
        assertThat(Stream.of(won, lost, pushed)
                        .map(table -> plain.sumUp(
                                Stats.none().plus(table.finishedRounds()).player("Ada"))))
                .containsExactly(
                        "Ada won 1 round, pushed 0 and lost 0. Ada is up 16.",
                        "Ada won 0 rounds, pushed 0 and lost 1. Ada is down 10.",
                        "Ada won 0 rounds, pushed 1 and lost 0. Ada is even.");
    }

    @Test
    void aRescueSaysWhatComesBackBeforeAndAfter() {
        Table doubled = played(dealt("rescue=yes", "6 T 5 9 2"), "double");
        assertThat(plain.ask(doubled.view())).startsWith("Surrendering now gives back 10 of the 20 staked.");
        assertThat(plain.weigh(doubled.view(), Analysis.advise(doubled.view())))
                .startsWith("On average, in chips for the whole hand: surrender -10.00 and stand -10.");
        assertThat(plain.tell(played(doubled, "surrender").events()))
                .endsWith("The dealer wins 10. Ada surrenders 13, against 19. That gives back 10 of the 20 staked.");
    }

    @Test
    void valuesSayWhatTheyAreOf() {
        assertThat(Stream.of(dealt("casino", "A A K 9"), dealt("casino", "9 A 7 9"), dealt("simple", "T 9 T 9"))
                        .map(table -> plain.weigh(table.view(), Analysis.advise(table.view()))))
                .satisfiesExactly(
                        // 95 of the 309 unseen cards are tens, so declining wins 15 with a chance of 214/309.
                        evenMoney -> assertThat(evenMoney).endsWith("whole hand: decline +10.39 and insure +10.00."),
                        insurance -> assertThat(insurance).endsWith("insurance alone: decline 0.00 and insure -0.34."),
                        noBets -> assertThat(noBets).startsWith("On average, where a plain win is +1: stand +0.9"));
    }

    @Test
    void theDealersOddsLeaveOutWhatCannotHappen() {
        assertThat(plain.tell(Analysis.dealerOdds(
                        Decision.of(dealt("hole=none", "9 T 9").view()))))
                .matches("The dealer ends on 17 \\(1\\d\\.\\d%\\), .* blackjack \\(7.8%\\) or a bust \\(2\\d.\\d%\\).");
        assertThat(plain.tell(Analysis.dealerOdds(
                        Decision.of(dealt("simple", "9 T 9 8").view()))))
                .doesNotContain("blackjack", "bust");
    }
}
