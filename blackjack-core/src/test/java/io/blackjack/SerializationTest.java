package io.blackjack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.blackjack.cards.Card;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Payout;
import io.blackjack.rules.Rules;
import io.blackjack.scoring.ScoringStrategy;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.Tables;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SerializationTest {
    private static final List<Object> VALUES = List.of(
            Tables.moved(Tables.dealt("vegas,decks=2", "8 9 8 7"), "credit 5 Ada", "split"),
            Rules.parse("pontoon,scoring=J:2/Q:3/K:4/A:11"),
            Move.parse("at 5f0c side 21+3 5 Ada Lovelace"),
            Chips.parse("-7.50"),
            Chips.ofHundredths(Long.MAX_VALUE),
            Card.parse("TH"));

    private static byte[] written(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
            stream.writeObject(value);
        }
        return bytes.toByteArray();
    }

    private static Object read(byte[] bytes) throws IOException, ClassNotFoundException {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    @Test
    void valuesComeBackEqual() throws Exception {
        assertThat(read(written(VALUES))).isEqualTo(VALUES);
    }

    @Test
    void aStoredStreamStillOpens() throws Exception {
        Path stored = Path.of("src/test/resources/released/serialized-1.bin");
        assertThat(read(Files.readAllBytes(stored))).isEqualTo(VALUES);
    }

    @Test
    void rulesThatHoldAFunctionAreRefusedWithTheWayToStoreThem() {
        List<Rules> withFunctions = List.of(
                Rules.casino().withScoring("mine", ScoringStrategy.standard()),
                Rules.casino().withPayout("mine", showdown -> Payout.DRAW),
                Rules.casino()
                        .withSideBet("mine", Rules.parse("21+3").sideBets().get("21+3")));
        for (Rules rules : withFunctions) {
            for (Object value : List.of(rules, Table.open(rules))) {
                assertThatThrownBy(() -> written(value))
                        .isInstanceOf(NotSerializableException.class)
                        .hasMessageContainingAll("mine", "functions of your own", "Table.restore");
            }
        }
    }

    @Test
    void functionsThatTheRulesDoNotNameAreNoObstacle() throws Exception {
        Rules rules = Rules.parse("vegas", RandomRules.CUSTOM);

        assertThat(read(written(rules))).isEqualTo(rules);
    }
}
