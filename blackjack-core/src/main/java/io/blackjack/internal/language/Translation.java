package io.blackjack.internal.language;

import static io.blackjack.BlackjackException.Code.INVALID;
import static io.blackjack.internal.Refusal.typed;

import io.blackjack.BlackjackException;
import io.blackjack.internal.ImmutableList;
import io.blackjack.internal.Refusal;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The catalogues that one language draws on, in order: an embedder's own, the bundled one, and last the English. */
public final class Translation {
    private final Locale locale;

    /** All the catalogues that come before the English one. */
    private final List<Catalogue> translated;

    public Translation(Locale locale, List<Catalogue> own) {
        this.locale = locale;
        String language = locale.getLanguage();
        boolean isTranslated = Catalogue.BUNDLED.contains(language) && !language.equals("en");
        translated = isTranslated ? ImmutableList.plus(own, Catalogue.bundled(language)) : own;
    }

    /** Returns a message with its placeholders still open, in the plural form that the values call for. */
    public String template(String key, Map<String, ?> values) {
        String english = Catalogue.english().text(key, PluralForm.OTHER).orElseThrow(() -> unknown(key));
        Optional<BigDecimal> counted = countedNumber(english, values);
        for (Catalogue catalogue : translated) {
            Optional<String> text = catalogue.text(key, formFor(counted, locale));
            if (text.isPresent()) {
                return text.get();
            }
        }
        return Catalogue.english().text(key, formFor(counted, Locale.ENGLISH)).orElse(english);
    }

    List<Catalogue> catalogues() {
        return ImmutableList.plus(translated, Catalogue.english());
    }

    static BlackjackException unknown(String key) {
        return Refusal.of(INVALID, "There is no message \"{key}\".", typed(key));
    }

    /** The first number in the English text picks the form, wherever a translation puts it. */
    private static Optional<BigDecimal> countedNumber(String english, Map<String, ?> values) {
        for (String name : Template.placeholders(english)) {
            Object value = values.get(name);
            if (value != null && Numbers.isNumber(value)) {
                return Optional.of(new BigDecimal(value.toString()));
            }
        }
        return Optional.empty();
    }

    private static PluralForm formFor(Optional<BigDecimal> counted, Locale language) {
        return counted.map(number -> PluralForm.of(number, language)).orElse(PluralForm.OTHER);
    }
}
