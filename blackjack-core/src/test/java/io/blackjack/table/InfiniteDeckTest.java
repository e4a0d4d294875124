package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.Score;
import io.blackjack.strategy.Decision;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfiniteDeckTest {
    private static final Rules TEXTBOOK = Rules.parse("textbook");

    @Test
    void aDealerWhoWouldDrawForEverStopsAt64CardsAndTheRoundIsVoid() {
        Rules rules = TEXTBOOK.withScoring("always-five", cards -> Score.hard(5));
        Table finished = played(Table.open(rules, Seed.of(1)).join(ADA).deal(), "stand");
        assertThat(finished.view().dealer().cards()).hasSize(64);
        assertThat(finished.events()).map(Event::kind).contains(Event.Kind.ROUND_VOIDED);
        assertThat(Table.restore(finished.save(), rules.own())).isEqualTo(finished);
    }

    @Test
    void eachRoundDrawsFromItsOwnShoeNumberAsTheManualSays() throws NoSuchAlgorithmException {
        Table table = Table.open(TEXTBOOK, Seed.of(7)).join(ADA);
        for (long shoe = 0; shoe < 5; shoe++) {
            table = table.deal();
            byte[] input =
                    ByteBuffer.allocate(44).putLong(24, 7).putLong(32, shoe).array();
            ByteBuffer words =
                    ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(input));
            for (Card card : cardsDealt(table).subList(0, 3)) {
                assertThat(card).isEqualTo(Cards.deck().get((int) (Integer.toUnsignedLong(words.getInt()) % 52)));
            }
            table = new RandomPlay(shoe).finishRound(table);
        }
    }

    @Test
    void stackedCardsLastOverSeveralRoundsAndTheDrawsThenStartFromTheFirst() {
        Table second = played(dealt("textbook", "TS 9H TS 9H 2C"), "stand").deal();
        Table unstacked = played(dealt("textbook", "TS 9H TS 9H"), "stand").deal();
        assertThat(cardsDealt(second).get(0)).hasToString("2C");
        assertThat(cardsDealt(second).subList(1, 3))
                .isEqualTo(cardsDealt(unstacked).subList(0, 2));
    }

    @Test
    void aHandMayHoldAnyNumberOfOneCard() {
        Table table = played(dealt("textbook,scoring=aces-low", "AS ".repeat(30)), "hit ".repeat(18));
        assertThat(Decision.of(table.view()).cards()).hasSize(20);
        assertThat(Table.restore(table.save())).isEqualTo(table);
        assertThat(Table.imagine(table.view(), Seed.of(1)).view()).isEqualTo(table.view());
        assertThat(Decision.of(
                                TEXTBOOK,
                                Cards.parse("2S ".repeat(9)),
                                Cards.parse("2S").get(0))
                        .withSeen(Cards.parse("2S ".repeat(99)))
                        .unseen())
                .isEqualTo(TEXTBOOK.shoe());
    }

    @Test
    void theDeckIsAlwaysWholeAndIsNeverShuffled() {
        Table table = dealt("decks=infinite,without=T,penetration=0", "9 8 7 6");
        assertThat(table.rules().decks()).isEqualTo(1);
        assertThat(table.events()).noneMatch(event -> event.kind() == Event.Kind.SHUFFLED);
        assertThat(table.view().toJson()).contains("\"shoe\":{\"remaining\":48,\"shuffleDue\":false}");
        assertThat(table.view().unseen()).isEqualTo(table.rules().shoe());
        assertRefused(INVALID, () -> stacked("decks=infinite,without=T", "TS")).contains("no TS");
    }

    @Test
    void aSaveStaysSmall() {
        Table table = Table.open(TEXTBOOK, Seed.of(1)).join(ADA);
        for (int round = 0; round < 1000; round++) {
            table = new RandomPlay(round).finishRound(table.deal());
        }
        assertThat(table.save()).hasSizeLessThan(900);
    }

    @ParameterizedTest
    @CsvSource({
        "textbook, 9 A 5 7 K, hit, equal-total",
        "textbook, A A K K, '', both-blackjack",
        "textbook, 9 A 5 6 K, hit stand, dealer-blackjack",
        "'textbook,ties=dealer', 9 A 5 7 K, hit, equal-total",
        "'textbook,21-ties-blackjack=no', 9 A 5 7 K, hit, dealer-blackjack"
    })
    void any21TiesWithABlackjackInTheTextbook(String rules, String cards, String actions, String reason) {
        Table table = actions.isEmpty() ? dealt(rules, cards) : played(dealt(rules, cards), actions);
        assertThat(seat(table, ADA).hands().get(0).reason().orElseThrow()).hasToString(reason);
    }

    private static List<Card> cardsDealt(Table table) {
        return table.events().stream().flatMap(event -> event.card().stream()).toList();
    }
}
