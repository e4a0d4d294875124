package io.blackjack.strategy;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Spaces;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into lines and fields, as spreadsheets, Markdown and people write them. */
final class Sheet {
    /** A space stands for any run of them. */
    static final String SEPARATORS = ",;\t| ";

    private static final int LONGEST = 1 << 20;
    private static final Pattern QUOTED_FIELD = Pattern.compile("(?<![^,;\\s])\"[^\"]{0,200}+\"");

    private Sheet() {}

    static List<String> lines(String text) {
        if (text.length() > LONGEST) {
            throw new BlackjackException(INVALID, "The text is above 1 MB. A whole chart takes about 1 kB.");
        }
        // This form turns no-break spaces and full-width letters into plain ones.
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace((char) 0xFEFF, ' ')
                .replaceAll("[│┃║]", "|")
                .replaceAll("[‐–—−]", "-");
        StringBuffer unbroken = new StringBuffer();
        Matcher field = QUOTED_FIELD.matcher(plain);
        while (field.find()) {
            field.appendReplacement(
                    unbroken, Matcher.quoteReplacement(field.group().replaceAll("\\R", " ")));
        }
        return List.of(field.appendTail(unbroken).toString().split("\r\n|\r|\n", -1));
    }

    /** Without quotes, outer spaces and Markdown's emphasis. */
    static List<String> fields(String line, char separator) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        for (char c : (line + separator).toCharArray()) {
            if (c == '"') {
                quoted = !quoted;
            } else if (!quoted && (c == separator || (separator == ' ' && c == '\t'))) {
                fields.add(Spaces.trim(field.toString()));
                field.setLength(0);
            } else if (separator != '|' || "*`_".indexOf(c) < 0) {
                field.append(c);
            }
        }
        if (quoted) {
            fields.add(Spaces.trim(field.substring(0, field.length() - 1)));
        }
        fields.removeIf(word -> separator == ' ' && word.isEmpty());
        return fields;
    }

    static String at(List<String> fields, int index) {
        return index >= 0 && index < fields.size() ? fields.get(index) : "";
    }

    /** Without quotes, commas cut a name such as A,7 into pieces. No cell of a chart looks like a card. */
    static List<String> withNameRejoined(List<String> fields, int nameAt) {
        for (int end = Math.min(nameAt + 3, fields.size()); end > nameAt + 1; end--) {
            String name = String.join(",", fields.subList(nameAt, end));
            if (!Rows.named(name, "").isEmpty()) {
                List<String> rejoined = new ArrayList<>(fields);
                rejoined.subList(nameAt, end).clear();
                rejoined.add(nameAt, name);
                return rejoined;
            }
        }
        return fields;
    }
}
