package io.blackjack.internal.language;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import io.blackjack.Messages;
import io.blackjack.internal.Detail;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.ScreenText;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A refusal that a player can cause, and that is therefore worded by a catalogue:
 *
 * <pre>{@code
 * PlayerRefusal.of(NOT_YOUR_TURN, "refusal.not-your-turn", Detail.action(action), Detail.player(name))
 * }</pre>
 *
 * <p>The details fill the placeholders of the same names. A message need not show them all.
 */
public record PlayerRefusal(String key, List<Detail> details) {
    public static BlackjackException of(Code code, String key, Detail... details) {
        PlayerRefusal refusal = new PlayerRefusal(key, List.of(details));
        String english = refusal.in(Messages.english(), name -> name, text -> text);
        // The exception knows this one kind of argument, and then takes the sentence as it is.
        return new BlackjackException(code, english, refusal);
    }

    /** Words the refusal in a language, with an embedder's names for players and its quoting of users' text. */
    public String in(Messages words, UnaryOperator<String> names, UnaryOperator<String> quoting) {
        Map<String, Object> values = new HashMap<>();
        for (Detail detail : details) {
            boolean mayPickPluralForm = detail.kind() == Detail.Kind.NUMBER && detail.value() instanceof BigDecimal;
            values.put(detail.name(), mayPickPluralForm ? detail.value() : shown(detail, words, names, quoting));
        }
        return words.text(key, values);
    }

    private static String shown(
            Detail detail, Messages words, UnaryOperator<String> names, UnaryOperator<String> quoting) {
        List<String> items = ImmutableList.map(detail.items(), item -> switch (detail.kind()) {
            case PLAIN -> detail.phraseIn(words).orElse(item);
            case TYPED -> quoting.apply(ScreenText.printable(item));
            case SEATED -> names.apply(item);
            case NUMBER -> words.number(item);
            case ACTION -> Labels.action(words, item);
            case SIDE_BET -> Labels.sideBet(words, item);
        });
        return detail.conjunction().equals("or") ? words.oneOf(items) : words.allOf(items);
    }
}
