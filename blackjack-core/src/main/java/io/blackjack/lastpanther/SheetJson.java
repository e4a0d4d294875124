package io.blackjack.lastpanther;

import io.blackjack.internal.Spaces;
import io.blackjack.internal.stored.JsonScanner;
import java.util.ArrayList;
import java.util.List;

/** Writes and reads a saved sheet. It reads this one shape and no other JSON, so deep nesting is refused at once. */
final class SheetJson {
    private static final int MAX_LENGTH = 1_000_000;
    private static final int MAX_DIGITS = 9;

    private final JsonScanner json;
    private List<String> players = List.of();
    private List<List<Integer>> rounds = List.of();

    private SheetJson(String text) {
        json = new JsonScanner(text, MAX_LENGTH);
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
        SheetJson sheet = new SheetJson(text);
        sheet.readSheet();
        return sheet;
    }

    /** Returns whether the text opens as a sheet does, which tells a damaged sheet from a file of another kind. */
    static boolean startsLikeSheet(String text) {
        int brace = Spaces.skip(text, 0);
        if (!text.startsWith("{", brace)) {
            return false;
        }
        int key = Spaces.skip(text, brace + 1);
        return text.startsWith("\"players\"", key) || text.startsWith("\"rounds\"", key);
    }

    List<String> players() {
        return players;
    }

    List<List<Integer>> rounds() {
        return rounds;
    }

    private void readSheet() {
        List<String> missingKeys = new ArrayList<>(List.of("players", "rounds"));
        json.expect("{");
        readMember(missingKeys);
        if (!json.accept(",")) {
            throw json.expected("a comma and \"" + missingKeys.get(0) + "\"");
        }
        readMember(missingKeys);
        json.expect("}");
        json.expectEnd();
    }

    private void readMember(List<String> missingKeys) {
        String key = json.string();
        if (!missingKeys.remove(key)) {
            throw json.expectedInstead('"' + String.join("\" or \"", missingKeys) + '"');
        }
        json.expect(":");
        if (key.equals("players")) {
            players = json.list(json::string);
        } else {
            rounds = json.list(() -> json.list(this::wholeNumber));
        }
    }

    private int wholeNumber() {
        String numeral = json.numeral();
        if (!isPlainDigits(numeral.startsWith("-") ? numeral.substring(1) : numeral)) {
            throw json.expectedInstead("a whole number from -" + TypedScores.LIMIT + " to " + TypedScores.LIMIT);
        }
        return Integer.parseInt(numeral);
    }

    /** Returns whether the text is digits that fit into an int, and has no leading zero, which JSON forbids. */
    private static boolean isPlainDigits(String text) {
        if (text.isEmpty() || text.length() > MAX_DIGITS || (text.length() > 1 && text.charAt(0) == '0')) {
            return false;
        }
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '0' || text.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }
}
