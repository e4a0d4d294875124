package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.Detail;
import io.blackjack.cards.Card;
import io.blackjack.cards.Rank;
import io.blackjack.scoring.CardValues;
import java.util.Comparator;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** Reads and writes values for ranks, such as {@code J:2/Q:3/K:4/A:11}. */
final class ValuesNotation {
    private static final String VALUE = "(?:10|[2-9atjqk]):[0-9]{1,3}";

    /** The form of the text in lower case. */
    static final String FORM = VALUE + "(?:/" + VALUE + "){0,12}";

    private ValuesNotation() {}

    /** No name of a strategy has a colon. */
    static boolean isValues(String scoring) {
        return scoring.indexOf(':') >= 0;
    }

    /** Returns the values that are not the usual ones, from the 2 up to the ace. A named ace is never usual. */
    static Map<Rank, Integer> read(String text) {
        Map<Rank, Integer> values = new TreeMap<>(
                Comparator.comparing((Rank rank) -> rank == Rank.ACE).thenComparing(Rank::ordinal));
        for (String item : text.split("/", -1)) {
            String[] rankAndValue = item.split(":", -1);
            if (values.put(Card.parse(rankAndValue[0]).rank(), Integer.parseInt(rankAndValue[1])) != null) {
                throw new BlackjackException(
                        INVALID, "refusal.rules.card-value", Detail.of("most", CardValues.HIGHEST));
            }
        }
        values.entrySet()
                .removeIf(value -> value.getKey() != Rank.ACE
                        && value.getValue() == value.getKey().points());
        return values;
    }

    /** Returns the one spelling of a scoring, so that equal rules are written alike. */
    static String normalized(String scoring) {
        if (!isValues(scoring)) {
            return scoring;
        }
        Map<Rank, Integer> unusual = read(scoring);
        CardValues values = CardValues.of(unusual);
        StringJoiner text = new StringJoiner("/");
        unusual.forEach((rank, value) -> text.add(rank.letter() + ":" + value));
        return OwnRules.BUILT_IN_SCORING.entrySet().stream()
                .filter(builtIn -> values.equals(builtIn.getValue()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(text.toString());
    }
}
