package io.blackjack.lastpanther;

import io.blackjack.internal.JsonScanner;
import java.util.ArrayList;
import java.util.List;

/** The saved form of a sheet. It reads this one shape and no other JSON, so hostile nesting costs nothing. */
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

    List<String> players() {
        return players;
    }

    List<List<Integer>> rounds() {
        return rounds;
    }

    private void readSheet() {
        List<String> missing = new ArrayList<>(List.of("players", "rounds"));
        json.expect("{");
        readMember(missing);
        if (!json.accept(",")) {
            throw json.expected("a comma and \"" + missing.get(0) + "\"");
        }
        readMember(missing);
        json.expect("}");
        json.expectEnd();
    }

    private void readMember(List<String> missing) {
        String key = json.string();
        if (!missing.remove(key)) {
            throw json.expectedInstead('"' + String.join("\" or \"", missing) + '"');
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
        String digits = numeral.substring(numeral.startsWith("-") ? 1 : 0);
        boolean whole = !digits.isEmpty() && digits.length() <= MAX_DIGITS;
        for (int i = 0; i < digits.length(); i++) {
            whole &= digits.charAt(i) >= (i == 0 && digits.length() > 1 ? '1' : '0') && digits.charAt(i) <= '9';
        }
        if (!whole) {
            throw json.expectedInstead("a whole number from -" + TypedScores.LIMIT + " to " + TypedScores.LIMIT);
        }
        return Integer.parseInt(numeral);
    }
}
