package examples;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import io.blackjack.cards.Card;
import io.blackjack.rules.Chips;
import io.blackjack.rules.Rules;
import io.blackjack.table.Event;
import io.blackjack.table.Move;
import io.blackjack.table.Table;
import io.blackjack.table.TableView;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Has Jackson 3 use the library's own forms. Jackson 2 takes the same two mix-ins, and needs nothing else. */
@SuppressWarnings("serial")
final class BlackjackModule extends SimpleModule {
    BlackjackModule() {
        Stream.of(TableView.class, Event.class, Table.class).forEach(type -> setMixInAnnotation(type, AsJson.class));
        Stream.of(Move.class, Rules.class, Card.class).forEach(type -> setMixInAnnotation(type, AsText.class));
        // JSON text needs no help with chips, but Jackson 3 builds a tree only from the JDK's own numbers.
        addSerializer(Chips.class, new ValueSerializer<>() {
            @Override
            public void serialize(Chips chips, JsonGenerator json, SerializationContext context) {
                json.writeNumber(chips.toBigDecimal());
            }
        });
    }

    /** A table is written as its view and events, which hold no secret. */
    interface AsJson {
        @JsonValue
        @JsonRawValue
        String toJson();
    }

    /** Only the signatures count: Jackson calls the library's methods that have the same. */
    abstract static class AsText {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static Object parse(String text) {
            throw new UnsupportedOperationException();
        }

        @JsonValue
        @Override
        public abstract String toString();
    }
}
