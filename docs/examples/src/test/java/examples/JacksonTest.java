package examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.blackjack.cards.Card;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

class JacksonTest {
    private static final ObjectMapper JACKSON_2 = new ObjectMapper();
    private static final JsonMapper JACKSON_3 = new JsonMapper();
    private static final JsonMapper WITH_MODULE =
            JsonMapper.builder().addModule(new BlackjackModule()).build();

    record Bet(Chips amount) {}

    record Request(Rules rules, Move move, Card card) {}

    record Answer(TableView view, List<Event> events, Table table) {}

    @ParameterizedTest
    @CsvSource({
        "25, 25",
        "7.5, 7.50",
        "0.07, 0.07",
        "-1e2, -100",
        "\"7.50\", 7.50",
        "9999999999999.99, 9999999999999.99",
        "1000000000000000, 1000000000000000"
    })
    void chipsAreTheirExactNumberWithNoModule(String read, String written) throws Exception {
        String json = "{\"amount\":" + read + "}";
        Bet bet = new Bet(Chips.valueOf(written));

        assertEquals(bet, JACKSON_2.readValue(json, Bet.class));
        assertEquals(bet, JACKSON_3.readValue(json, Bet.class));
        assertEquals("{\"amount\":" + written + "}", JACKSON_2.writeValueAsString(bet));
        assertEquals("{\"amount\":" + written + "}", JACKSON_3.writeValueAsString(bet));
        assertEquals(bet, WITH_MODULE.treeToValue(WITH_MODULE.valueToTree(bet), Bet.class));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.001", "900719925474099.93", "1e30", "100000000000000000000", "\"lots\"", "true"})
    void whatIsNoExactAmountIsRefused(String amount) {
        String json = "{\"amount\":" + amount + "}";

        assertThrows(com.fasterxml.jackson.core.JacksonException.class, () -> JACKSON_2.readValue(json, Bet.class));
        assertThrows(JacksonException.class, () -> JACKSON_3.readValue(json, Bet.class));
    }

    @Test
    void theModuleUsesTheLibrarysOwnForms() throws Exception {

        SimpleModule same = new SimpleModule();
        List.of(TableView.class, Event.class, Table.class)
                .forEach(type -> same.setMixInAnnotation(type, BlackjackModule.AsJson.class));
        List.of(Move.class, Rules.class, Card.class)
                .forEach(type -> same.setMixInAnnotation(type, BlackjackModule.AsText.class));
        ObjectMapper jackson2 = new ObjectMapper().registerModule(same);

        Request request = new Request(Rules.parse("vegas,decks=2"), Move.parse("bet 25 Ada"), Card.parse("AS"));
        String sent = "{\"rules\":\"vegas,decks=2\",\"move\":\"bet 25 Ada\",\"card\":\"AS\"}";
        assertEquals(sent, jackson2.writeValueAsString(request));
        assertEquals(sent, WITH_MODULE.writeValueAsString(request));
        assertEquals(request, jackson2.readValue(sent, Request.class));
        assertEquals(request, WITH_MODULE.readValue(sent, Request.class));

        Table table = Table.open(Rules.simple()).join("Ada");
        Answer answer = new Answer(table.view(), table.events(), table);
        String answered = "{\"view\":%s,\"events\":[%s],\"table\":%s}"
                .formatted(table.view().toJson(), table.events().get(0).toJson(), table.toJson());
        assertEquals(answered, jackson2.writeValueAsString(answer));
        assertEquals(answered, WITH_MODULE.writeValueAsString(answer));
    }
}
