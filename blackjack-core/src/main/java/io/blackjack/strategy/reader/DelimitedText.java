package io.blackjack.strategy.reader;

import static io.blackjack.BlackjackException.Code.INVALID;

import io.blackjack.BlackjackException;
import io.blackjack.internal.Spaces;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts text into lines and fields, as spreadsheets, Markdown and people write them. Both readers start here. */
final class DelimitedText {
    /** As a separator, a space stands for any run of spaces and tabs. */
    static final char SPACES = ' ';

    private static final char MARKDOWN_BAR = '|';

    /** The separators, in the order in which they are tried on a header. */
    static final List<Character> SEPARATORS = List.of(',', ';', '\t', MARKDOWN_BAR, SPACES);

    private static final int LONGEST_TEXT = 1 << 20;

    private static final List<Character> BOX_DRAWING_BARS = List.of('│', '┃', '║');
    private static final List<Character> DASHES = List.of('‐', '–', '—', '−');
    private static final String MARKDOWN_EMPHASIS = "*`_";

    /** A quotation mark opens a field only at the field's start, so that one as in 12" does not swallow the file. */
    private static final Pattern QUOTED_FIELD = Pattern.compile("\"(?<![^,;\\s]\")[^\"]{0,200}+\"");

    private static final Pattern START_OF_JSON = Pattern.compile("[\\s\\[]*+\\{\\s*+\"");
    private static final Pattern ANY_LINE_BREAK = Pattern.compile("\\R");

    /**
     * A line of a file.
     *
     * @param number its place in the file, counted from 1
     */
    record Line(int number, String text) {}

    private DelimitedText() {}

    /** Returns the lines that hold a letter or a digit, which leaves out blank lines and the rules of a table. */
    static List<Line> lines(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new BlackjackException(INVALID, "The text is above 1 MB. A whole chart takes about 1 kB.");
        }
        String plain = withQuotedFieldsUnbroken(withPlainCharacters(text));
        if (START_OF_JSON.matcher(plain).lookingAt()) {
            throw new BlackjackException(INVALID, "The text is JSON, which is not read. Save it as CSV or as a table.");
        }
        String[] all = plain.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1);
        List<Line> lines = new ArrayList<>();
        for (int index = 0; index < all.length; index++) {
            if (hasLetterOrDigit(all[index])) {
                lines.add(new Line(index + 1, all[index]));
            }
        }
        return lines;
    }

    /** Returns a line's fields, without quotation marks, the spaces around them and Markdown's emphasis. */
    static List<String> fields(String line, char separator) {
        List<String> fields = new ArrayList<>();
        StringBuilder field = new StringBuilder();
        boolean quoted = false;
        for (int index = 0; index < line.length(); index++) {
            char c = line.charAt(index);
            boolean separates = c == separator || (separator == SPACES && c == '\t');
            if (c == '"') {
                quoted = !quoted;
            } else if (separates && !quoted) {
                fields.add(Spaces.trim(field.toString()));
                field.setLength(0);
            } else if (separator != MARKDOWN_BAR || MARKDOWN_EMPHASIS.indexOf(c) < 0) {
                field.append(c);
            }
        }
        fields.add(Spaces.trim(field.toString()));
        if (separator == SPACES) {
            fields.removeIf(String::isEmpty);
        }
        return fields;
    }

    /** Returns a field, or an empty one if the line is too short to have it. */
    static String fieldAt(List<String> fields, int index) {
        return index < fields.size() ? fields.get(index) : "";
    }

    private static String withPlainCharacters(String text) {
        // NFKC turns no-break spaces and full-width letters into plain ones.
        String plain = Normalizer.normalize(Spaces.withoutByteOrderMark(text), Normalizer.Form.NFKC);
        for (char bar : BOX_DRAWING_BARS) {
            plain = plain.replace(bar, MARKDOWN_BAR);
        }
        for (char dash : DASHES) {
            plain = plain.replace(dash, '-');
        }
        return plain;
    }

    /** A spreadsheet may keep a line break inside a quoted field. It becomes a space, so the row stays one line. */
    private static String withQuotedFieldsUnbroken(String text) {
        StringBuffer unbroken = new StringBuffer();
        Matcher field = QUOTED_FIELD.matcher(text);
        while (field.find()) {
            String oneLine = ANY_LINE_BREAK.matcher(field.group()).replaceAll(" ");
            field.appendReplacement(unbroken, Matcher.quoteReplacement(oneLine));
        }
        return field.appendTail(unbroken).toString();
    }

    private static boolean hasLetterOrDigit(String line) {
        for (int index = 0; index < line.length(); index++) {
            if (Character.isLetterOrDigit(line.charAt(index))) {
                return true;
            }
        }
        return false;
    }
}
