package io.blackjack;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes a bundled catalogue out for a translator. The comments that explain the messages stand only in the English
 * file, so the listing of another language takes them from there, and shows the English text above each of its own.
 */
final class CatalogueListing {
    private CatalogueListing() {}

    static String of(String language) {
        List<String> english = Catalogue.bundledLines("en");
        boolean isTranslated = Catalogue.BUNDLED.contains(language) && !language.equals("en");
        return String.join("\n", isTranslated ? translated(english, language) : english) + "\n";
    }

    private static List<String> translated(List<String> english, String language) {
        // A file's opening comment, which says who translated it, ends at its first empty line.
        List<String> own = Catalogue.bundledLines(language);
        List<String> lines = new ArrayList<>(own.subList(0, own.indexOf("") + 1));
        for (String line : english) {
            if (line.isEmpty() || line.startsWith("#")) {
                lines.add(line);
                continue;
            }
            String key = line.substring(0, line.indexOf(" = "));
            String message = PluralForm.withoutForm(key);
            if (key.equals(message) || key.equals(PluralForm.OTHER.keyOf(message))) {
                if (!key.equals(Catalogue.LANGUAGE)) {
                    lines.add("# English: " + line.substring(line.indexOf(" = ") + " = ".length()));
                }
                addEveryForm(message, Catalogue.bundled(language), lines);
            }
        }
        return lines;
    }

    private static void addEveryForm(String message, Catalogue catalogue, List<String> lines) {
        Stream.concat(Stream.of(message), Stream.of(PluralForm.values()).map(form -> form.keyOf(message)))
                .forEach(key -> catalogue.exactly(key).ifPresent(text -> lines.add(key + " = " + text)));
    }
}
