package io.blackjack.rules;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Nullable;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Reads rules from the map that a config file's reader has made, in which neither keys nor values need be strings. */
final class ConfigSettings {
    /** YAML 1.1 reads digits with a colon between them as it does minutes and seconds. */
    private static final int YAML_BASE = 60;

    private ConfigSettings() {}

    static KeyValues read(Map<?, ?> settings) {
        KeyValues values = KeyValues.DEFAULTS;
        Set<String> given = new HashSet<>();
        for (Map.Entry<?, ?> setting : settings.entrySet()) {
            Key<?> key =
                    Keys.named(textOf(setting.getKey()).toLowerCase(Locale.ROOT).replace('_', '-'));
            if (!given.add(key.name())) {
                throw new BlackjackException(INVALID, "The rule {key} is given twice, in two spellings.", key.name());
            }
            String text = textOf(setting.getValue());
            refuseRatioMisreadByYaml(key, text);
            values = values.with(key, text);
        }
        return values;
    }

    private static String textOf(@Nullable Object value) {
        if (value instanceof Double number && Double.isFinite(number)) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        return value == null ? "" : value.toString().replaceAll("[\\s\\h]", "");
    }

    /** The number is not taken for the ratio, since 150 may as well have been written for a percentage. */
    private static void refuseRatioMisreadByYaml(Key<?> key, String text) {
        if (text.matches("[0-9]{2,4}") && !key.type().accepts(text)) {
            int number = Integer.parseInt(text);
            String ratio = number / YAML_BASE + ":" + number % YAML_BASE;
            if (number > YAML_BASE && key.type().accepts(ratio)) {
                throw new BlackjackException(
                                INVALID,
                                "The rule {key} cannot be {number}. YAML reads {ratio} as that number, unless"
                                        + " it stands in quotes.",
                                key.name(),
                                number,
                                ratio)
                        .with("why", "rule-value");
            }
        }
    }
}
