package io.blackjack.table;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.Refusals.assertRefused;
import static io.blackjack.table.Tables.ADA;
import static io.blackjack.table.Tables.dealt;
import static io.blackjack.table.Tables.events;
import static io.blackjack.table.Tables.played;
import static io.blackjack.table.Tables.seat;
import static io.blackjack.table.Tables.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import io.blackjack.RandomRules;
import io.blackjack.cards.Card;
import io.blackjack.cards.Cards;
import io.blackjack.cards.Pile;
import io.blackjack.cards.Seed;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Reason;
import io.blackjack.rules.Rules;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShoeTest {
    private static final Rules NEVER_BUSTS =
            Rules.parse("simple,penetration=90,scoring=never-busts", RandomRules.CUSTOM);

    @Test
    void shoeNumberNIsTheSeedsShuffleN() {
        Table table = Table.open(Rules.simple(), Seed.of(42)).join(ADA);
        for (int number = 0; number < 3; number++) {
            table = table.deal();
            List<Card> order = Cards.shuffled(Cards.deck(), Seed.of(42), number);
            assertThat(seat(table, ADA).hands().get(0).cards()).containsExactly(order.get(0), order.get(2));
            table = table.view().phase().isInRound() ? table.voidRound() : table;
        }
    }

    @Test
    void theShuffleComesOnceThePenetrationIsReached() {
        // 13 cards are exactly 25%.
        Table twelve = played(dealt("simple,penetration=25", "2 2 2 2 3 3 3 3 4 4 4 4"), "stand");
        twelve = played(twelve.deal(), "stand").deal();
        assertThat(played(twelve, "stand").view().isShuffleDue()).isFalse();
        assertThat(played(twelve, "stand").view().unseen().total()).isEqualTo(40);

        Table thirteen = played(twelve, "hit stand");
        assertThat(thirteen.view().isShuffleDue()).isTrue();
        assertThat(thirteen.view().remaining()).isEqualTo(39);
        assertThat(thirteen.view().unseen()).isEqualTo(Pile.of(Cards.deck()));
        assertThat(events(thirteen.deal())).startsWith("shuffled");
    }

    @Test
    void stackedCardsPutOffTheShuffleUntilTheyAreUsedUp() {
        Table first = played(dealt("simple", "T 9 3 3 5S 6 7S 8"), "stand");
        assertThat(first.view().isShuffleDue()).isFalse();
        assertThat(seat(first.deal(), ADA).hands().get(0).cards()).isEqualTo(Cards.parse("5S 7S"));
        assertThat(played(first.deal(), "stand").view().isShuffleDue()).isTrue();
    }

    @Test
    void stackedCardsMustExistInTheShoe() {
        assertRefused(INVALID, () -> stacked("simple", "AS AS")).contains("decks=1", "1 of AS");
        assertRefused(INVALID, () -> stacked("decks=2", "A A A A A A A A A")).contains("rank A", "holds 8");
        assertThat(stacked("decks=2", "A A A AS A A AS A").view().remaining()).isEqualTo(104);
    }

    @Test
    void aShoeThatRunsOutIsRefilledFromTheDiscardsAndThenShuffledWhole() {
        Table first = played(Table.open(NEVER_BUSTS, Seed.of(1)).join(ADA).deal(), "hit stand");
        Table dry = played(first.deal(), "hit ".repeat(44).strip());
        assertThat(events(dry)).contains("shuffled");
        assertThat(dry.view().remaining()).isEqualTo(4);
        List<Card> held = seat(dry, ADA).hands().get(0).cards();
        assertThat(held).doesNotHaveDuplicates();
        assertThat(Table.restore(dry.save(), RandomRules.CUSTOM)).isEqualTo(dry);
        assertThat(events(played(dry, "stand").deal())).startsWith("shuffled");
    }

    @Test
    void withNoCardLeftTheRoundIsVoid() {
        Table table = Table.open(NEVER_BUSTS.with("bets=1-10,dealer=s17"), Seed.of(1))
                .join(ADA, Chips.of(10))
                .betAll(Chips.of(10))
                .deal();
        for (String actions : List.of("stand", "hit ".repeat(49).strip())) {
            Table finished = played(table, actions);
            assertThat(seat(finished, ADA).hands().get(0).reason()).contains(Reason.VOID);
            assertThat(seat(finished, ADA).chips()).isEqualTo(Chips.of(10));
            assertThat(events(finished))
                    .filteredOn(event -> event.startsWith("hole-card-turned"))
                    .hasSize(1);
        }
    }
}
