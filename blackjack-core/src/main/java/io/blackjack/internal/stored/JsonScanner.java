package io.blackjack.internal.stored;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import io.blackjack.internal.Spaces;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Steps through the tokens of a JSON text, and refuses with the place of the first that is wrong. */
public final class JsonScanner {
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    private static final String HEX_DIGITS = "0123456789abcdef0123456789ABCDEF";

    private final String text;
    private int at;
    private int tokenStart;

    public JsonScanner(String text, int longest) {
        if (text.length() > longest) {
            throw new BlackjackException(Code.INVALID, "It is longer than " + longest + " characters.");
        }
        this.text = text;
    }

    public boolean isNext(String symbol) {
        at = Spaces.skip(text, at);
        return text.startsWith(symbol, at);
    }

    /** Steps over the symbol if it comes next, and returns whether it did. */
    public boolean accept(String symbol) {
        boolean found = isNext(symbol);
        if (found) {
            at += symbol.length();
        }
        return found;
    }

    public void expect(String symbol) {
        if (!accept(symbol)) {
            throw expected('"' + symbol + '"');
        }
    }

    public void expectEnd() {
        at = Spaces.skip(text, at);
        if (at < text.length()) {
            throw expected("nothing more");
        }
    }

    public <T> List<T> list(Supplier<T> item) {
        List<T> items = new ArrayList<>();
        expect("[");
        if (!accept("]")) {
            do {
                items.add(item.get());
            } while (accept(","));
            expect("]");
        }
        return items;
    }

    public String string() {
        if (!accept("\"")) {
            throw expected("a name in quotes");
        }
        tokenStart = at - 1;
        StringBuilder value = new StringBuilder();
        while (at < text.length() && text.charAt(at) >= ' ') {
            char c = text.charAt(at++);
            if (c == '"') {
                return value.toString();
            }
            value.append(c == '\\' ? escaped() : c);
        }
        throw expected("a closing quote");
    }

    /** Takes the characters of a number without checking them. There are none if something else comes next. */
    public String numeral() {
        at = Spaces.skip(text, at);
        tokenStart = at;
        while (isAtOneOf("0123456789-+.eE")) {
            at++;
        }
        return text.substring(tokenStart, at);
    }

    /** Refuses the string or numeral that was just read. */
    public BlackjackException expectedInstead(String what) {
        at = tokenStart;
        return expected(what);
    }

    public BlackjackException expected(String what) {
        String where = at < text.length() ? " at character " + (at + 1) + "." : ", but the text ends.";
        return new BlackjackException(Code.INVALID, "Expected " + what + where);
    }

    private char escaped() {
        if (!text.startsWith("u", at)) {
            return ESCAPED.charAt(oneOf(ESCAPES, "a JSON escape"));
        }
        at++;
        int code = 0;
        for (int i = 0; i < 4; i++) {
            code = 16 * code + oneOf(HEX_DIGITS, "a hexadecimal digit") % 16;
        }
        return (char) code;
    }

    private int oneOf(String characters, String description) {
        if (!isAtOneOf(characters)) {
            throw expected(description);
        }
        return characters.indexOf(text.charAt(at++));
    }

    private boolean isAtOneOf(String characters) {
        return at < text.length() && characters.indexOf(text.charAt(at)) >= 0;
    }
}
