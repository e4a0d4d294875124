package io.blackjack.lastpanther;

import io.blackjack.BlackjackException;
import io.blackjack.BlackjackException.Code;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The saved form of a sheet. It reads this one shape and no other JSON, so hostile nesting costs nothing. */
final class SheetJson {
    private static final int MAX_LENGTH = 1_000_000;
    private static final int MAX_DIGITS = 9;
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";
    private static final String HEX_DIGITS = "0123456789abcdef0123456789ABCDEF";

    private final String text;
    private int at;
    private List<String> players = List.of();
    private List<List<Integer>> rounds = List.of();

    private SheetJson(String text) {
        this.text = text;
    }

    static String write(List<String> players, List<List<Integer>> rounds) {
        List<String> quoted = new ArrayList<>();
        for (String name : players) {
            // Names hold no control characters, so nothing else needs an escape.
            quoted.add('"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"');
        }
        return "{\"players\": " + quoted + ", \"rounds\": " + rounds + "}";
    }

    static SheetJson read(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BlackjackException(Code.INVALID, "It is longer than " + MAX_LENGTH + " characters.");
        }
        SheetJson json = new SheetJson(text);
        json.readSheet();
        return json;
    }

    List<String> players() {
        return players;
    }

    List<List<Integer>> rounds() {
        return rounds;
    }

    private void readSheet() {
        List<String> missing = new ArrayList<>(List.of("players", "rounds"));
        expect("{");
        readMember(missing);
        if (!accept(",")) {
            throw expected("a comma and \"" + missing.get(0) + "\"");
        }
        readMember(missing);
        expect("}");
        at = Spaces.skip(text, at);
        if (at < text.length()) {
            throw expected("nothing more");
        }
    }

    private void readMember(List<String> missing) {
        int start = Spaces.skip(text, at);
        String key = string();
        if (!missing.remove(key)) {
            at = start;
            throw expected('"' + String.join("\" or \"", missing) + '"');
        }
        expect(":");
        if (key.equals("players")) {
            players = list(this::string);
        } else {
            rounds = list(() -> list(this::wholeNumber));
        }
    }

    private <T> List<T> list(Supplier<T> item) {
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

    private String string() {
        if (!accept("\"")) {
            throw expected("a name in quotes");
        }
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

    private int wholeNumber() {
        int sign = accept("-") ? -1 : 1;
        int start = at;
        while (isAtOneOf("0123456789")) {
            at++;
        }
        int digits = at - start;
        if (digits == 0 || digits > MAX_DIGITS || (digits > 1 && text.charAt(start) == '0') || isAtOneOf(".eE")) {
            at = start;
            throw expected("a whole number from -" + TypedScores.LIMIT + " to " + TypedScores.LIMIT);
        }
        return sign * Integer.parseInt(text.substring(start, at));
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

    private boolean accept(String symbol) {
        at = Spaces.skip(text, at);
        boolean found = text.startsWith(symbol, at);
        if (found) {
            at++;
        }
        return found;
    }

    private void expect(String symbol) {
        if (!accept(symbol)) {
            throw expected('"' + symbol + '"');
        }
    }

    private BlackjackException expected(String what) {
        String where = at < text.length() ? " at character " + (at + 1) + "." : ", but the text ends.";
        return new BlackjackException(Code.INVALID, "Expected " + what + where);
    }
}
